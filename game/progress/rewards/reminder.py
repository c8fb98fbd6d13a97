"""A daily reminder as a calendar entry (RFC 5545), since a page cannot schedule its own."""

from collections.abc import Iterator

from game.messages import _
from game.progress.rewards.dates import date_of, day_of
from game.rules.errors import MalformedError

FILE_NAME = "gem-cascade-reminder.ics"
MEDIA_TYPE = "text/calendar"
_LONGEST_LINE = 75


def calendar_entry(today: str, hour: int, minute: int = 0, url: str = "") -> str:
    """Its time has no zone, so it stays at that hour wherever and whenever the player is."""
    if hour not in range(24) or minute not in range(60):
        raise MalformedError(f"{hour}:{minute:02} is not a time of day")
    date = date_of(day_of(today)).replace("-", "")
    title = _escaped(_("Gem Cascade: your daily reward is ready"))
    description = _escaped(_("New missions are waiting too. {url}", url=url).strip())
    lines = (
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Gem Cascade//Reminder//EN",
        "BEGIN:VEVENT",
        # Always the same, so that a calendar can replace the old reminder with a new one.
        "UID:gem-cascade-daily-reminder",
        f"DTSTAMP:{date}T000000Z",
        f"DTSTART:{date}T{hour:02}{minute:02}00",
        "DURATION:PT10M",
        "RRULE:FREQ=DAILY",
        "TRANSP:TRANSPARENT",
        f"SUMMARY:{title}",
        f"DESCRIPTION:{description}",
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        f"DESCRIPTION:{title}",
        "TRIGGER:PT0S",
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    )
    return "".join(f"{piece}\r\n" for line in lines for piece in _folded(line))


def _escaped(text: str) -> str:
    return "".join(f"\\{one}" if one in "\\;," else one for one in text if one.isprintable())


def _folded(line: str) -> Iterator[str]:
    """The limit is in bytes, and no character may be cut."""
    piece = ""
    for character in line:
        if len((piece + character).encode()) > _LONGEST_LINE:
            yield piece
            piece = " "
        piece += character
    yield piece
