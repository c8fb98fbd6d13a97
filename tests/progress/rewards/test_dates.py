from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.progress.profile import merge
from game.progress.rewards.calendar import calendar, claim_day
from game.progress.rewards.dates import LAST_DAY, date_of, day_of
from game.progress.rewards.diary import LONGEST_FREEZE, on_date
from game.progress.rewards.events import event
from game.progress.rewards.missions import missions
from game.progress.trail.stock import stock
from game.rules.errors import MalformedError
from game.tools.bench.regular.collecting import claim_all
from tests.progress.rewards.phone import MONDAY, TUESDAY, Phone, at_level, credited, later


def claimed_on(dates):
    profile = at_level(30)
    for today in dates:
        profile = claim_day(profile, today)
    return profile


def local_dates(zone, start, hours):
    return [
        str((start + timedelta(hours=hour)).astimezone(ZoneInfo(zone)).date()) for hour in hours
    ]


@given(st.dates(min_value=date(2001, 1, 1)))
def test_day_numbers_agree_with_the_standard_library(when):
    day = day_of(str(when))
    assert day == (when - date(2001, 1, 1)).days <= LAST_DAY
    assert (date_of(day), day % 7) == (str(when), when.weekday())


@pytest.mark.parametrize("text", ["", "2027-02-29", "2100-02-29", "2027-13-01", "2027-1-1"])
def test_what_is_not_a_date_is_refused(text):
    with pytest.raises(MalformedError, match="is not a date"):
        day_of(text)


def test_a_move_after_midnight_counts_for_the_new_day_and_yesterday_is_banked():
    phone = Phone(credited(at_level(30), MONDAY)).open()
    phone.play_on()
    yesterday = missions(phone.profile, MONDAY).daily
    phone.today = TUESDAY
    phone.play_on()
    assert all(task.id in phone.profile.paid for task in yesterday)
    assert 3 <= sum(phone.profile.periods["day"].tallies.values()) < 999
    assert missions(phone.profile, TUESDAY).weekly.is_claimable


@pytest.mark.parametrize("start", [(2027, 3, 27, 0), (2027, 10, 29, 23)])
def test_the_short_and_long_days_of_daylight_saving_pay_once_each(start):
    dates = local_dates("Europe/London", datetime(*start, tzinfo=UTC), range(71))
    profile = claimed_on(dates)
    assert calendar(profile, dates[-1]).days_running == len(list(profile.paid)) == 3


@pytest.mark.parametrize(
    "dates",
    [
        ["2027-12-30", "2027-12-31", "2028-01-01"],
        ["2028-02-28", "2028-02-29", "2028-03-01"],
        ["2027-02-27", "2027-02-28", "2027-03-01"],
    ],
)
def test_days_run_on_through_new_year_and_february(dates):
    assert calendar(claimed_on(dates), dates[-1]).days_running == 3


def test_missing_a_leap_day_is_missing_a_day():
    assert calendar(claimed_on(["2028-02-28"]), "2028-03-01").today == 0


def test_a_week_is_not_cut_by_new_year():
    profile = credited(at_level(30), "2027-12-31")
    assert missions(profile, "2028-01-02").weekly.is_claimable
    assert missions(profile, "2028-01-03").weekly.progress == 0


def test_flying_west_into_yesterday_changes_nothing_and_play_still_counts():
    take_off = datetime(2027, 3, 1, 22, tzinfo=UTC)
    (tokyo,) = local_dates("Asia/Tokyo", take_off, [0])
    (hawaii,) = local_dates("Pacific/Honolulu", take_off, [7])
    assert (tokyo, hawaii) == (TUESDAY, MONDAY)
    profile = claimed_on([MONDAY, tokyo])
    assert missions(profile, hawaii) == missions(profile, tokyo)
    assert claim_day(profile, hawaii) == profile
    assert event(credited(profile, hawaii), hawaii).tiers[-1].is_done
    assert calendar(profile, later(tokyo, 1)).today == 2


@pytest.mark.parametrize("days", [2, 7, LONGEST_FREEZE])
def test_a_clock_set_back_freezes_everything_dated_until_it_catches_up(days):
    profile, past = claim_all(at_level(30), TUESDAY), later(TUESDAY, -days)
    assert event(profile, past).is_frozen
    assert claim_all(credited(profile, past), past) == profile
    assert event(credited(profile, TUESDAY), TUESDAY).tiers[0].is_claimable


def test_days_lived_twice_pay_once():
    days = [later(MONDAY, day) for day in range(LONGEST_FREEZE + 5)]
    profile, stocks = at_level(30), []
    for _ in range(2):
        for today in days:
            profile = claim_all(credited(profile, today), today)
        stocks.append(stock(profile))
    assert stocks[0] == stocks[1]


def test_a_clock_years_ahead_and_then_corrected_locks_nothing_and_loses_nothing():
    wrong = credited(claimed_on([MONDAY]), "2035-06-05")
    corrected = on_date(wrong, TUESDAY)
    assert all(reward in corrected.paid for reward in wrong.earned)
    assert calendar(corrected, TUESDAY).is_claimable
    assert calendar(corrected, TUESDAY).today == 1
    under_way = credited(corrected, TUESDAY, {"red": 5})
    assert merge(wrong, under_way).periods == under_way.periods


def test_a_clock_that_fell_back_to_1970_still_plays():
    assert calendar(claimed_on([MONDAY]), "1970-01-01").is_claimable


def test_a_daily_seed_past_the_last_day_still_has_a_date():
    assert [date_of(LAST_DAY + days) for days in (1, 60)] == ["10000-01-01", "10000-02-29"]
