"""Dates with the month in letters, which reads the same in every country."""

from game.messages import N_, _

_MONTHS = N_("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec")


def format_date(date: str) -> str:
    return _("{day} {month} {year}", **_parts_of(date))


def day_and_month(date: str) -> str:
    return _("{day} {month}", **_parts_of(date))


def _parts_of(date: str) -> dict[str, str]:
    """An imported save may hold any two digits for the month."""
    year, month, day = map(int, date.split("-"))
    return {"day": str(day), "month": _(_MONTHS).split()[(month - 1) % 12], "year": str(year)}
