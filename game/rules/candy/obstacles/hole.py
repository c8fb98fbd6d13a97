"""A place with no cell. Candies and beams pass over it; runs do not."""

from game.messages import N_
from game.rules.match3.pieces import Piece


class Hole(Piece):
    kind = N_("hole")
    is_movable = False
    is_hole = True
    is_indestructible = True

    def __init__(self) -> None:
        super().__init__(".")
