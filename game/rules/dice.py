"""The seeded random source: SplitMix64, whose whole state is one number that a game can hold."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import TypeVar

from game.messages import _
from game.rules.errors import MalformedError, quoted

T = TypeVar("T")

MAX_SEED = 2**32 - 1
_SPAN = 2**64
_MASK = _SPAN - 1


class Dice:
    def __init__(self, state: int) -> None:
        self.state = state

    def roll(self) -> int:
        """The next 64 random bits."""
        bits = self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return bits ^ (bits >> 31)

    def below(self, bound: int) -> int:
        # The remainder favours low values by less than bound / 2**64, which no game can notice.
        return self.roll() % bound

    def between(self, low: float, high: float) -> float:
        """For decoration only: rules keep to whole numbers, which every machine agrees on."""
        return low + (high - low) * self.roll() / _SPAN

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, weights: Sequence[int]) -> int:
        """An index, from exactly one roll: a low roll is a low index whatever the weights are."""
        return bisect_right(list(accumulate(weights)), self.roll() * sum(weights) >> 64)

    def shuffled(self, items: Sequence[T]) -> list[T]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order


def format_dice(state: int) -> str:
    """As text, because JavaScript tools round a 64-bit number."""
    return f"{state:016x}"


def parse_dice(text: str) -> int:
    if len(text) != 16 or text.strip("0123456789abcdef"):
        raise MalformedError(
            _("the random state should be 16 hex digits, not {text}", text=quoted(text))
        )
    return int(text, 16)
