"""Dates with the month in letters, which reads the same in every country."""

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def spelled(date: str) -> str:
    return f"{day_and_month(date)} {int(date.partition('-')[0])}"


def day_and_month(date: str) -> str:
    """An imported save may hold any two digits for the month."""
    _, month, day = map(int, date.split("-"))
    return f"{day} {_MONTHS[(month - 1) % len(_MONTHS)]}"
