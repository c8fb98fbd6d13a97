"""The moves of the candy rules: a swap, or one of three boosters."""

from typing import NamedTuple

from game.messages import _
from game.rules.errors import MalformedError, quoted
from game.rules.match3.swaps import Swap, parse_swap
from game.rules.notation import Cell, parse_cell


class Hammer(NamedTuple):
    """Hits one cell."""

    cell: Cell

    def __str__(self) -> str:
        return f"hammer {self.cell}"


class FreeSwap(NamedTuple):
    """Swaps two neighbours, whether or not they match."""

    swap: Swap

    def __str__(self) -> str:
        return f"free {self.swap}"


class Shuffle(NamedTuple):
    def __str__(self) -> str:
        return "shuffle"


Booster = Hammer | FreeSwap | Shuffle
Move = Swap | Booster


def parse_move(text: str) -> Move:
    match text.lower().split(maxsplit=1):
        case ["hammer", cell]:
            return Hammer(parse_cell(cell))
        case ["free", swap]:
            return FreeSwap(parse_swap(swap))
        case ["shuffle"]:
            return Shuffle()
    if "-" in text:
        return parse_swap(text)
    raise MalformedError(
        _("the move {text} is not like a1-b1, hammer b2, free a1-b1 or shuffle", text=quoted(text))
    )
