"""As much of a draft as the rules would take, for drawing while a belt or portal is half built."""

from collections.abc import Mapping
from typing import NamedTuple

from game.levels.draft import BELT, ENTRANCE, OUTLET, Draft
from game.rules.candy.terrain_text import DISPENSER, terrain_of
from game.rules.errors import CellError
from game.rules.match3.board import Board
from game.rules.match3.pieces import EMPTY, PLAIN, Piece
from game.rules.match3.terrain import Terrain
from game.rules.notation import Cell


class Preview(NamedTuple):
    board: Board
    # The marks that are left off it.
    loose: Mapping[Cell, list[str]]


def preview_of(draft: Draft) -> Preview:
    board, squares = draft.bare_board(), draft.squares
    # Under plain gravity, which is drawn the same and is far quicker to work out.
    pieces = {cell: PLAIN[0] if piece is EMPTY else piece for cell, piece in board.pieces.items()}
    loose: dict[Cell, list[str]] = {}
    portals, belts = (_terrain(draft, pieces, kinds, loose) for kinds in (ENTRANCE + OUTLET, BELT))
    terrain = portals._replace(
        marks={cell: "".join(one.marks) for cell, one in squares.items() if one.marks},
        dispensers=tuple(cell for cell, one in squares.items() if DISPENSER in one.marks),
        belts=belts.belts,
        headings=belts.headings,
    )
    return Preview(board._replace(terrain=terrain), loose)


def _terrain(
    draft: Draft, pieces: Mapping[Cell, Piece], kinds: str, loose: dict[Cell, list[str]]
) -> Terrain:
    """Of those kinds of mark alone. Whatever the rules refuse is moved to `loose`."""
    squares = draft.squares.items()
    marks = {cell: [mark for mark in one.marks if mark[0] in kinds] for cell, one in squares}
    while True:
        try:
            return terrain_of(pieces, marks, slides=False)
        except CellError as error:
            cell = Cell(*error.cell)
            loose.setdefault(cell, []).extend(marks.pop(cell))
