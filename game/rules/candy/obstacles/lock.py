"""A licorice lock pins its piece, which still matches. A match or a hit breaks only the lock."""

from game.messages import N_
from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import Piece
from game.rules.notation import Cell

LOCK_SUFFIX = "+L"


class Lock(Piece):
    # Translators: A noun, as the {kind} of piece that cannot move.
    kind = N_("lock")
    is_movable = False
    is_barrier = True
    credit = "locks"
    hindrance = 1.0

    def __init__(self, held: Piece) -> None:
        super().__init__(held.token + LOCK_SUFFIX, held.colour)
        self.held = held
        self.stops_beams = held.stops_beams

    @classmethod
    def forms(cls) -> list[Piece]:
        """It is written as a suffix to what it holds."""
        return []

    def recoloured(self, colour: int) -> Piece:
        return Lock(self.held.recoloured(colour))

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        clearing.change(cell, self.held)


def unlocked(piece: Piece) -> Piece:
    return piece.held if isinstance(piece, Lock) else piece


def in_place_of(old: Piece, new: Piece) -> Piece:
    """Under the same lock, if there was one."""
    return Lock(new) if isinstance(old, Lock) else new
