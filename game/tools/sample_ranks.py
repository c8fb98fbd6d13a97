"""Made-up entries for Ranks, for benchmarks and tests."""

from collections.abc import Sequence
from datetime import date, timedelta
from random import Random

from game.progress.ranks.entries import Entry

_FIRST_DAY = date(2025, 1, 1)
_NAMES = ("Ada", "Bram", "Chiyo", "Dmitri", "Esperanza")
# Clear of the seeds that the headless host deals.
_FIRST_SEED = 1_000_000_000


def sample_entries(count: int, table: str = "drop", names: Sequence[str] = _NAMES) -> list[Entry]:
    """Twenty runs a day, with different scores. The latest ranks in the middle."""
    scores = [10 * (number + 1) for number in range(count)]
    middle = [scores.pop(count // 2)] if scores else []
    Random(count).shuffle(scores)
    days = (str(_FIRST_DAY + timedelta(number // 20)) for number in range(count))
    return [
        Entry(table, _FIRST_SEED + number, score, day, names[number % len(names)])
        for number, (score, day) in enumerate(zip(scores + middle, days, strict=True))
    ]
