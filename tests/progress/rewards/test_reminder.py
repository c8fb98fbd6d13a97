from datetime import datetime

import pytest
from icalendar import Calendar

from game.progress.rewards.reminder import calendar_entry
from game.rules.errors import MalformedError


def test_the_entry_repeats_daily_at_a_floating_local_time():
    (entry,) = Calendar.from_ical(calendar_entry("2028-02-29", 18, 30)).walk("VEVENT")
    assert not entry.errors
    assert entry.decoded("DTSTART") == datetime(2028, 2, 29, 18, 30)
    assert entry["RRULE"] == {"FREQ": ["DAILY"]}
    assert entry["UID"]
    assert entry.decoded("DTSTAMP").tzname() == "UTC"
    assert entry.walk("VALARM")[0]["ACTION"] == "DISPLAY"


def test_a_long_address_is_folded_and_escaped_and_cannot_add_lines():
    url = "https://example.org/" + "é,;" * 60
    text = calendar_entry("2027-03-01", 9, url=url + "\r\nX:1")
    assert Calendar.from_ical(text).walk("VEVENT")[0]["DESCRIPTION"].endswith(url + "X:1")
    assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
    assert text.count("\n") == text.count("\r\n")


def test_a_time_that_is_not_one_is_refused():
    with pytest.raises(MalformedError, match="24:00 is not a time of day"):
        calendar_entry("2027-03-01", 24)
