"""No link or sync throws a game, a streak or a run away, and each says what it did."""

import pytest

from game.progress.daily import score_on
from game.progress.game import Game
from game.progress.ranks.entries import Entry
from game.progress.ranks.record import read_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.rewards.forfeit import wins_running
from game.rules.modes import mode_named
from game.tools.bots import BOTS, play_out
from game.ui.core.host_events import Edited, Signal
from tests.games import keep, on_level, played, profile_with, store_ranks
from tests.ui.online.test_sync import keep_busy, play, put
from tests.ui.online.world import DAY, SUBMIT, SYNC, TODAY, daily, press, ranks


def other_daily(moves=100):
    return play_out(Game.start(mode_named("daily"), DAY), BOTS["random"], moves)


def runs(phone):
    return read_ranks(phone.storage.items[RANKS_KEY])


def sync_both(pair):
    for phone in pair * 2:
        phone.open()


def rename(player, name):
    press(player, "Name")
    player.send(Edited(player.node("Name").id, name))
    player.press("Enter")
    player.wait(0.5)


@pytest.mark.parametrize("is_host_ahead", [True, False])
def test_a_link_keeps_the_attempt_and_the_longer_streak_on_both(new_phone, is_host_ahead):
    attempt = play_out(on_level(12), BOTS["lookahead"], 2)
    ahead, behind = pair = new_phone(), new_phone()
    keep(ahead.storage, profile_with(attempt).with_streak("trail", 1))
    keep(behind.storage, profile_with(reached=11).with_streak("trail", 2))
    host, guest = pair if is_host_ahead else reversed(pair)
    assert guest.enter(host.link_code()).names("dialog") == ["Online"]
    host.come_back()
    for phone in pair:
        assert (phone.game("trail"), wins_running(phone.profile)) == (attempt, 2)


def test_a_streak_that_is_lost_on_one_phone_is_lost_on_both(pair):
    one, other = pair
    keep(one.storage, one.profile.with_streak("trail", 4))
    sync_both(pair)
    keep(other.storage, other.profile.with_streak("trail", 0))
    keep_busy(one)
    sync_both(pair)
    assert [wins_running(phone.profile) for phone in pair] == [0, 0]


@pytest.mark.parametrize("answer", ["Keep mine", "Use the other device's"])
def test_a_link_asks_about_two_daily_tries_and_keeps_both(new_phone, answer):
    theirs, mine = daily(moves=6), other_daily(5)
    host, guest = new_phone(theirs), new_phone(mine)
    player = guest.enter(host.link_code())
    assert player.names("dialog") == ["Which game?"]
    press(player, answer)
    host.come_back()
    chosen, left = (mine, theirs) if answer == "Keep mine" else (theirs, mine)
    for phone in (host, guest):
        assert (phone.game("daily"), phone.profile.put_by) == (chosen, {"daily": [left.to_json()]})


@pytest.mark.parametrize("order", [1, -1])
def test_of_two_finished_dailies_the_end_panel_shows_the_one_that_counts(new_phone, order):
    tries = [daily(), other_daily()][::order]
    best = max(game.state.score for game in tries)
    assert tries[0].state.score != tries[1].state.score
    host, guest = phones = [new_phone(game) for game in tries]
    for phone, game in zip(phones, tries, strict=True):
        keep(phone.storage, phone.profile.with_count(f"daily/{DAY}", game.state.score))
    guest.enter(host.link_code())
    host.come_back()
    for phone in phones:
        player = phone.open("mode=daily")
        assert player.await_dialog() == "Daily done!"
        assert int(player.nodes("output")[0].value) == score_on(phone.profile, DAY) == best
        assert "another device" not in player.words


def test_a_try_under_way_outlives_one_that_was_finished_elsewhere(new_phone):
    done, mine = other_daily(), daily(moves=19)
    host, guest = new_phone(done), new_phone(mine)
    keep(host.storage, host.profile.with_count(f"daily/{DAY}", done.state.score))
    guest.enter(host.link_code())
    player = guest.open("mode=daily")
    assert player.figure("Score") == mine.state.score
    assert "this try counts" in player.words


def test_an_end_panel_says_when_a_try_on_another_device_counts(new_phone):
    lower, higher = sorted([daily(), other_daily()], key=lambda game: game.state.score)
    phone = new_phone(lower)
    keep(phone.storage, phone.profile.with_count(f"daily/{DAY}", higher.state.score))
    player = phone.open("mode=daily")
    player.await_dialog()
    assert f"another device made {higher.state.score:,}, and that one counts" in player.words


def onward(game, moves, which):
    for _ in range(moves):
        game, _ = game.play(game.mode.legal_moves(game.state)[which])
    return game


def test_giving_up_a_long_copy_leaves_the_one_that_was_kept(new_phone):
    short, long = onward(played(3, seed=2), 5, 0), onward(played(3, seed=2), 70, -1)
    host, guest = new_phone(long), new_phone(short)
    press(guest.enter(host.link_code()), "Keep mine")
    press(guest.open("screen=settings"), "Games put by", "Cascade", "Give up")
    guest.open()
    assert guest.profile.games_at("cascade") == [short.to_json()]


