"""Rewards by id, each with what it held, so that no later rule can change what was paid.

The text "chest=ssmp,,-" is a row of three rewards. The first held two Swaps, a Mix and a pack, in
the letters of `bundle.LETTERS`. The second is unclaimed, and the third held nothing. Spaces split
the rows, which are named `chest`, `pack` or `page`, or by a letter and their period's last day:
`c` calendar, `d` daily missions, `w` weekly mission, `e` event and `r` race.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from itertools import zip_longest
from typing import NamedTuple

from game.messages import _
from game.progress.rewards.bundle import LETTERS, NOTHING, Bundle
from game.rules.errors import MalformedError, quoted

_ROW = re.compile(rf"([a-z]{{1,8}}[0-9]{{0,7}})=([{''.join(LETTERS.values())},{NOTHING}]+)")


class RewardId(NamedTuple):
    """A row is a kind of reward, followed by its period's last day if it has one."""

    row: str
    slot: int = 0


class Ledger:
    """Immutable. It grows for years and is saved at every move, so its text and total are kept."""

    def __init__(self, rows: Mapping[str, str]) -> None:
        # The slots of each, split by commas.
        self._rows = rows

    def __bool__(self) -> bool:
        return bool(self._rows)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Ledger) and self._rows == other._rows

    def __repr__(self) -> str:
        return f"Ledger.from_text({self.text!r})"

    def __contains__(self, reward: RewardId) -> bool:
        return bool(self._text_of(reward))

    def __iter__(self) -> Iterator[RewardId]:
        for row in sorted(self._rows):
            yield from (RewardId(row, slot) for slot, held in enumerate(self._slots(row)) if held)

    def __getitem__(self, reward: RewardId) -> Bundle:
        return Bundle.from_text(self._text_of(reward))

    @cached_property
    def total(self) -> Bundle:
        return Bundle.from_text("".join(self._rows.values()))

    @cached_property
    def text(self) -> str:
        return " ".join(f"{row}={self._rows[row]}" for row in sorted(self._rows))

    @classmethod
    def from_text(cls, text: str) -> "Ledger":
        rows = {}
        for entry in text.split():
            parts = _ROW.fullmatch(entry)
            if parts is None or entry.endswith(",") or parts[1] in rows:
                raise MalformedError(_("{entry} is not a row of rewards", entry=quoted(entry)))
            rows[parts[1]] = parts[2]
        return cls(rows)

    @classmethod
    def of(cls, reward: RewardId, bundle: Bundle) -> "Ledger":
        return cls({reward.row: "," * reward.slot + bundle.text})

    def length_of(self, row: str) -> int:
        """One more than its last slot in use."""
        return len(self._slots(row))

    def rows_where(self, is_wanted: Callable[[str], bool]) -> "Ledger":
        return Ledger({row: slots for row, slots in self._rows.items() if is_wanted(row)})

    def without(self, other: "Ledger") -> "Ledger":
        rows = {row: self._row_without(row, other) for row in self._rows}
        return Ledger({row: slots for row, slots in rows.items() if slots})

    def merged(self, other: "Ledger") -> "Ledger":
        if not other:
            return self
        rows = dict(self._rows)
        for row, slots in other._rows.items():
            if rows.setdefault(row, slots) != slots:
                rows[row] = ",".join(_richer(*pair) for pair in self._beside(row, other))
        return Ledger(rows)

    def _slots(self, row: str) -> list[str]:
        return self._rows[row].split(",") if row in self._rows else []

    def _text_of(self, reward: RewardId) -> str:
        slots = self._slots(reward.row)
        return slots[reward.slot] if 0 <= reward.slot < len(slots) else ""

    def _beside(self, row: str, other: "Ledger") -> Iterator[tuple[str, str]]:
        return zip_longest(self._slots(row), other._slots(row), fillvalue="")

    def _row_without(self, row: str, other: "Ledger") -> str:
        kept = ("" if theirs else ours for ours, theirs in self._beside(row, other))
        return ",".join(kept).rstrip(",")


def _richer(one: str, other: str) -> str:
    """Two devices may be paid differently for one reward. Neither loses, and nothing adds up."""
    if one == other or not (one and other):
        return one or other
    return Bundle(*map(max, Bundle.from_text(one), Bundle.from_text(other))).text
