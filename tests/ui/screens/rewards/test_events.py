import random

import pytest

from game.progress.rewards.dates import (
    FRIDAY,
    MONDAY,
    SATURDAY,
    SUNDAY,
    THURSDAY,
    TUESDAY,
    WEDNESDAY,
    day_of,
)
from game.progress.rewards.events import event
from game.progress.rewards.race import FINISH, MEDALS, ordinal, race
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Device, Signal
from game.ui.screens.rewards.events.runners import standings
from game.ui.screens.rewards.events.track import RUN_TIME
from game.ui.screens.rewards.page import CLOCK_SET_BACK
from game.ui.screens.rewards.tasks import goal_in_words
from tests.contests import at_level, friday_that_ends, on, past_tiers, racing
from tests.games import saved
from tests.ui.test_layout import check_layout
from tests.ui.test_monkey import prod

GOLDEN_DAY = friday_that_ends(1)
SCREEN, RATE = "events", 10


def headings(player):
    return [node.value for node in player.nodes("heading")][1:]


def claims(player):
    return [name for name in player.names("button") if name.startswith("Claim")]


def runner_xs(player):
    """The player's first, who runs as the mascot and is drawn last."""
    drawn = reversed(player.drawn_sprites())
    return [x for name, x, _, _ in drawn if name.startswith(("racer/", "mascot/body"))]


def return_on(player, today):
    player.host.local_date = today
    player.send(Signal("shown"))


@pytest.mark.parametrize("week", range(25))
def test_the_places_agree_with_the_rules_after_every_win(week):
    for wins in range(1, FINISH + 1):
        ruled = race(racing(wins, on(FRIDAY, week)), on(FRIDAY, week))
        you, *bots = standings(day_of(on(SUNDAY, week)), wins)
        assert (you.place, tuple(bot.steps for bot in bots)) == (ruled.place, ruled.bots)
        assert sorted(runner.place for runner in (you, *bots)) == [1, 2, 3, 4, 5, 6]


def test_what_is_on_today_comes_first(visit):
    player, title = visit(at_level(), today=on(MONDAY)), event(at_level(), on(MONDAY)).title
    assert headings(player)[:2] == ["Quiet Monday", title]
    assert "Reward" in player.names("output")
    assert "Starts tomorrow" in player.words
    assert "Starts Friday, in 4 days" in player.words
    return_on(player, on(TUESDAY))
    assert headings(player)[0] == title
    assert "3 days left" in player.words
    return_on(player, on(SUNDAY))
    assert headings(player)[:2] == ["Weekend race", "Trophy shelf"]
    assert "Last day!" in player.words


@pytest.mark.parametrize("week", range(4))
def test_each_event_has_its_emblem_and_names_the_next(visit, week):
    this, following = (event(at_level(), on(TUESDAY, week + more)) for more in (0, 1))
    player = visit(at_level(), today=on(TUESDAY, week))
    assert f"event/{this.key}" in [name for name, *_ in player.drawn_sprites()]
    assert f"After {this.title} comes {following.title}." in player.words


def test_the_five_others_are_labelled_as_bots(visit):
    player = visit(at_level(), today=on(FRIDAY))
    assert sum(name.endswith("(bot)") for name in player.names("output")) == 5
    assert player.drawn_text().count("BOT") == 5
    assert player.node("You").value == "At the start"


def test_they_run_the_last_stretch_once_even_through_a_refresh(visit):
    stood = runner_xs(visit(racing(4, on(FRIDAY)), today=on(FRIDAY), prefers_reduced_motion=True))
    stand = runner_xs(visit(racing(5, on(FRIDAY)), today=on(FRIDAY), prefers_reduced_motion=True))
    player = visit(None, today=on(FRIDAY))
    assert runner_xs(player) == stood
    player.wait(RUN_TIME / 2)
    player.send(Signal("shown"))
    assert stood[0] < runner_xs(player)[0] < stand[0]
    player.wait(RUN_TIME / 2)
    assert runner_xs(player) == stand
    assert player.asked("play").count("dash") == 1


def test_reduced_motion_draws_no_frames_at_rest(visit):
    player = visit(racing(5, on(FRIDAY)), today=on(FRIDAY), prefers_reduced_motion=True)
    player.wait(1)
    frames = player.frames
    player.wait(2)
    assert player.frames == frames


@pytest.mark.parametrize("place", [1, 2, 3, 4])
def test_a_finish_pays_once_though_the_ceremony_is_cut_short(storage, visit, place):
    today, has_medal = friday_that_ends(place), place <= len(MEDALS)
    finished = racing(FINISH, today)
    player = visit(finished, today=today)
    player.tap("Claim trophy" if has_medal else "Claim prize")
    assert (f"{ordinal(place)} You" in player.node("Podium").value) == has_medal
    assert saved(storage).paid.total == race(finished, today).reward
    reloaded = visit(None, today=today)
    assert claims(reloaded) == []
    shelf = [reloaded.figure(f"{medal.title()} trophies") for medal in MEDALS]
    assert shelf == [int(place == rank) for rank in (1, 2, 3)]


