"""What a player brings to a level: specials already on the board, and extra moves."""

from typing import NamedTuple

from game.messages import _
from game.rules.candy.specials.colour_bomb import ColourBomb
from game.rules.candy.specials.striped import Striped
from game.rules.candy.specials.wrapped import Wrapped
from game.rules.dice import Dice
from game.rules.errors import MalformedError
from game.rules.fields import count, field
from game.rules.match3.board import Board
from game.rules.match3.pieces import Candy, Piece
from game.rules.mode import Setup
from game.rules.trail.level import Level

EXTRA_MOVES = 3
_SPECIALS = ("striped", "wrapped", "colour_bomb")
_GIFTS = ("moves", *_SPECIALS)
# Apart from the game's own dice, so that a head start changes neither the deal nor the refills.
_STREAM = 0x57A27 << 40


class HeadStart(NamedTuple):
    # How many of the three specials a win streak has earned.
    streak: int = 0
    # At most one of each.
    gifts: tuple[str, ...] = ()

    @property
    def specials(self) -> tuple[str, ...]:
        return (*_SPECIALS[: self.streak], *(gift for gift in self.gifts if gift in _SPECIALS))

    @property
    def extra_moves(self) -> int:
        return EXTRA_MOVES * ("moves" in self.gifts)

    @property
    def setup(self) -> Setup:
        """Empty for none, so that a game without one is written as it always was."""
        parts = {"streak": self.streak, "gifts": " ".join(self.gifts)}
        return {name: part for name, part in parts.items() if part}

    @classmethod
    def from_setup(cls, setup: Setup) -> "HeadStart":
        gifts = field(setup, "gifts", str).split() if "gifts" in setup else []
        if gifts != [gift for gift in _GIFTS if gift in gifts]:
            raise MalformedError(
                _("'gifts' should be some of {gifts}, in that order", gifts=", ".join(_GIFTS))
            )
        return cls(count(setup, "streak", len(_SPECIALS)) if "streak" in setup else 0, tuple(gifts))

    def placed_on(self, board: Board, level: Level, seed: int) -> Board:
        """In place of plain candies, sparing those that the level draws or rings if it can."""
        if not self.specials:
            return board
        dice = Dice(seed ^ _STREAM)
        _, dealt = level.layout
        plain = [(cell, piece) for cell, piece in board.pieces.items() if type(piece) is Candy]
        spots = sorted(dice.shuffled(plain), key=lambda s: (s[0] in level.ring, s[0] not in dealt))
        placed = zip(self.specials, spots, strict=False)
        return board.with_pieces({at: _special(kind, candy, dice) for kind, (at, candy) in placed})


NO_HEAD_START = HeadStart()


def _special(kind: str, candy: Candy, dice: Dice) -> Piece:
    if kind == "striped":
        return Striped(candy.colour, clears_row=dice.below(2) == 0)
    return Wrapped(candy.colour) if kind == "wrapped" else ColourBomb()
