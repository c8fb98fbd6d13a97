"""Time Attack's clock runs only while the player can see the board and move."""

from itertools import pairwise
from math import ceil, dist

import pytest

from game.progress.ranks.record import read_ranks
from game.progress.ranks.store import RANKS_KEY
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.time_attack import LEVEL_TIME, MODE, target_of
from game.ui.core.draw_list import Op, commands
from game.ui.core.host_events import Key, Signal
from game.ui.modes.time_attack.mode import CELEBRATION_TIME
from game.ui.play.coach import HINT_DELAY
from tests.games import candy_names, saved, saved_game, store, timed
from tests.player import sprite_names

# In milliseconds: the few frames that a test's own taps take.
SLACK = 70


@pytest.fixture
def clock(storage):
    return lambda: saved_game(storage, "time").state.clock


@pytest.fixture
def open_game(open_game):
    """A run under way waits for the player, so this one touches a key at once."""

    def open_and_go_on(query, is_eager=True, **device):
        player = open_game(query, **device)
        if is_eager:
            player.host.client.handle(Key("x"), player.now)
            player.host.wants_frame = True
        return player

    return open_and_go_on


def refused(board):
    swaps = (Swap(cell, other) for cell in board.pieces for other in board.neighbours[cell])
    return next(swap for swap in swaps if min(swap, swap.reversed) not in legal_swaps(board))


def candies_in_sight(player):
    return sum(
        sprite_names()[int(values[0])].startswith("candy/")
        for op, values in commands(player.frame.draw_list)
        if op in (Op.SPRITE, Op.STAMP) and values[5]
    )


