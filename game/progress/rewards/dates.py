"""Calendar dates as day numbers. Day 0 is Monday 1 January 2001, so a weekday is a remainder."""

import datetime
import re
from contextlib import suppress

from game.messages import _
from game.rules.errors import MalformedError, quoted

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)
WEEK = 7
# 31 December 9999.
LAST_DAY = 2_921_573

_FIRST_ORDINAL = datetime.date(2001, 1, 1).toordinal()
_DAYS_IN_400_YEARS = 146_097
# `fromisoformat` takes other forms too.
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")


def day_of(date: str) -> int:
    """A clock that has fallen back to before day 0 stands at day 0."""
    if _DATE.fullmatch(date):
        with suppress(ValueError):
            return max(0, datetime.date.fromisoformat(date).toordinal() - _FIRST_ORDINAL)
    raise MalformedError(_("{date} is not a date such as 2026-03-14", date=quoted(date)))


def date_of(day: int) -> str:
    """A Daily's seed can name a day past the library's last year, but the calendar repeats."""
    cycles, rest = divmod(day, _DAYS_IN_400_YEARS)
    date = datetime.date.fromordinal(_FIRST_ORDINAL + rest)
    return f"{date.year + 400 * cycles}-{date.month:02}-{date.day:02}"


def monday_of(day: int) -> int:
    return day - day % WEEK
