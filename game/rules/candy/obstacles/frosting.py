"""Frosting loses a layer to each wave that hits it or clears a candy beside it."""

from game.messages import N_
from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell

MOST_LAYERS = 3


class Frosting(Piece):
    kind = N_("frosting")
    is_movable = False
    is_barrier = True
    breaks_beside_cleared_candy = True
    credit = "frosting"
    fish_priority = 40
    hindrance = 1.0

    def __init__(self, layers: int) -> None:
        super().__init__(f"f{layers}")
        self.layers = layers

    @classmethod
    def forms(cls) -> list[Piece]:
        return [cls(layers) for layers in range(1, MOST_LAYERS + 1)]

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        if self.layers > 1:
            clearing.change(cell, Frosting(self.layers - 1))
        else:
            clearing.remove(cell)
