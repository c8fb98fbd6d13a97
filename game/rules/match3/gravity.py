"""How pieces fall into the cells that a wave emptied."""

from collections.abc import Collection, Mapping

from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell


def fall(
    board: Board, pieces: Mapping[Cell, Piece], emptied: Collection[Cell]
) -> tuple[dict[Cell, Cell], list[Cell]]:
    """Each landing with its origin, lowest first, and the gaps left in the order they refill."""
    falls: dict[Cell, Cell] = {}
    gaps: list[Cell] = []
    columns = board.columns
    lowest = {column: row for row, column in sorted(emptied)}
    for column in sorted(lowest):
        free: list[Cell] = []
        for cell in columns[column][lowest[column] :: -1]:
            if cell in emptied:
                free.append(cell)
            elif pieces[cell].is_barrier:
                gaps += free
                free = []
            elif free and pieces[cell].is_movable:
                falls[free.pop(0)] = cell
                free.append(cell)
        gaps += free
    return falls, gaps