def test_the_clock_starts_with_the_first_move(storage, open_game, clock):
    player = open_game("mode=time", rate=20)
    player.wait(5)
    assert (player.figure("Time"), clock()) == (LEVEL_TIME // 1000, LEVEL_TIME)
    player.play(MODE.hint(saved_game(storage, "time").state))
    player.settle()
    after_the_move = clock()
    player.wait(3)
    assert player.figure("Time") == pytest.approx(after_the_move / 1000 - 3, abs=1)


@pytest.mark.parametrize("is_reduced", [False, True])
@pytest.mark.parametrize("rate", [30, 60, 120])
def test_a_second_is_a_second_at_any_frame_rate(storage, open_game, clock, rate, is_reduced):
    store(storage, timed(clock=30_000))
    player = open_game("mode=time", rate=rate, prefers_reduced_motion=is_reduced)
    player.wait(7.5)
    assert player.figure("Time") == 23
    player.send(Signal("hidden"))
    assert clock() == pytest.approx(22_500, abs=2)


def test_hiding_the_page_stops_the_clock_until_the_player_resumes(storage, open_game, clock):
    store(storage, timed(clock=30_000))
    player = open_game("mode=time")
    player.wait(2.4)
    player.send(Signal("hidden"))
    player.now += 600
    player.send(Signal("shown"))
    player.wait(3)
    assert (player.names("dialog"), clock()) == (["Paused"], pytest.approx(27_600, abs=SLACK))
    player.tap("Resume")
    player.wait(2)
    player.send(Signal("hidden"))
    assert clock() == pytest.approx(25_600, abs=SLACK)


def test_no_number_of_reloads_gains_or_loses_time(storage, open_game, clock):
    store(storage, timed(clock=30_000))
    for _ in range(10):
        player = open_game("mode=time")
        player.wait(0.7)
        player.send(Signal("hidden"))
    assert clock() == pytest.approx(23_000, abs=10)


def test_a_page_killed_without_warning_gains_less_than_a_second(storage, open_game, clock):
    store(storage, timed(clock=30_000))
    player = open_game("mode=time", rate=20)
    for tenth in range(1, 40):
        player.wait(0.1)
        assert 0 <= clock() - (30_000 - 100 * tenth) <= 1000


@pytest.mark.parametrize("is_promoted", [False, True])
def test_the_clock_stands_still_through_a_move_whenever_it_is_reloaded(
    storage, open_game, clock, is_promoted
):
    game = store(storage, timed(clock=20_000, score=target_of(2) - 60 if is_promoted else 0))
    player, move = open_game("mode=time"), MODE.hint(game.state)
    player.wait(1.5)
    player.play(move)
    after = saved_game(storage, "time").state
    expected = game.play(move._replace(wait=1500))[0].state
    assert after.clock == pytest.approx(expected.clock, abs=SLACK)
    shown, statuses, began = [], set(), player.now
    while player.state("Board", "busy") == "true":
        shown.append(player.figure("Time"))
        statuses.add(player.status)
        assert clock() == after.clock
        player.step()
    assert shown == sorted(shown)
    assert ("Level 3: clock refilled" in statuses) == is_promoted
    assert player.now - began > CELEBRATION_TIME * is_promoted
    for either in (player, open_game("mode=time")):
        assert either.figure("Time") == ceil(after.clock / 1000)
        assert either.names("gridcell") == candy_names(expected.board)
        assert either.figure("Target") == target_of(either.figure("Level")) > expected.score


def test_hiding_in_mid_cascade_costs_nothing(storage, open_game, clock):
    game = store(storage, timed(clock=20_000))
    player = open_game("mode=time")
    player.play(MODE.hint(game.state))
    before = clock()
    player.wait(0.3)
    player.send(Signal("hidden"))
    player.wait(5)
    assert clock() == before


def test_the_clock_runs_through_a_refused_swap(storage, open_game, clock):
    game = store(storage, timed(clock=30_000))
    player = open_game("mode=time")
    began = player.now
    for _ in range(4):
        player.play(refused(game.state.board))
        assert "That swap needs a match." in player.settle()
    assert clock() <= 29_000
    spent = player.now - began
    player.send(Signal("hidden"))
    assert clock() == pytest.approx(30_000 - 1000 * spent, abs=2)


def test_pausing_hides_the_board(storage, open_game):
    store(storage, timed())
    player = open_game("mode=time")
    player.wait(1)
    assert candies_in_sight(player) >= 64
    player.choose("Pause")
    assert (candies_in_sight(player), player.nodes("gridcell")) == (0, [])
    player.choose("Resume")
    assert candies_in_sight(player) >= 64


@pytest.mark.parametrize("last_act", ["nothing", "a refused swap", "a pause"])
def test_a_run_ends_once_is_ranked_once_and_starts_again(storage, open_game, last_act):
    game = store(storage, timed(clock=1200))
    player = open_game("mode=time")
    player.wait(1.1)
    if last_act == "a refused swap":
        player.play(refused(game.state.board))
    elif last_act == "a pause":
        player.choose("Pause", "Resume")
    for either in (player, None):
        either = either or open_game("mode=time")
        assert either.await_dialog() == "Time's up!"
        assert either.figure("Score") == game.state.score
    assert player.asked("play").count("time-up") == 1
    player.choose("Play Again")
    assert [player.figure(name) for name in ("Score", "Best", "Time", "Level")] == (
        [0, game.state.score, LEVEL_TIME // 1000, 1]
    )
    entries = read_ranks(storage.items[RANKS_KEY])
    assert [(entry.table, entry.score) for entry in entries] == [("time", game.state.score)]


def test_no_move_is_taken_once_the_time_is_up(storage, open_game):
    game = store(storage, timed(clock=300))
    player = open_game("mode=time")
    player.wait(0.4)
    player.play(MODE.hint(timed().state))
    assert saved_game(storage, "time").state == game.state._replace(clock=0)


def test_undoing_a_restart_brings_the_clock_back_as_it_was(storage, open_game, clock):
    store(storage, timed(clock=30_000))
    player = open_game("mode=time")
    player.wait(1.5)
    player.choose("Restart")
    player.wait(2)
    player.tap("Undo restart")
    assert clock() == pytest.approx(28_500, abs=SLACK)


def test_leaving_for_home_stops_the_clock(storage, open_game, clock):
    store(storage, timed(clock=30_000))
    player = open_game("mode=time")
    player.wait(1.5)
    player.press("Escape")
    player.wait(40)
    assert clock() == pytest.approx(28_500, abs=2)
    assert (player.names("dialog"), player.focus) == ([], "Continue")


def test_a_second_tab_takes_the_run_over_and_the_first_never_writes_over_it(storage, open_game):
    game = store(storage, timed(clock=30_000))
    here, there = open_game("mode=time"), open_game("mode=time")
    there.play(MODE.hint(game.state))
    moved_on = saved_game(storage, "time")
    assert here.await_dialog() == "Open elsewhere"
    here.wait(3)
    assert saved_game(storage, "time") == moved_on
    here.tap("Play here")
    assert here.names("gridcell") == candy_names(moved_on.state.board)
    assert here.figure("Time") == ceil(moved_on.state.clock / 1000)


def test_a_practice_run_sets_no_best_and_is_not_ranked(storage, open_game):
    store(storage, timed())
    before, player = saved(storage), open_game("mode=time&seed=1", rate=10)
    player.play(MODE.hint(timed(0).state))
    player.wait(30)
    assert player.await_dialog() == "Time's up!"
    assert (saved(storage), RANKS_KEY in storage.items) == (before, False)


def test_a_reloaded_run_waits_with_its_board_hidden(storage, open_game, clock):
    store(storage, timed(clock=20_000))
    player = open_game("mode=time", is_eager=False, rate=20)
    player.wait(8)
    assert (player.figure("Time"), clock(), player.names("dialog")) == (20, 20_000, [])
    assert ("Tap to go on" in player.drawn_text(), candies_in_sight(player)) == (True, 1)
    player.tap("d4")
    player.wait(3)
    assert (player.figure("Time"), candies_in_sight(player) >= 64) == (17, True)


@pytest.mark.parametrize(("left", "news"), [(20_000, "clock refilled"), (60_000, "new target")])
def test_a_refill_is_told_only_when_the_time_rose(storage, open_game, left, news):
    game = store(storage, timed(clock=left, score=target_of(2) - 60))
    player, statuses = open_game("mode=time", rate=20), set()
    player.play(MODE.hint(game.state))
    while player.state("Board", "busy") == "true":
        statuses.add(player.status)
        player.step()
    assert [status for status in statuses if status.startswith("Level")] == [f"Level 3: {news}"]
    assert news in player.announcement


def test_the_ring_drains_with_the_clock(storage, open_game):
    def ring(left):
        store(storage, timed(clock=left))
        drawn = commands(open_game("mode=time").frame.draw_list)
        [axes] = (a[4:] for op, a in drawn if op == Op.PATH)
        return sum(dist(*step) for step in pairwise(zip(axes[::2], axes[1::2], strict=True)))

    assert ring(90_000) == ring(LEVEL_TIME) == pytest.approx(3 * ring(LEVEL_TIME // 3), rel=0.01)


def test_the_hint_reaches_the_target_if_a_swap_in_sight_does(storage, open_game):
    """The biggest first wave, f5-e5, falls short."""
    store(storage, timed(0, score=target_of(1) - 500))
    player = open_game("mode=time", rate=10)
    player.wait(HINT_DELAY + 0.5)
    assert "Hint: swap b3 with c3" in player.words
