import pytest

from game.progress.rewards.missions import OTHER_MODES
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, WINS, Goal
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.rules.candy.credits import CREDITS
from game.ui.screens.rewards.tasks import goal_icon, goal_in_words
from game.ui.shell.registry import MODES
from tests.games import keep, saved
from tests.player import sprite_names
from tests.ui.screens.rewards.claimant import (
    check_every_size,
    come_back,
    day,
    prod_for_a_while,
    tasks_of,
    with_levels_won,
    with_missions_at,
)

VETERAN = with_levels_won(110)
ALL_DONE = with_missions_at(VETERAN, 1)
TASKS = tasks_of(ALL_DONE)
CLAIMS = [f"Claim: {goal_in_words(task.goal)}" for task in TASKS]
SCREEN, RATE = "missions", 20


@pytest.mark.parametrize("credit", [*CREDITS, WINS, STARS, SPECIALS, BLOCKERS])
def test_every_credit_has_words_and_a_picture(credit):
    assert " 1,200 " in goal_in_words(Goal(credit, 1200))
    assert goal_icon(Goal(credit, 1)) in sprite_names()


def test_a_link_to_the_locked_screen_says_what_unlocks_it(visit):
    assert f"Win level {UNLOCK_LEVELS['missions'] - 1} to unlock" in visit().words


def test_an_unfinished_mission_shows_its_progress_and_cannot_be_claimed(storage, visit):
    profile = with_missions_at(VETERAN, 0.5)
    player, task = visit(profile), tasks_of(profile)[0]
    player.tap(goal_in_words(task.goal))
    assert f"{task.progress} / {task.goal.amount}" in player.drawn_text()
    assert player.state(goal_in_words(task.goal), "disabled") == "true"
    assert not saved(storage).paid
    assert "New one in 2 days" in player.words


@pytest.mark.parametrize("slot", [0, -1], ids=["daily", "weekly"])
def test_a_mission_is_paid_once_across_a_reload_and_another_tab(storage, visit, slot):
    player, other, ask = visit(ALL_DONE), visit(), goal_in_words(TASKS[slot].goal)
    player.tap(CLAIMS[slot])
    assert visit().state(ask, "description").startswith("Claimed")
    other.tap(CLAIMS[slot])
    assert saved(storage).paid.total == TASKS[slot].reward
    assert "claim" in player.asked("play")
    assert "claim" not in other.asked("play")


def test_the_mission_in_another_mode_leads_there(visit):
    player, mode = visit(VETERAN), TASKS[2].goal.mode
    player.choose(f"Play {MODES[mode].title}")
    assert player.host.location[0].startswith(f"?mode={mode}")
    assert all(goal_icon(goal) in sprite_names() for goal in OTHER_MODES)


def test_midnight_brings_new_missions(visit):
    player = visit(ALL_DONE)
    come_back(player, day(1))
    headings = {node.value for node in player.nodes("heading")}
    assert {"0 of 3 done today", "Today. New ones at midnight"} <= headings
    assert "New one at midnight" in player.words


def test_a_tap_just_after_midnight_still_gets_the_reward(storage, visit):
    player = visit(ALL_DONE)
    player.host.local_date = day(1)
    player.tap(CLAIMS[0])
    assert TASKS[0].id in saved(storage).paid
    assert player.status.startswith("Already yours")


def test_a_clock_set_back_is_explained(visit):
    assert "date has gone back" in visit(with_missions_at(VETERAN, 0.5, day(5))).words


def test_the_keyboard_claims_them_all_and_the_screen_then_rests(storage, visit):
    player = visit(ALL_DONE, width=320, height=568, prefers_reduced_motion=True)
    player.press(*("Enter", "Tab") * len(TASKS))
    player.wait(1)
    assert all(task.id in saved(storage).paid for task in TASKS)
    assert "All done today!" in player.words
    assert player.frame.wait == float("inf")


@pytest.mark.parametrize("is_big", [False, True])
@pytest.mark.parametrize("share", [0, 1])
def test_it_fits_every_screen(visit, share, is_big):
    check_every_size(visit(with_missions_at(VETERAN, share).with_setting("big_text", is_big)))


def test_random_input_pays_a_mission_only_what_it_offered(storage, open_game):
    keep(storage, ALL_DONE)
    prod_for_a_while(open_game, "missions")
    paid = saved(storage).paid
    claimed = [task for task in TASKS if task.id in paid]
    assert claimed
    assert all(paid[task.id] == task.reward for task in claimed)


def test_the_other_mode_is_pictured_by_its_jewel(visit):
    assert goal_icon(TASKS[2].goal) in [name for name, *_ in visit(VETERAN).drawn_sprites()]
