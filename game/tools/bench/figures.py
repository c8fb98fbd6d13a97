"""A measurement beside its budget, and how two versions of the game are measured in turn."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from math import ceil, isnan, nan
from operator import ge, le, lt
from typing import NamedTuple, TypeVar

Subject = TypeVar("Subject")
Sample = TypeVar("Sample")

# The value of a figure that should have been there to measure.
MISSING = nan


class Figure(NamedTuple):
    """With both an absolute budget and a ratio, meeting either is enough."""

    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    under: float | None = None
    ratio_at_most: float | None = None
    ratio_at_least: float | None = None
    # The same figure for the commit that is compared with.
    theirs: float | None = None

    def is_met(self, is_against_release: bool = False) -> bool | None:
        """None if it has no budget that applies. A ratio is a budget only against the release."""
        if isnan(self.value):
            return False
        absolute = ((le, self.at_most), (ge, self.at_least), (lt, self.under))
        budgets = [[holds(self.value, limit) for holds, limit in absolute if limit is not None]]
        if is_against_release and self.theirs is not None:
            ratios = ((le, self.ratio_at_most), (ge, self.ratio_at_least))
            budgets.append(
                [holds(self.value, times * self.theirs) for holds, times in ratios if times]
            )
        verdicts = [all(limits) for limits in budgets if limits]
        return any(verdicts) if verdicts else None


def in_turns(
    subjects: Sequence[Subject],
    sample: Callable[[Subject], Sample],
    summarise: Callable[[list[Sample]], Iterable[Figure]],
    runs: int = 1,
) -> Iterator[Figure]:
    """The first subject's figures, with any second's as `theirs`.

    They take turns, and turns to go first, so that a slow spell on the machine falls on both.
    """
    samples: list[tuple[Subject, list[Sample]]] = [(subject, []) for subject in subjects]
    for run in range(runs):
        for subject, taken in reversed(samples) if run % 2 else samples:
            taken.append(sample(subject))
    for ours, *theirs in zip(*(summarise(taken) for _, taken in samples), strict=True):
        yield ours._replace(theirs=theirs[0].value) if theirs else ours


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]
