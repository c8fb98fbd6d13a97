"""The daily mission that is played outside the Trail."""

from itertools import product

import pytest

from game.progress.daily import with_score
from game.progress.daily_session import DailySession
from game.progress.profile import merge
from game.progress.rewards.dates import day_of
from game.progress.rewards.diary import on_date
from game.progress.rewards.missions import OTHER_MODES, missions
from game.progress.saves import JOURNAL_KEY, Saves
from game.progress.saving import MISSION_DONE
from game.progress.session import Session
from game.rules.modes import DAILY, table_for
from tests.progress.rewards.phone import MONDAY, Phone, at_level, credited, later

MODES = [goal.mode for goal in OTHER_MODES]


def mission(phone):
    return missions(phone.profile, phone.today).daily[-1]


def on_the_day_of(mode, profile=None):
    phones = (Phone(profile or at_level(30), later(MONDAY, day)) for day in range(len(MODES)))
    return next(phone for phone in phones if mission(phone).goal.mode == mode)


def session_of(phone, mode, is_practice=False):
    if mode == DAILY:
        return DailySession(phone.saves, day_of(phone.today), is_practice, lambda: phone.today)
    seed = 5 if is_practice else None
    return Session(table_for(mode), phone.saves, lambda: 5, seed, lambda: phone.today)


def play(session, moves):
    for _ in range(moves):
        if not session.game.is_over:
            session.play(session.mode.hint(session.game.state))


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_has_its_day_and_says_once_that_the_mission_is_done(mode):
    phone = on_the_day_of(mode)
    play(session_of(phone, mode), 60)
    assert mission(phone).id in Saves(phone.storage, print).profile.earned
    assert phone.notices == [MISSION_DONE]


@pytest.mark.parametrize(
    ("level", "mode", "is_practice"),
    [(30, "drop", True), (30, "gem11", False), (10, "drop", False)],
)
def test_practice_another_mode_and_a_new_player_count_for_nothing(level, mode, is_practice):
    phone = on_the_day_of("drop", at_level(level))
    play(session_of(phone, mode, is_practice), 10)
    assert not phone.profile.periods


def test_a_counted_move_writes_only_the_journal():
    phone = on_the_day_of("cascade", at_level(30).with_mark("long" * 1000))
    session = session_of(phone, "cascade")
    play(session, 1)
    writes, write = [], phone.storage.write
    phone.storage.write = lambda key, text: (writes.append(key), write(key, text))
    play(session, 60)
    assert mission(phone).is_done
    assert all(key.startswith(JOURNAL_KEY) for key in writes)
    assert Saves(phone.storage, print).profile == phone.profile


def test_a_daily_finished_before_missions_opened_still_counts():
    phone = on_the_day_of(DAILY)
    phone.change(lambda profile: with_score(profile, day_of(phone.today), 0))
    assert mission(phone).is_claimable


def test_a_day_that_the_first_release_began_keeps_its_missions_in_any_order_of_merges():
    new = on_date(at_level(30), MONDAY)
    old = new._replace(periods={"day": new.periods["day"]._replace(tallies={"red": 9})})
    profiles = (new, old, credited(new, MONDAY), on_date(new, later(MONDAY, 1)))
    for a, b, c in product(profiles, repeat=3):
        assert merge(a, b) == merge(b, a)
        assert merge(merge(a, b), c) == merge(a, merge(b, c))
    assert missions(merge(new, old), MONDAY).daily == missions(old, MONDAY).daily
    assert {task.goal.mode for task in missions(old, MONDAY).daily} == {"trail"}
