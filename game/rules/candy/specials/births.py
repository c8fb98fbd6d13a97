"""Which special a match makes, and on which cell."""

from collections.abc import Sequence

from game.rules.candy.specials.colour_bomb import ColourBomb
from game.rules.candy.specials.fish import Fish
from game.rules.candy.specials.striped import Striped
from game.rules.candy.specials.wrapped import Primed, Wrapped
from game.rules.match3.board import Board
from game.rules.match3.matching import Match
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell

_SHORTEST_RUN = 3


def births(board: Board, matches: Sequence[Match], swapped: Sequence[Cell]) -> dict[Cell, Piece]:
    born = {}
    for match in matches:
        if len(match.cells) > _SHORTEST_RUN:
            special, heart = _strongest(match)
            wanted = next((cell for cell in swapped if cell in match.cells), heart)
            if cradle := _nearest_free(board, match, wanted):
                born[cradle] = special
    return born


def _strongest(match: Match) -> tuple[Piece, Cell]:
    """The special, and the crossing or middle of the shape that earns it."""
    across, upright = _runs(match.cells, 0, 1), _runs(match.cells, 1, 0)
    longest = max([*across, *upright], key=len, default=[])
    crossings = [cell for run in across for cell in run if any(cell in one for one in upright)]
    if len(longest) >= 5:
        return ColourBomb(), longest[(len(longest) - 1) // 2]
    if crossings:
        return Wrapped(match.colour), crossings[0]
    if len(longest) == 4:
        return Striped(match.colour, clears_row=longest in upright), longest[1]
    return Fish(match.colour), next(cell for cell in match.cells if _tops_square(cell, match))


def _runs(cells: Sequence[Cell], down: int, across: int) -> list[list[Cell]]:
    by_next_cell: dict[tuple[int, int], list[Cell]] = {}
    for cell in cells:
        by_next_cell[cell.row + down, cell.column + across] = [*by_next_cell.pop(cell, ()), cell]
    return sorted(run for run in by_next_cell.values() if len(run) >= _SHORTEST_RUN)


def _tops_square(cell: Cell, match: Match) -> bool:
    row, column = cell
    return {(row, column + 1), (row + 1, column), (row + 1, column + 1)}.issubset(match.cells)


def _nearest_free(board: Board, match: Match, wanted: Cell) -> Cell | None:
    """A lock keeps its cell, and so does a wrapped candy, through both of its blasts."""

    def is_free(cell: Cell) -> bool:
        piece = board.pieces[cell]
        return piece.is_movable and not isinstance(piece, Wrapped | Primed)

    def distance(cell: Cell) -> int:
        return abs(cell.row - wanted.row) + abs(cell.column - wanted.column)

    if is_free(wanted):
        return wanted
    return min(filter(is_free, match.cells), key=distance, default=None)
