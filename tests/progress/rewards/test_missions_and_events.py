from collections import Counter

import pytest

from game.levels.campaign import level_numbered
from game.progress.rewards import missions as mission_rules
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.calendar import calendar, claim_day
from game.progress.rewards.crediting import tally_of
from game.progress.rewards.dates import day_of
from game.progress.rewards.diary import on_date
from game.progress.rewards.events import claim_tier, event
from game.progress.rewards.missions import (
    DAILY_GOALS,
    OTHER_MODES,
    WEEKLY_GOALS,
    claim_mission,
    missions,
)
from game.progress.rewards.race import FINISH, bots_after, claim_race, race
from game.progress.saves import Saves
from game.progress.trail.stock import stock
from game.rules.trail.level_fields import stock_of as on_board
from tests.progress.rewards.phone import (
    FRIDAY,
    MONDAY,
    PLENTY,
    SUNDAY,
    THURSDAY,
    TUESDAY,
    Phone,
    at_level,
    credited,
    later,
)
from tests.rules.trail.levels import attempt, quietly

GOALS = [goal for goals in (*DAILY_GOALS, WEEKLY_GOALS) for goal in goals]


def tally(board, move, **fields):
    before = attempt(board, **fields)
    after, recording = quietly(before, move)
    return +tally_of(before.board, recording, after)


def raced(friday, levels):
    profile = at_level(30)
    for level in levels:
        profile = credited(profile, friday, {"wins": 1}, level)
    return profile


def test_a_move_is_counted_from_its_recording():
    board = "A+J A+J B A / C D A B"
    assert tally(board, "c2-c1") == Counter(red=4, striped=1, specials=1, jelly=2, blockers=2)


def test_sugar_rush_counts_for_nothing():
    counted = tally("A A B A", "d1-c1", goals="red 3", stars="999998 999999")
    assert counted == Counter(red=3, wins=1, stars=1)


def test_a_move_and_its_credit_are_one_write():
    phone, writes = Phone(at_level(30)).open(), []
    write = phone.storage.write
    phone.storage.write = lambda key, text: (writes.append(key), write(key, text))
    phone.play_on()
    assert writes == ["gem-cascade:profile", "gem-cascade:backup"]
    assert Saves(phone.storage, print).profile.periods["day"].tallies


@pytest.mark.parametrize("goal", GOALS, ids=lambda goal: goal.credit)
def test_each_mission_asks_for_something_counted_that_its_level_has(goal):
    assert goal.credit in PLENTY
    if goal.level:
        assert on_board(goal.credit, level_numbered(goal.level).layout.board) > 0


@pytest.mark.parametrize("level", [11, 21, 22, 120])
def test_missions_keep_to_the_levels_that_are_open(level):
    offers = [missions(at_level(level), later(MONDAY, day)) for day in range(120)]
    asked = {task.goal for offer in offers for task in (*offer.daily, offer.weekly)}
    assert asked == {goal for goal in (*GOALS, *OTHER_MODES) if (goal.level or 0) < level}


def test_missions_do_not_change_as_the_player_advances():
    for today in (later(MONDAY, day) for day in range(10)):
        morning = on_date(at_level(11), today)
        evening = morning._replace(stars=at_level(120).stars)
        assert missions(evening, today) == missions(morning, today)


def test_nothing_counts_before_it_is_unlocked():
    assert not credited(at_level(10), TUESDAY).earned
    assert event(credited(at_level(20), TUESDAY), TUESDAY).progress == 0


def test_a_mission_pays_once_and_only_when_done():
    profile = on_date(at_level(30), MONDAY)
    task = missions(profile, MONDAY).daily[0]
    nearly = credited(profile, MONDAY, {task.goal.credit: task.goal.amount - 1})
    assert claim_mission(nearly, MONDAY, task.id) == nearly
    claimed = claim_mission(credited(nearly, MONDAY, {task.goal.credit: 1}), MONDAY, task.id)
    assert stock(claimed) == stock(profile).plus(task.reward)
    assert claim_mission(claimed, MONDAY, task.id) == claimed


def test_a_later_version_does_not_change_what_was_earned(monkeypatch):
    profile = credited(at_level(30), MONDAY)
    weekly = missions(profile, MONDAY).weekly
    monkeypatch.setattr(mission_rules, "_WEEKLY_REWARDS", (Bundle(mix=9),))
    assert claim_mission(profile, MONDAY, weekly.id).paid.total == weekly.reward


def test_events_run_from_tuesday_to_thursday_in_rotation():
    week = [event(at_level(30), later(MONDAY, day)) for day in range(7)]
    assert [one.days_left for one in week] == [0, 3, 2, 1, 0, 0, 0]
    assert [one.days_until for one in week] == [1, 0, 0, 0, 4, 3, 2]
    assert len({event(at_level(30), later(TUESDAY, 7 * n)).title for n in range(4)}) == 4
    assert event(credited(at_level(30), MONDAY), TUESDAY).progress == 0


def test_tiers_are_claimed_one_by_one_and_the_rest_are_banked_on_friday():
    profile = credited(at_level(30), TUESDAY)
    first, *rest = event(profile, THURSDAY).tiers
    profile = claim_tier(profile, THURSDAY, first.id)
    assert [tier.is_claimed for tier in event(profile, THURSDAY).tiers] == [True, False, False]
    assert all(on_date(profile, FRIDAY).paid[tier.id] == tier.reward for tier in rest)
    assert event(profile, FRIDAY).progress == 0


def test_the_calendar_comes_round_after_seven_days_and_restarts_after_a_gap():
    profile, places = at_level(4), []
    for today in (later(MONDAY, day) for day in (*range(9), 10)):
        profile = claim_day(profile, today)
        places.append(calendar(profile, today).today)
    assert places == [0, 1, 2, 3, 4, 5, 6, 0, 1, 0]
    assert not claim_day(at_level(3), MONDAY).paid


def test_only_weekend_wins_on_different_levels_move_the_race():
    assert race(raced(THURSDAY, [1, 2]), FRIDAY).steps == 0
    assert race(raced(FRIDAY, [1, 2, 2]), SUNDAY)[4:7] == race(raced(FRIDAY, [1, 2]), FRIDAY)[4:7]
    assert race(raced(FRIDAY, [1, 2]), later(SUNDAY, 1)).bots == (0,) * 5


def test_only_bots_home_before_the_last_win_are_ahead_and_the_podium_keeps_a_trophy():
    places = set()
    for friday in (later(FRIDAY, 7 * week) for week in range(60)):
        profile = claim_race(raced(friday, range(1, 12)), friday)
        run = race(profile, friday)
        assert run.place == 1 + bots_after(day_of(friday) + 2, FINISH - 1).count(FINISH)
        assert (run.is_claimed, profile.paid.total.rescue) == (True, run.place <= 3)
        kept = [trophy.place for trophy in race(profile, later(friday, 400)).trophies]
        assert kept == [run.place] * (run.place <= 3)
        places.add(run.place)
    assert places >= {1, 2, 3}