@pytest.mark.parametrize("own_moves", [0, 5])
def test_a_restart_long_after_ends_the_other_copy_unless_it_has_moves_of_its_own(pair, own_moves):
    one, other = pair
    put(one, shared := played(3, seed=2))
    sync_both(pair)
    one.close(), other.close()
    put(one, short := onward(shared, own_moves, 0)), put(other, onward(shared, 70, -1))
    other.open("mode=cascade").press("r")
    sync_both((other, one))
    for phone in pair:
        assert phone.profile.games_under_way("cascade") == [short.to_json()] * bool(own_moves)


@pytest.mark.parametrize("is_host_ahead", [True, False])
def test_an_attempt_at_a_level_long_since_won_is_put_by(new_phone, is_host_ahead):
    ahead, behind = pair = new_phone(), new_phone()
    attempt = play_out(on_level(5), BOTS["lookahead"], 1)
    keep(ahead.storage, profile_with(reached=14).with_streak("trail", 9))
    keep(behind.storage, profile_with(attempt))
    host, guest = pair if is_host_ahead else reversed(pair)
    guest.enter(host.link_code())
    sync_both(pair)
    for phone in pair:
        assert phone.profile.put_by == {"trail": [attempt.to_json()]}
        assert (phone.profile.game("trail"), wins_running(phone.profile)) == (None, 9)


def test_a_code_that_nobody_entered_is_not_said_to_be_used(new_phone):
    host, guest = new_phone(hints=False), new_phone(hints=False)
    code = host.link_code()
    guest.link_code()
    player = guest.tabs[0]
    press(player, "Done", "Enter a code", "Code")
    player.send(Edited(player.node("Code").id, code))
    press(player, "Link")
    for _ in range(30):
        assert "has entered your code" not in player.status
        player.wait(0.5)


def test_a_link_asks_about_each_board_and_tells_the_other_phone(new_phone):
    theirs = played(3, seed=1), played(3, seed=1, mode="drop")
    mine = played(2, seed=2), played(5, seed=2, mode="drop")
    host, guest = new_phone(*theirs), new_phone(*mine)
    player = guest.enter(host.link_code())
    assert "Board 1 of 2" in player.words
    press(player, "Keep mine", "Use the other device's")
    assert "2 games were put by" in player.status
    assert "put by" in host.open().status
    for phone in (host, guest):
        assert (phone.game("cascade"), phone.game("drop")) == (mine[0], theirs[1])
        assert phone.profile.put_by == {
            "cascade": [theirs[0].to_json()],
            "drop": [mine[1].to_json()],
        }


@pytest.fixture
def parted(pair):
    """Each phone has begun a Cascade game out of reach of the other. The second has just synced."""
    for phone, moves in zip(pair, (2, 1), strict=True):
        phone.line.is_down = True
        play(phone, "cascade", moves)
        phone.close()
    games = [phone.game("cascade") for phone in pair]
    for phone in pair:
        phone.line.is_down = False
        phone.open()
    return games if pair[1].game("cascade") == games[0] else games[::-1]


def test_a_sync_puts_the_other_game_by_and_says_so_on_both(pair, parted):
    words = f"A Cascade game at {parted[1].state.score:,} points was put by."
    assert words in pair[1].tabs[0].status
    assert words in pair[0].open().status
    assert pair[0].open().status == ""


def test_a_game_that_was_put_by_is_brought_back_on_both(pair, parted):
    player = pair[1].open("mode=cascade")
    press(player, "Pause", "Games put by", "Cascade", "Bring back")
    assert (player.names("dialog"), player.figure("Score")) == ([], parted[1].state.score)
    pair[0].open()
    for phone in pair:
        assert phone.game("cascade") == parted[1]
        assert phone.profile.put_by == {"cascade": [parted[0].to_json()]}


def test_a_game_that_is_given_up_enters_ranks_and_stays_away(pair, parted):
    pair[0].open()
    press(pair[1].open("screen=settings"), "Games put by", "Cascade", "Give up")
    sync_both(pair)
    for phone in pair:
        assert [run.score for run in runs(phone)] == [parted[1].state.score]
        assert "Games put by" not in phone.open("screen=settings").names("button")


def test_moves_made_offline_outlive_a_restart_of_the_same_game(pair):
    one, other = pair
    put(one, played(2))
    sync_both(pair)
    one.close()
    aside, _ = played(2).play(played(2).mode.legal_moves(played(2).state)[0])
    put(one, aside)
    put(other, played(6))
    assert not played(6).log.startswith(aside.log)
    other.open("mode=cascade").press("r")
    other.open()
    sync_both(pair)
    assert one.game("cascade") == other.game("cascade") == aside


