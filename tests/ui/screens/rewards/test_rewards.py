import pytest

from game.progress.rewards.calendar import calendar, claim_day
from game.progress.rewards.chest import CHEST_COUNT, STARS_A_CHEST, chest, claim_chest
from game.progress.rewards.unlocks import UNLOCK_LEVELS
from game.progress.trail.stock import stock
from game.rules.modes import TRAIL
from game.ui.core.host_events import Signal
from game.ui.core.item_names import ITEMS, bundle_in_words
from tests.games import keep, saved
from tests.ui.screens.rewards.claimant import (
    TODAY,
    check_every_size,
    come_back,
    day,
    prod_for_a_while,
    with_levels_won,
)

TWO_CHESTS = with_levels_won(STARS_A_CHEST + 1)
SCREEN, RATE = "rewards", 20


def sprites(player):
    return [name for name, *_ in player.drawn_sprites()]


def test_a_link_to_the_locked_screen_says_what_unlocks_it(visit):
    assert f"Win level {UNLOCK_LEVELS['calendar'] - 1} to unlock" in visit().words


def test_locked_parts_say_what_unlocks_them(visit):
    player = visit(with_levels_won(UNLOCK_LEVELS["calendar"] - 1))
    for part in ("chest", "streak"):
        assert f"Win level {UNLOCK_LEVELS[part] - 1} to unlock" in player.words
    assert "Star chest" not in player.names("button")


def test_a_day_is_paid_once_and_stamped_even_across_a_reload(storage, visit):
    player, reward = visit(TWO_CHESTS), calendar(TWO_CHESTS, TODAY).days[0].reward
    player.tap("Claim: Day 1")
    reloaded = visit()
    reloaded.tap("Day 1")
    assert saved(storage).paid.total == reward
    assert sprites(reloaded).count("showcase/stamp") == 1
    for item, amount in stock(TWO_CHESTS).plus(reward).contents:
        assert reloaded.figure(ITEMS[item][1]) == amount


@pytest.mark.parametrize("button", ["Claim: Day 1", "Open chest"])
def test_two_tabs_cannot_both_claim(storage, visit, button):
    one, other = visit(with_levels_won(STARS_A_CHEST // 2)), visit()
    one.tap(button)
    paid = saved(storage).paid
    other.tap(button)
    assert saved(storage).paid == paid
    assert button not in other.names("button")
    assert not other.nodes("dialog")


@pytest.mark.parametrize(("away", "button"), [(1, "Claim: Day 2"), (2, "Claim: Day 1")])
def test_the_next_day_follows_on_and_a_missed_one_restarts(visit, away, button):
    player = visit(claim_day(TWO_CHESTS, TODAY))
    come_back(player, day(away))
    assert button in player.names("button")


def test_a_clock_set_back_is_explained_and_pays_nothing(visit):
    player = visit(claim_day(TWO_CHESTS, day(5)))
    assert "date has gone back" in player.words
    assert not [name for name in player.names("button") if name.startswith("Claim")]


def test_a_chest_is_saved_then_shakes_then_bursts(storage, visit):
    player, reward = visit(TWO_CHESTS), chest(TWO_CHESTS).reward
    player.tap("Open chest")
    assert saved(storage).paid.total == reward
    assert sprites(player) == ["chest/closed"]
    player.send(Signal("storage"))
    player.wait(2)
    assert {"rays", "chest/lid", *(ITEMS[item][0] for item, _ in reward.contents)} <= {
        *sprites(player)
    }
    assert player.node("Reward").value == bundle_in_words(reward)
    player.choose("OK")
    assert player.state("Open chest", "description").startswith("1 waiting")


def test_a_chest_that_is_not_full_says_how_far_it_has_to_go(visit):
    player = visit(with_levels_won(STARS_A_CHEST - 1, stars=1))
    player.tap("Star chest")
    assert "Win 1 more star on" in player.words
    assert not player.nodes("dialog")


def test_the_last_chest_stays_open(visit):
    profile = with_levels_won(CHEST_COUNT * STARS_A_CHEST // 3, stars=3)
    for number in range(1, CHEST_COUNT + 1):
        profile = claim_chest(profile, number)
    assert visit(profile).state("Star chest", "description") == "All opened"


def test_each_step_of_a_streak_lights_a_flame(visit):
    player = visit(TWO_CHESTS.with_streak(TRAIL, 6).with_count("best streak", 7))
    assert (player.figure("In a row"), player.figure("Best")) == (6, 7)
    assert player.words.count("Earned") == 2
    assert sprites(player).count("streak/ember") == 1


def test_the_keyboard_claims_and_keeps_its_place_through_a_refresh(storage, visit):
    player = visit(TWO_CHESTS, width=320, height=568)
    player.press("Enter", "Tab")
    player.wait(1)
    place = player.node("Open chest").rect
    player.send(Signal("storage"))
    assert (player.focus, player.node("Open chest").rect) == ("Open chest", place)
    player.press("Enter", "Enter", "PageDown")
    player.wait(1)
    assert len(list(saved(storage).paid)) == 2
    assert player.node("Open chest").rect.y < place.y


def test_reduced_motion_shows_the_prizes_at_once_and_then_rests(visit):
    player = visit(TWO_CHESTS.with_streak(TRAIL, 3), prefers_reduced_motion=True)
    player.wait(1)
    assert player.frame.wait == float("inf")
    player.tap("Open chest")
    assert "chest/lid" in sprites(player)
    player.wait(1)
    assert player.frame.wait == float("inf")


@pytest.mark.parametrize("is_big", [False, True])
def test_it_fits_every_screen(visit, is_big):
    player = visit(TWO_CHESTS.with_setting("big_text", is_big))
    check_every_size(player)
    player.activate("Open chest")
    check_every_size(player)


def test_random_input_pays_no_more_than_was_waiting(storage, open_game):
    keep(storage, TWO_CHESTS)
    prod_for_a_while(open_game, "rewards")
    assert 0 < sum(reward.row == "chest" for reward in saved(storage).paid) <= 2
