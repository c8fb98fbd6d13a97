"""A board as one integer with a byte for each cell, so that a pattern is tested everywhere at once.

A cell's byte has a bit for each colour, so all colours are tested at once too.
`mask >> RIGHT` is the cells whose right-hand neighbour is in `mask`; likewise `lanes.down`.
"""

from functools import cache
from itertools import compress

from game.rules.notation import Cell, rows_of

COLOUR_BITS, MOVABLE, SPECIAL = 0x3F, 0x40, 0x80
RIGHT = 8


class Lanes:
    """For one size of board. An empty byte after each row keeps patterns from wrapping."""

    def __init__(self, width: int, height: int) -> None:
        self.down = RIGHT * (width + 1)
        self.cells = [cell for row in rows_of(width + 1, height) for cell in row]
        self._rows = [slice(start, start + width) for start in range(0, width * height, width)]
        # A flag is the lowest bit of a cell's byte.
        self.all_flags = self.pack(b"\1" * width * height)
        self.all_colours = self.all_flags * COLOUR_BITS

    def pack(self, traits: bytes) -> int:
        """From a byte for each cell, in reading order."""
        return int.from_bytes(b"\0".join([traits[row] for row in self._rows]), "little")

    def unpack(self, mask: int) -> bytes:
        """A byte for each of `cells`."""
        return mask.to_bytes(len(self.cells), "little")

    def cells_in(self, mask: int) -> tuple[Cell, ...]:
        """In reading order."""
        return tuple(compress(self.cells, self.unpack(mask)))

    def flag_any_colour(self, colours: int) -> int:
        # Adding all six bits carries into the seventh unless the byte had none.
        return self.flag(colours + self.all_colours, MOVABLE)

    def flag(self, traits: int, bit: int) -> int:
        return traits >> bit.bit_length() - 1 & self.all_flags


@cache
def lanes_for(width: int, height: int) -> Lanes:
    return Lanes(width, height)
