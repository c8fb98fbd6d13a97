"""What has been done in the current day or week. Only the latest is kept, so it never grows."""

from collections.abc import Mapping
from typing import NamedTuple

from game.levels.chapters import LEVEL_COUNT
from game.progress.rewards.dates import LAST_DAY
from game.rules.fields import MAX_COUNT, Json, count, field

# A tally of 1 in every period but those that the first release opened, which keep its missions.
NEW_TERMS = "new terms"


class Period(NamedTuple):
    # Rises when a clock is put right, so that the true date outranks the wrong one in a merge.
    era: int
    first_day: int
    # The furthest level open as it began, which fixes its missions.
    level: int
    tallies: Mapping[str, int] = {}

    @property
    def has_first_terms(self) -> bool:
        return NEW_TERMS not in self.tallies

    def plus(self, amounts: Mapping[str, int]) -> "Period":
        sums = {name: min(self.tally(name) + more, MAX_COUNT) for name, more in amounts.items()}
        return self._replace(tallies={**self.tallies, **sums})

    def tally(self, name: str) -> int:
        return self.tallies.get(name, 0)

    def merged(self, other: "Period") -> "Period":
        if self._rank != other._rank:
            return self if self._rank > other._rank else other
        higher = {name: max(self.tally(name), amount) for name, amount in other.tallies.items()}
        tallies = {**self.tallies, **higher}
        if self.has_first_terms or other.has_first_terms:
            tallies.pop(NEW_TERMS, None)
        return self._replace(level=min(self.level, other.level), tallies=tallies)

    @classmethod
    def from_json(cls, data: Json) -> "Period":
        tallies = field(data, "tallies", dict)
        return cls(
            era=count(data, "era"),
            first_day=count(data, "first_day", LAST_DAY),
            level=count(data, "level", LEVEL_COUNT),
            tallies={name: count(tallies, name) for name in tallies},
        )

    @property
    def _rank(self) -> tuple[int, int]:
        return self.era, self.first_day
