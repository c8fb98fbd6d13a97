"""Sets of cells as the bits of one integer, so that a pattern is tested everywhere at once.

`mask >> RIGHT` is the cells whose right-hand neighbour is in `mask`; likewise `DOWN`.
"""

from collections.abc import Iterator

from game.rules.match3.board import Board
from game.rules.match3.pieces import PLAIN
from game.rules.notation import MAX_SIDE, Cell

RIGHT = 1
# Four spare columns keep a sideways shift from wrapping into the next row.
DOWN = MAX_SIDE + 4

_CELLS = [Cell(*divmod(index, DOWN)) for index in range(MAX_SIDE * DOWN)]
_BITS = {cell: 1 << index for index, cell in enumerate(_CELLS)}


def colour_masks(board: Board) -> list[int]:
    """The cells of each colour."""
    masks = [0] * len(PLAIN)
    for cell, piece in board.pieces.items():
        masks[piece.colour] |= _BITS[cell]
    return masks


def cells_in(mask: int) -> Iterator[Cell]:
    """In reading order."""
    while mask:
        first = mask & -mask
        yield _CELLS[first.bit_length() - 1]
        mask ^= first
