"""Dates with the month in letters, which reads the same in every country."""

from game.messages import convention

_MONTHS = "Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec"
_WEEKDAYS = {
    "wide": "Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday",
    "abbreviated": "Mon|Tue|Wed|Thu|Fri|Sat|Sun",
    "narrow": "M|T|W|T|F|S|S",
}


def format_date(date: str) -> str:
    return convention("date", "{day} {month} {year}").format_map(_parts_of(date))


def day_and_month(date: str) -> str:
    return convention("day and month", "{day} {month}").format_map(_parts_of(date))


def weekday_name(weekday: int, width: str = "wide") -> str:
    """Monday is 0."""
    return convention(f"{width} weekdays", _WEEKDAYS[width]).split("|")[weekday]


def _parts_of(date: str) -> dict[str, object]:
    """An imported save may hold any two digits for the month."""
    year, month, day = map(int, date.split("-"))
    name = convention("months", _MONTHS).split("|")[(month - 1) % 12]
    return {"day": day, "month": name, "month_number": month, "year": year}
