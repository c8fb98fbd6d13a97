"""Two linked phones keep one progress."""

import pytest

from game.progress.online.sync import gist
from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.progress.trail.stock import stock
from game.ui.core.host_events import Activate, Signal
from tests.games import played, profile_with
from tests.ui.online.world import DAY, SUBMIT, SYNC, daily, press
from tests.ui.screens.rewards.claimant import with_levels_won


def play(phone, mode, moves):
    player = phone.open(f"mode={mode}")
    phone.move(mode, moves)
    player.send(Signal("hidden"))
    return phone.game(mode)


def keep_busy(phone):
    """Its logical clock runs far ahead of the other's."""
    player = phone.open("screen=settings")
    for _ in range(12):
        player.activate("Music")


def put(phone, game):
    profile = phone.profile.with_game(game.mode.name, game.to_json())
    phone.storage.items[PROFILE_KEY] = write_record(profile)


def test_a_game_is_carried_on_from_one_phone_to_the_other_and_back(pair):
    one, other = pair
    begun = play(one, "cascade", 2)
    assert "Continue" in other.open().names("button")
    assert other.game("cascade") == begun
    further = play(other, "cascade", 1)
    one.come_back()
    assert one.tabs[0].names("dialog") == ["Open elsewhere"]
    press(one.tabs[0], "Play here")
    assert one.tabs[0].figure("Score") == further.state.score > begun.state.score


def test_nothing_is_sent_between_moves_or_when_nothing_has_changed(pair):
    one, other = pair
    player = one.open("mode=cascade")
    one.line.taken.clear()
    one.move("cascade", 2)
    assert one.line.taken == []
    press(player, "Pause", "Home")
    assert one.line.statuses(SYNC) == [200, 200]
    other.open()
    for phone in pair * 2:
        before = phone.storage.items[PROFILE_KEY]
        phone.line.taken.clear()
        phone.come_back()
        assert phone.line.taken == [(SYNC, 200)]
        assert phone.storage.items[PROFILE_KEY] == before
    assert gist(one.profile) == gist(other.profile)


def test_a_board_that_was_only_dealt_wipes_no_game(pair):
    one, other = pair
    begun = play(one, "cascade", 2)
    other.line.is_down = True
    keep_busy(other)
    other.open("mode=cascade").press("r")
    other.line.is_down = False
    other.open()
    one.come_back()
    assert one.game("cascade") == other.game("cascade") == begun
    assert one.tabs[0].names("dialog") == []


def test_two_fresh_boards_on_screen_are_both_left_alone(pair):
    players = [phone.open("mode=cascade") for phone in pair]
    boards = [player.names("gridcell") for player in players]
    for phone in pair * 2:
        phone.come_back()
    assert [player.names("gridcell") for player in players] == boards
    assert boards[0] != boards[1]


def test_restarting_a_game_ends_it_on_both_even_if_an_answer_was_lost(pair):
    one, other = pair
    play(one, "cascade", 1)
    player = other.open("mode=cascade")
    press(player, "Play here")
    other.move("cascade")
    other.line.meanwhile = {SYNC: lambda: other.line.meanwhile.update({SYNC: lose})}

    def lose():
        other.line.loses.add(SYNC)

    player.send(Signal("hidden"))
    other.line.loses.clear()
    player.press("r")
    other.come_back()
    assert (player.figure("Moves"), player.names("dialog")) == (0, [])
    one.open()
    assert one.profile.game("cascade") is None


def test_moves_are_not_rolled_back_by_a_busier_phones_older_copy(pair):
    one, other = pair
    play(one, "cascade", 1)
    keep_busy(other)
    other.come_back()
    one.line.is_down = True
    one.move("cascade", 2)
    further, one.line.is_down = one.game("cascade"), False
    one.come_back()
    other.come_back()
    assert one.game("cascade") == other.game("cascade") == further
    assert one.tabs[0].names("dialog") == []


def test_the_game_on_screen_stands_against_one_begun_elsewhere(pair):
    one, other = pair
    one.open("mode=cascade")
    one.move("cascade")
    ours = one.game("cascade")
    keep_busy(other)
    play(other, "cascade", 2)
    one.come_back()
    assert (one.game("cascade"), one.tabs[0].names("dialog")) == (ours, [])


def test_a_change_made_while_a_sync_is_on_its_way_is_kept_and_sent(pair):
    one, other = pair
    player = one.open("screen=settings")
    one.line.meanwhile = {SYNC: lambda: player.host.client.handle(_tap(player, "Big text"), 9)}
    one.come_back()
    player.send(Signal("hidden"))
    assert other.open("screen=settings").state("Big text", "checked") == "true"


def test_a_run_begun_on_one_phone_ranks_from_the_other_and_only_from_there(pair):
    one, other = pair
    play(one, "time", 1)
    other.open()
    other.open("mode=time").press(" ")
    other.finish_run()
    one.open()
    assert one.game("time") == other.game("time")
    assert (one.line.statuses(SUBMIT), other.line.statuses(SUBMIT)) == ([], [201])


def test_the_later_daily_stands_and_then_the_try_that_got_further(pair):
    one, other = pair
    for ours, theirs in [(daily(DAY - 1, 0), daily(DAY, 1)), (daily(DAY, 2), daily(DAY, 5))]:
        put(other, theirs)
        other.open()
        keep_busy(one)
        put(one, ours)
        one.open()
        other.open()
        assert one.game("daily") == other.game("daily") == theirs


@pytest.mark.parametrize("theirs", [daily(DAY + 1), daily(DAY + 1, 1)], ids=["done", "begun"])
def test_a_later_day_on_another_phone_does_not_wipe_the_try_under_way(pair, theirs):
    one, other = pair
    put(other, theirs)
    other.open()
    put(one, daily(DAY, 5))
    one.open().wait(2)
    assert one.game("daily") == daily(DAY, 5)


def test_a_link_whose_answer_is_lost_still_asks_which_game_to_keep(new_phone):
    ours = played(30, seed=9, mode="drop")
    host, guest = new_phone(played(1, seed=5, mode="drop")), new_phone(ours)
    guest.open().wait(2)
    guest.line.loses.add("POST links")
    guest.enter(host.link_code())
    assert guest.open().await_dialog() == "Which game?"
    assert guest.game("drop") == ours


def test_a_reward_claimed_on_both_phones_is_paid_once(pair):
    for phone in pair:
        phone.storage.items[PROFILE_KEY] = write_record(with_levels_won(12))
        phone.line.is_down = True
        player = phone.open("screen=rewards")
        press(player, next(name for name in player.names("button") if name.startswith("Claim")))
    paid = stock(pair[0].profile)
    assert paid != stock(profile_with())
    for phone in pair * 2:
        phone.line.is_down = False
        phone.come_back()
    assert [stock(phone.profile) for phone in pair] == [paid, paid]


def _tap(player, name):
    return Activate(player.node(name).id)
