"""The boards that are ranked online, and when a Daily's is open."""

from game.progress.rewards.dates import LAST_DAY, date_of, day_of
from game.rules.modes import DAILY, TIME_ATTACK
from game.server.errors import ApiError
from game.server.limits import DAY, HOUR

PATTERN = rf"^({TIME_ATTACK}|{DAILY}-[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}})$"

# 1 January 2001, 00:00 UTC.
_DAY_ZERO = 978_307_200
_EASTMOST, _WESTMOST = 14 * HOUR, -12 * HOUR
_GRACE = 48 * HOUR


def daily_board(day: int) -> str:
    return f"{DAILY}-{date_of(day)}"


def check_date_of(board: str) -> None:
    """Of a name that fits PATTERN."""
    if board != TIME_ATTACK:
        day_of(board.removeprefix(f"{DAILY}-"))


def newest_day(now: float) -> int:
    """The latest day that has begun anywhere on Earth."""
    return _day_at(now + _EASTMOST)


def check_open(day: int, now: float) -> None:
    if day > LAST_DAY:
        raise ApiError("wrong_day", f"the seed {day} is no day's")
    if day > newest_day(now):
        raise ApiError("wrong_day", f"the Daily of {date_of(day)} has not begun anywhere")
    if day < _day_at(now + _WESTMOST - _GRACE):
        raise ApiError("wrong_day", f"the Daily of {date_of(day)} ended over 48 hours ago")


def _day_at(moment: float) -> int:
    return int((moment - _DAY_ZERO) // DAY)
