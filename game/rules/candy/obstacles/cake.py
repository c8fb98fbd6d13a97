"""The cake stands on four cells, each with two slices. Its last slice hits the whole board."""

from collections.abc import Mapping
from functools import partial

from game.messages import N_, _
from game.rules.errors import CellError
from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell

MOST_SLICES = 2
_CORNERS = ((0, 0), (0, 1), (1, 0), (1, 1))


class Cake(Piece):
    """One cell of it. `corner` counts in reading order, and is implied in the text form."""

    kind = N_("cake")
    is_movable = False
    is_barrier = True
    breaks_beside_match = True
    credit = "cake"
    fish_priority = 35
    hindrance = 2.0

    def __init__(self, slices: int, corner: int = 0) -> None:
        super().__init__(f"k{slices}")
        self.slices = self.layers = slices
        self.corner = corner
        if not slices:
            # Bare plate, which stands until the rest has gone.
            self.credit, self.is_indestructible = "", True

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Cake) and (self.slices, self.corner) == (
            other.slices,
            other.corner,
        )

    __hash__ = Piece.__hash__

    @classmethod
    def forms(cls) -> list[Piece]:
        return [cls(slices) for slices in range(MOST_SLICES + 1)]

    def cells(self, cell: Cell) -> list[Cell]:
        """All four, given its own."""
        down, across = _CORNERS[self.corner]
        return [Cell(cell.row - down + row, cell.column - across + col) for row, col in _CORNERS]

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        if self.slices:
            clearing.change(cell, Cake(self.slices - 1, self.corner))
            if not any(clearing.pieces[one].layers for one in self.cells(cell)):
                # Before any fish, which must find a cell that nothing else hits.
                clearing.stragglers.appendleft(partial(_burst, self.cells(cell)))


def _burst(cells: list[Cell], clearing: Clearing) -> None:
    for cell in cells:
        clearing.changed.pop(cell, None)
        clearing.removed[cell] = clearing.board.pieces[cell]
    clearing.fire("sweep", cells[0], list(clearing.board.pieces))


def assembled_cakes(pieces: Mapping[Cell, Piece]) -> dict[Cell, Piece]:
    """Each cake cell with its corner. The first one left, in reading order, is a top left."""
    loose = {cell: piece for cell, piece in pieces.items() if isinstance(piece, Cake)}
    assembled: dict[Cell, Piece] = {}
    while loose:
        first = min(loose)
        cells = loose[first].cells(first)
        if not all(cell in loose for cell in cells):
            raise CellError(first, _("the cake on {cell} is not a whole 2x2 block", cell=first))
        if not any(loose[cell].slices for cell in cells):
            raise CellError(first, _("the cake on {cell} has no slices", cell=first))
        assembled |= {cell: Cake(loose.pop(cell).slices, at) for at, cell in enumerate(cells)}
    return assembled