def test_a_second_tab_cannot_claim_again(storage, visit):
    finished = racing(FINISH, GOLDEN_DAY)
    first, second = visit(finished, today=GOLDEN_DAY), visit(None, today=GOLDEN_DAY)
    first.tap("Claim trophy")
    second.activate("Claim trophy")
    assert second.names("dialog") == claims(second) == []
    assert saved(storage).paid.total == race(finished, GOLDEN_DAY).reward


def test_tiers_and_the_trophy_are_claimed_by_keyboard(storage, visit):
    profile = past_tiers(2, on(WEDNESDAY))
    first, second, _ = event(profile, on(WEDNESDAY)).tiers
    player = visit(profile, today=on(WEDNESDAY))
    player.press("Enter", "Enter", "Tab", "Enter")
    assert player.focus == goal_in_words(second.goal)
    assert saved(storage).paid.total == first.reward.plus(second.reward)
    storage.items.clear()
    player = visit(racing(FINISH, GOLDEN_DAY), today=GOLDEN_DAY)
    player.press("Enter")
    assert player.names("dialog") == ["Gold trophy!"]
    player.press("Enter")
    assert player.names("dialog") == []


def test_a_tier_tapped_after_midnight_is_banked_once(storage, visit):
    profile = past_tiers(1, on(THURSDAY))
    player = visit(profile, today=on(THURSDAY))
    player.host.local_date = on(FRIDAY)
    player.tap(*claims(player))
    assert headings(player)[0] == "Weekend race"
    assert saved(storage).paid.total == event(profile, on(THURSDAY)).tiers[0].reward


def test_a_refresh_keeps_the_scroll_position(visit):
    player = visit(at_level(), today=on(FRIDAY), width=320, height=568)
    top = player.node("You").rect
    player.press("PageDown")
    player.wait(1)
    scrolled = player.node("You").rect
    player.send(Signal("shown"))
    assert top != scrolled == player.node("You").rect


def test_a_clock_set_back_is_explained(visit):
    player = visit(racing(3, on(SATURDAY)), today=on(TUESDAY))
    assert CLOCK_SET_BACK in player.words
    assert "3 of" in player.node("You").value


@pytest.mark.parametrize("feature", ["events", "race"])
def test_what_is_locked_says_how_to_unlock_it(visit, feature):
    level = UNLOCK_LEVELS[feature] - 1
    player = visit(at_level(level), today=on(FRIDAY))
    assert f"Win level {level} to" in player.words
    assert "You" not in player.names("output")


def test_a_shelf_of_years_counts_every_trophy_even_a_misdated_one(visit):
    marks = {f"trophy/{on(SUNDAY, -week)}/2" for week in range(1, 200)} | {"trophy/2026-99-99/2"}
    player = visit(at_level()._replace(marks=frozenset(marks)), today=on(FRIDAY))
    assert player.figure("Silver trophies") == 200


@pytest.mark.parametrize("is_big", [False, True], ids=["usual", "big text"])
@pytest.mark.parametrize("today", [on(MONDAY), on(WEDNESDAY), GOLDEN_DAY])
def test_nothing_is_clipped_overlapping_or_too_small(visit, today, is_big):
    profile = past_tiers(1, today, racing(FINISH, today)).with_setting("big_text", is_big)
    player = visit(profile, today=today)
    for taps in ((), claims(player)):
        player.choose(*taps)
        for width, height in ((320, 568), (568, 320), (844, 390), (1920, 1080), (390, 844)):
            player.send(Device(width, height))
            zoom = player.host.mirror.zoom
            check_layout(player, Rect(0, 0, width / zoom, height / zoom))


@pytest.mark.parametrize("today", [on(WEDNESDAY), GOLDEN_DAY])
def test_random_input_raises_nothing_and_always_leaves_a_button(visit, monkeypatch, today):
    # The other reward screens have monkeys of their own.
    monkeypatch.setattr("game.ui.modes.trail.reward_tabs.RewardTab.activate", lambda *_: None)
    dice = random.Random(6)
    player = visit(past_tiers(3, today, racing(FINISH, today)), today=today)
    for _ in range(120):
        if headings(player)[-1:] != ["Coming up"] and not player.nodes("dialog"):
            player = visit(None, today=today)
        prod(player, dice)
        assert player.nodes("button")


def test_a_phone_on_its_side_shows_the_whole_track(visit):
    player = visit(racing(3, on(FRIDAY)), today=on(FRIDAY), width=844, height=390)
    assert player.node("You").rect.bottom <= 390
