"""What stands on a cell. Each kind of piece is a class that says how it takes a hit."""

from typing import Any

from game.messages import N_, _
from game.rules.errors import MalformedError, quoted
from game.rules.match3.lanes import MOVABLE, SPECIAL
from game.rules.notation import Cell

COLOUR_LETTERS = "ABCDEF"


class Piece:
    """Immutable, and equal to any piece with the same token in the text form."""

    kind = ""
    # It swaps, falls and is shuffled.
    is_movable = True
    # Nothing falls past it. A hole is neither, and nor is an empty cell.
    is_barrier = False
    is_hole = False
    is_special = False
    # Clearing it peels jelly, and breaks what breaks beside a cleared candy.
    is_candy = False
    stops_beams = False
    breaks_beside_match = False
    breaks_beside_cleared_candy = False
    is_indestructible = False
    keeps_place_in_shuffle = False
    # What a goal calls it, if breaking it can be one, and how many of that it is worth.
    credit = ""
    layers = 1
    # The field of a level that has it come with refills, if it can.
    arrival_field = ""
    # After jelly, a fish goes for the highest.
    fish_priority = 0
    # What the hint gives for breaking it when it is no goal, in plain candies.
    hindrance = 0.0

    def __init__(self, token: str, colour: int | None = None) -> None:
        self.token = token
        self.colour = colour
        colour_bit = 0 if colour is None else 1 << colour
        self.traits = colour_bit | MOVABLE * self.is_movable | SPECIAL * self.is_special

    def __repr__(self) -> str:
        return self.token

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Piece) and self.token == other.token

    def __hash__(self) -> int:
        return hash(self.token)

    @classmethod
    def forms(cls) -> list["Piece"]:
        """A piece for each of an obstacle's tokens. One that takes arguments lists its own."""
        return [cls()]  # type: ignore[call-arg]

    def recoloured(self, colour: int) -> "Piece":
        """Only a piece that has a colour."""
        raise NotImplementedError

    def take_hit(self, clearing: Any, cell: Cell) -> None:
        """It is given the wave's `Clearing`, which is made of pieces and so is not named here."""
        if not self.is_indestructible:
            clearing.remove(cell)


class Candy(Piece):
    """A plain piece of one colour, and the base of those that are more."""

    kind = "plain"
    is_candy = True
    colour: int

    def __init__(self, colour: int, suffix: str = "") -> None:
        super().__init__(COLOUR_LETTERS[colour] + suffix, colour)

    def recoloured(self, colour: int) -> "Candy":
        return type(self)(colour)

    def take_hit(self, clearing: Any, cell: Cell) -> None:
        clearing.clear(cell)


class Empty(Piece):
    """A cell that no piece has reached. Only sliding gravity leaves one."""

    kind = N_("empty")
    is_movable = False
    # Unless it has jelly, a fish would rather go anywhere else.
    fish_priority = -1

    def take_hit(self, clearing: Any, cell: Cell) -> None:
        clearing.scraped.append(cell)

    def __reduce__(self) -> str:
        """There is only one, in a worker process too."""
        return "EMPTY"


EMPTY = Empty("_")
PLAIN = tuple(Candy(colour) for colour in range(len(COLOUR_LETTERS)))
_BY_TOKEN = {piece.token: piece for piece in PLAIN}


def parse_plain(token: str, place: str) -> Candy:
    if token not in _BY_TOKEN:
        raise MalformedError(
            _(
                "{place} is {token}, which is not a colour from A to F",
                place=place,
                token=quoted(token),
            )
        )
    return _BY_TOKEN[token]
