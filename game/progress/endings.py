"""Games and streaks that were finished or given up, so that no merge brings an older copy back.

Each is saved as one line: the fields of `Ending`, split by spaces. A copy that went further, or
another way, is a different game and is kept. Once a game has been reopened, the order of merges
can decide whether another device's copy survives. The reopened game itself always does.
"""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from game.messages import _
from game.progress.copies import deal_of, length_of, log_of, summary_of
from game.rules.errors import MalformedError, quoted
from game.rules.fields import MAX_COUNT, Json

FINISHED, GIVEN_UP, REOPENED = "f", "g", "r"

# For each board. An older game's copy is put by again, so forgetting loses nothing.
MOST_ENDINGS = 100
# The latest keep the end of their log, by which an earlier state of the same game is known.
_MOST_TAILS, _TAIL_LENGTH = 10, 300
_NO_LOG = "-"
_LINE = re.compile(
    r"([!-~]{1,40}) (\w{1,16}) (\d{1,16}) (-|\d{1,7}:\w{8}) (\d{1,16}) ([fgr]) (.*)",
    re.ASCII | re.DOTALL,
)


class Ending(NamedTuple):
    # For a streak, "streak/MODE".
    board: str
    # The CRC-32 of the seed and setup, or a streak's origin.
    deal: str
    # In moves, or a streak's wins.
    length: int
    # The log's size and CRC-32, as "SIZE:SUM", or "-" for none.
    log: str
    # Each new line raises it.
    clock: int
    # FINISHED, GIVEN_UP, or REOPENED by Undo restart or an import.
    how: str
    tail: str = ""

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def includes(self, length: int, log: str | None) -> bool:
        """Whether a copy of the same deal is known to have got no further, the same way."""
        if self.how == REOPENED or length > self.length:
            return False
        if self.log == _NO_LOG or log is None:
            return self.log == _NO_LOG
        # A copy that stops short of the tail may have gone another way, so it is not ended.
        missing = int(self.log.partition(":")[0]) - len(log)
        rest = self.tail[len(self.tail) - missing :]
        return 0 <= missing <= len(self.tail) and summary_of(log + rest) == self.log


class Endings:
    """Immutable. It is saved at every move, so its lines are kept."""

    def __init__(self, endings: Iterable[Ending] = ()) -> None:
        # Of two for the same moves the later stands, and then the one that has been trimmed.
        ordered = sorted(endings, key=lambda one: (one.clock, one.how, -len(one.tail), one))
        self._endings = {one[:4]: one for one in ordered}

    def __bool__(self) -> bool:
        return bool(self._endings)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Endings) and self._endings == other._endings

    def __repr__(self) -> str:
        return f"Endings.from_lines({self.lines!r})"

    @cached_property
    def lines(self) -> list[str]:
        return [str(ending) for ending in sorted(self._endings.values())]

    @classmethod
    def from_lines(cls, lines: list[Any]) -> "Endings":
        return cls(map(_read_line, lines))

    def of_game(self, board: str, game: Json) -> list[Ending]:
        """Those that end this copy."""
        same_deal = self._by_deal.get((board, deal_of(game)), ()) if self else ()
        return [one for one in same_deal if one.includes(length_of(game), log_of(game))]

    def may_end(self, board: str, game: Json) -> bool:
        """Whether a copy of its deal that had got as far has ended, whichever way it went."""
        same_deal = self._by_deal.get((board, deal_of(game)), ())
        return any(one.how != REOPENED and one.length >= length_of(game) for one in same_deal)

    def with_game(self, board: str, game: Json, how: str) -> "Endings":
        log = log_of(game)
        summary = _NO_LOG if log is None else summary_of(log)
        tail = (log or "")[-_TAIL_LENGTH:]
        return self._with(Ending(board, deal_of(game), length_of(game), summary, 0, how, tail))

    def with_game_reopened(self, board: str, game: Json) -> "Endings":
        endings = self
        for ending in self.of_game(board, game):
            endings = endings._with(ending._replace(how=REOPENED))
        return endings

    def has_streak(self, mode: str, origin: int, wins: int) -> bool:
        same_streak = self._by_deal.get((f"streak/{mode}", str(origin)), ())
        return any(ending.includes(wins, None) for ending in same_streak)

    def with_streak(self, mode: str, origin: int, wins: int) -> "Endings":
        if not wins or self.has_streak(mode, origin, wins):
            return self
        return self._with(Ending(f"streak/{mode}", str(origin), wins, _NO_LOG, 0, FINISHED))

    def merged(self, other: "Endings") -> "Endings":
        if not other or other == self:
            return self
        return Endings((*self._endings.values(), *other._endings.values()))

    def trimmed(self) -> "Endings":
        """Not part of `merged`, where it would make the order of merges matter."""
        kept = []
        counts: Counter[str] = Counter()
        for ending in sorted(self._endings.values(), key=_age, reverse=True):
            counts[ending.board] += 1
            if counts[ending.board] <= _MOST_TAILS:
                kept.append(ending)
            elif counts[ending.board] <= MOST_ENDINGS:
                kept.append(ending._replace(tail="") if ending.tail else ending)
        return Endings(kept)

    @cached_property
    def _by_deal(self) -> dict[tuple[str, str], list[Ending]]:
        found: dict[tuple[str, str], list[Ending]] = {}
        for ending in self._endings.values():
            found.setdefault((ending.board, ending.deal), []).append(ending)
        return found

    def _with(self, ending: Ending) -> "Endings":
        latest = max((one.clock for one in self._endings.values()), default=0)
        stamped = ending._replace(clock=min(latest + 1, MAX_COUNT))
        return Endings((*self._endings.values(), stamped)).trimmed()


def _age(ending: Ending) -> tuple[int, Ending]:
    return ending.clock, ending


def _read_line(line: object) -> Ending:
    parts = _LINE.fullmatch(line) if isinstance(line, str) else None
    if parts is None:
        raise MalformedError(_("the ending {line} cannot be read", line=quoted(line)))
    board, deal, length, log, clock, how, tail = parts.groups()
    return Ending(board, deal, int(length), log, int(clock), how, tail)