@pytest.mark.parametrize("logged", [0, 3])
def test_a_game_with_no_log_counts_all_its_moves(pair, logged):
    one, other = pair
    near, far = played(3), played(9)._replace(log=None)
    put(one, far)
    keep_busy(other)
    put(other, near if logged else near._replace(log=None))
    sync_both((other, one))
    for phone in pair:
        assert (phone.game("cascade"), phone.profile.put_by) == (far, {})


def test_a_sync_names_the_settings_that_it_changes_and_leaves_reminders(pair):
    one, other = pair
    keep(one.storage, one.profile.with_setting("relaxed", True).with_setting("reminders", True))
    one.open()
    player = other.open("screen=settings")
    assert player.status.endswith("Switched on: Relaxed mode.")
    assert player.state("Reminders", "checked") == "false"
    assert one.open("screen=settings").state("Reminders", "checked") == "true"


def test_linked_phones_share_their_local_ranks(new_phone):
    early, late = Entry("drop", 1, 50, "2026-01-01", "Ada"), Entry("drop", 2, 90, TODAY, "Bram")
    host, guest = pair = new_phone(hints=False), new_phone(hints=False)
    store_ranks(host.storage, [early])
    store_ranks(guest.storage, [late])
    guest.enter(host.link_code())
    press(host.tabs[0], "Done")
    assert runs(host) == runs(guest) == [early, late]
    put(guest, played(3))
    guest.open("mode=cascade").press("r")
    guest.tabs[0].send(Signal("hidden"))
    host.come_back()
    assert [run.table for run in runs(host)] == ["drop", "drop", "cascade"]
    sync_both(pair)
    assert runs(host) == runs(guest)


def test_unchanged_ranks_do_not_travel_with_every_sync(phone):
    store_ranks(phone.storage, [Entry("drop", 1, 50, TODAY, "Ada")])
    player = phone.open("screen=settings")
    assert "gem-cascade-ranks" in phone.line.bodies[SYNC]
    press(player, "Music")
    player.send(Signal("hidden"))
    assert "music" in phone.line.bodies[SYNC]
    assert "gem-cascade-ranks" not in phone.line.bodies[SYNC]


def test_a_corrected_run_keeps_its_new_name_on_both_phones(pair):
    one, other = pair
    keep(one.storage, one.profile.with_setting("name", "Aad"))
    store_ranks(one.storage, [Entry("drop", 1, 50, TODAY, "Aad")])
    sync_both(pair)
    other.close()
    player = one.open("screen=ranks")
    rename(player, "Ada")
    press(player, "Rename runs", "The latest run")
    sync_both((other, one))
    assert [run.name for phone in pair for run in runs(phone)] == ["Ada", "Ada"]


@pytest.mark.parametrize("is_closed", [False, True])
def test_the_phone_that_shows_the_code_says_that_the_link_worked(new_phone, is_closed):
    host, guest = new_phone(hints=False), new_phone(played(3), hints=False)
    code, player = host.link_code(), host.tabs[0]
    player.wait(7)
    assert "Linked" not in player.words
    if is_closed:
        press(player, "Done")
    guest.enter(code)
    host.come_back() if is_closed else player.wait(3.5)
    assert player.status == "Linked. The other device has entered your code."
    assert (host.game("cascade"), player.names("output")) == (played(3), [])


def test_a_daily_finished_with_the_switch_off_is_sent_when_it_goes_on(client, new_phone):
    phone = new_phone(daily(moves=19))
    press(phone.open_online(), "Play online")
    player, game = phone.open("mode=daily"), phone.game("daily")
    while not game.is_over:
        player.play(game.state.puzzle.mode.hint(game.state.position))
        player.settle()
        game = phone.game("daily")
    phone.open("mode=daily", today="2026-03-15")
    assert phone.line.statuses(SUBMIT) == []
    press(phone.open_online(), "Play online")
    assert ranks(client, f"daily-{TODAY}") == [("Player", game.state.score)]


def test_two_identical_dailies_are_both_ranked(client, new_phone):
    for name in ("Ada", "Bram"):
        player = new_phone(daily(), name=name).open("mode=daily")
        player.await_dialog()
    assert "Online rank 2 of 2" in player.words
    assert [name for name, _ in ranks(client, f"daily-{TODAY}")] == ["Ada", "Bram"]


def test_a_name_changed_in_ranks_shows_online_at_once(client, new_phone):
    player = new_phone(daily()).open("screen=ranks")
    press(player, "Daily online")
    rename(player, "Ada")
    assert player.nodes("listitem")[0].value.startswith("1, Ada,")
    assert ranks(client, f"daily-{TODAY}")[0][0] == "Ada"


def test_players_who_return_after_expiry_lose_nothing_and_stay_linked(clock, pair):
    one, other = pair
    begun = play(one, "cascade", 2)
    one.close()
    token, clock.now = one.account.token, clock.now + 3 * 365 * 86_400
    assert one.open().status == ""
    assert (one.account.is_on, one.account.token != token) == (True, True)
    other.open()
    assert one.game("cascade") == other.game("cascade") == begun
