"""How pieces fall into the cells that a wave emptied."""

from collections.abc import Collection, Mapping, Sequence

from game.rules.match3.board import Board
from game.rules.match3.pieces import EMPTY, Piece
from game.rules.match3.recording import Leg
from game.rules.match3.sliding import Flow
from game.rules.notation import Cell


def let_fall(
    board: Board, pieces: dict[Cell, Piece], removed: Mapping[Cell, Piece]
) -> tuple[dict[Cell, Cell], list[Cell], Sequence[Leg]]:
    """Moves `pieces` under the board's gravity. What `fall` gives, and the legs of any slide."""
    if not board.terrain.slides:
        falls, gaps = fall(board, pieces, removed)
        for landing, origin in falls.items():
            pieces[landing] = pieces[origin]
        return falls, gaps, ()
    pieces |= dict.fromkeys(removed, EMPTY)
    flow = Flow(board, pieces, removed)
    falls = {landing: origin for landing, origin in flow.origins.items() if origin}
    gaps = [landing for landing, origin in flow.origins.items() if not origin]
    pieces |= {landing: pieces[origin] for landing, origin in falls.items()}
    pieces |= dict.fromkeys(flow.empty, EMPTY)
    return falls, _in_refill_order(gaps), flow.legs


def unsettled_cell(board: Board) -> Cell | None:
    """An empty cell that a piece could still fall into, if there is one."""
    legs = Flow(board, board.pieces, {}).legs if board.terrain.slides else ()
    return legs[0][1] if legs else None


def fall(
    board: Board, pieces: Mapping[Cell, Piece], emptied: Collection[Cell]
) -> tuple[dict[Cell, Cell], list[Cell]]:
    """Each landing with its origin, lowest first, and the gaps left in the order they refill.

    This is plain gravity, under which every gap refills, if need be where it is.
    """
    falls: dict[Cell, Cell] = {}
    gaps: list[Cell] = []
    chutes, places = board.routes[:2]
    lowest = dict(sorted([places[cell] for cell in emptied], reverse=True))
    for number, height in reversed(lowest.items()):
        free: list[Cell] = []
        for cell in chutes[number][height:]:
            if cell in emptied:
                free.append(cell)
            elif pieces[cell].is_barrier:
                gaps += free
                free = []
            elif free and pieces[cell].is_movable:
                falls[free.pop(0)] = cell
                free.append(cell)
        gaps += free
    return falls, _in_refill_order(gaps) if board.terrain.portals else gaps


def _in_refill_order(gaps: list[Cell]) -> list[Cell]:
    return sorted(gaps, key=lambda cell: (cell.column, -cell.row))
