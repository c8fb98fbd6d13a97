"""Calendar dates as day numbers. Day 0 is Monday 1 January 2001, so a weekday is a remainder."""

import re
from bisect import bisect_right
from itertools import accumulate

from game.rules.errors import MalformedError, quoted

MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY = range(7)
WEEK = 7
# 31 December 9999.
LAST_DAY = 2_921_573

_FIRST_YEAR = 2001
_DATE = re.compile(r"([0-9]{4})-(0[1-9]|1[0-2])-([0-9]{2})")


def day_of(date: str) -> int:
    """A clock that has fallen back to before day 0 stands at day 0."""
    if parts := _DATE.fullmatch(date):
        year, month, day = map(int, parts.groups())
        lengths = _month_lengths(year)
        if 1 <= day <= lengths[month - 1]:
            return max(0, _new_year(year) + sum(lengths[: month - 1]) + day - 1)
    raise MalformedError(f"{quoted(date)} is not a date such as 2026-03-14")


def date_of(day: int) -> str:
    year = _FIRST_YEAR + day // 366
    while _new_year(year + 1) <= day:
        year += 1
    firsts = list(accumulate(_month_lengths(year), initial=_new_year(year)))
    month = bisect_right(firsts, day)
    return f"{year}-{month:02}-{day - firsts[month - 1] + 1:02}"


def monday_of(day: int) -> int:
    return day - day % WEEK


def _new_year(year: int) -> int:
    years = year - _FIRST_YEAR
    return years * 365 + years // 4 - years // 100 + years // 400


def _month_lengths(year: int) -> tuple[int, ...]:
    february = 28 + _new_year(year + 1) - _new_year(year) - 365
    return (31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
