"""Seeds, and each result's way to the server."""

import json
from concurrent.futures import ThreadPoolExecutor
from math import inf

import pytest

from game.progress.online.retries import FIRST_WAIT
from game.progress.ranks.record import read_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.replay import encode
from game.server import limits
from game.ui.core.host import HostError, Reply
from game.ui.core.host_events import Signal
from tests.games import played
from tests.ui.online.world import DAY, HOUR, SUBMIT, SYNC, TODAY, daily, press, ranks

REFUSAL = json.dumps({"error": "busy", "message": "try again"})


def test_a_first_visitors_first_run_ranks_even_by_a_link(client, phone):
    player = phone.open("mode=time")
    run = phone.finish_run()
    assert ranks(client) == [("Player", run.state.score)]
    assert "Online rank 1 of 1" in player.words
    assert "Online rank 1 of 1" in player.drawn_text()
    assert phone.account.outbox == ()


def test_seeds_are_topped_up_and_each_is_dealt_once(phone):
    player, seeds = phone.open("mode=time"), []
    for _ in range(8):
        seeds.append(phone.game("time").seed)
        player.press("r")
        player.wait(0.3)
    assert len(set(seeds)) == 8
    assert all(phone.account.has_dealt(seed) for seed in seeds)
    assert len(phone.account.seeds) >= 3


def test_an_unplayed_board_gives_up_a_seed_that_has_grown_old(phone):
    phone.open("mode=time")
    old = {phone.game("time").seed, *(seed.number for seed in phone.account.seeds)}
    phone.open("mode=time", today="2026-04-12")
    assert phone.game("time").seed not in old
    assert phone.account.has_dealt(phone.game("time").seed)


def test_a_run_begun_offline_is_left_alone_and_says_that_it_is_not_ranked(phone):
    phone.line.is_down = True
    player = phone.open("mode=time")
    phone.move("time")
    seed, phone.line.is_down = phone.game("time").seed, False
    assert phone.finish_run().seed == seed
    assert phone.account.seeds
    assert "Dealt offline, so not ranked online" in player.words
    assert "Rank 1 of 1" not in player.words
    assert phone.line.statuses(SUBMIT) == []
    assert len(read_ranks(player.host.storage.read(RANKS_KEY))) == 1


def test_practice_keeps_its_seed_and_says_nothing_of_online_ranks(phone):
    player = phone.open("mode=time&seed=7")
    game = played(0, seed=7, mode="time")
    player.play(game.mode.hint(game.state))
    assert player.await_dialog() == "Time's up!"
    assert "nline" not in player.words
    assert (phone.account.dealt, phone.line.statuses(SUBMIT)) == ((), [])


def test_a_result_survives_a_reload_and_the_next_run_and_goes_on_coming_back(client, phone):
    player = phone.open("mode=time")
    phone.line.is_down = True
    run = phone.finish_run()
    assert "Will be sent when you are online" in player.words
    press(player, "Play Again")
    phone.open()
    assert len(phone.account.outbox) == 1
    phone.line.is_down = False
    phone.come_back()
    assert ranks(client) == [("Player", run.state.score)]
    assert phone.line.statuses(SUBMIT) == [201]


def test_a_result_whose_answer_is_lost_is_entered_once_and_learns_its_rank(client, phone):
    player = phone.open("mode=time")
    phone.line.loses = {SUBMIT}
    phone.finish_run()
    phone.line.loses = set()
    player.wait(FIRST_WAIT)
    assert phone.line.statuses(SUBMIT) == [201, 409]
    assert len(ranks(client)) == 1
    assert "Online rank 1 of 1" in player.words
    assert player.status == "Time's up!"


@pytest.mark.parametrize(
    "answer",
    [(429, REFUSAL), (500, ""), (503, REFUSAL), (200, "<html>Log in"), (403, "<html>"), (401, "")],
    ids=str,
)
def test_a_result_is_kept_through_passing_trouble(client, new_phone, answer):
    phone = new_phone(daily(), name="Ada")
    phone.line.answers = {SUBMIT: answer}
    player = phone.open()
    assert len(phone.account.outbox) == 1
    phone.line.answers = {}
    player.wait(FIRST_WAIT)
    assert ranks(client, f"daily-{TODAY}") == [("Ada", daily().state.score)]


@pytest.mark.parametrize("answer", [None, (403, "<html>Blocked"), (500, REFUSAL)], ids=str)
def test_one_result_that_always_fails_holds_up_no_other_and_no_sync(client, new_phone, answer):
    """None is what a page makes of a timeout, and of an error that has no CORS header."""
    phone, bad = new_phone(daily()), encode(daily())

    def line(method, path, body, token):
        if path != "scores" or bad not in body:
            return phone.line(method, path, body, token)
        if answer is None:
            raise HostError("The server could not be reached.")
        return Reply(*answer)

    phone.open("mode=time", server=line)
    phone.line.taken.clear()
    run = phone.finish_run()
    assert ranks(client) == [("Player", run.state.score)]
    assert phone.line.statuses(SYNC)
    assert [result.replay for result in phone.account.outbox] == [bad]
    player = phone.open("mode=daily", server=line)
    player.await_dialog()
    assert "Will be sent later" in player.words


def test_a_result_waits_while_the_quota_is_spent_and_the_player_is_told_why(
    client, new_phone, monkeypatch
):
    phone = new_phone(daily(), name="Ada")
    with monkeypatch.context() as patch:
        patch.setattr(limits, "BYTES_A_WEEK", limits.BYTES_A_PLAYER)
        player = phone.open_online()
        assert "used up its online storage" in player.words
        assert "1 result is waiting" in player.words
    phone.come_back()
    assert ranks(client, f"daily-{TODAY}") == [("Ada", daily().state.score)]


def test_retries_slow_down_and_cost_a_frame_or_two_each(phone):
    phone.line.is_down = True
    player = phone.open(prefers_reduced_motion=True, rate=4)
    player.wait(1)
    frames = player.frames
    player.wait(FIRST_WAIT * (1 + 2 + 4 + 8) + 2)
    assert player.asked("request") == ["POST players"] * 5
    assert player.frames - frames <= 3 * 4
    phone.line.is_down = False
    phone.come_back()
    player.wait(1)
    assert player.frame.wait == inf


def test_a_refused_result_is_dropped_and_the_player_told_once(new_phone, clock):
    phone = new_phone(daily())
    clock.now += 100 * HOUR
    assert phone.open().status == (
        f"Your Daily score was not ranked online: the Daily of {TODAY} ended over 48 hours ago."
    )
    assert phone.open().status == ""
    assert phone.line.statuses(SUBMIT) == [422]


def test_a_daily_is_queued_with_its_last_move_and_practice_is_not(client, new_phone):
    almost = daily(moves=daily().state.moves - 1)
    phone = new_phone(almost)
    player = phone.open("mode=daily")
    phone.line.is_down = True
    player.play(almost.state.puzzle.mode.hint(almost.state.position))
    assert (len(phone.account.outbox), player.names("dialog")) == (1, [])
    phone.line.is_down = False
    assert player.await_dialog() == "Daily done!"
    player.wait(FIRST_WAIT)
    assert "Online rank 1 of 1" in player.words
    assert ranks(client, f"daily-{TODAY}") == [("Player", phone.game("daily").state.score)]
    press(player, "Ranks")
    assert player.state("Daily online", "pressed") == "true"
    player = phone.open(f"mode=daily&seed={DAY}")
    player.play(almost.state.puzzle.mode.hint(daily(moves=0).state.position))
    phone.come_back()
    assert phone.line.statuses(SUBMIT) == [201]


def test_a_daily_that_is_unfinished_or_long_past_is_not_sent(new_phone):
    for game in (daily(moves=2), daily(DAY - 9)):
        phone = new_phone(game)
        phone.open()
        assert phone.line.statuses(SUBMIT) == []


def test_two_tabs_share_one_player_and_deliver_once(client, new_phone):
    phone = new_phone(daily())
    phone.line.is_down = True
    first, _ = phone.open_tab(), phone.open_tab()
    phone.line.is_down = False
    # The second tab does all its requests while the first waits to be registered.
    phone.line.meanwhile = {"POST players": lambda: _elsewhere(phone.come_back)}
    first.send(Signal("shown"))
    assert phone.line.statuses("POST players") == [201, 201]
    assert phone.line.statuses(SUBMIT) == [201]
    headers = {"Authorization": f"Bearer {phone.account.token}"}
    assert client.get(f"/api/ranks/daily-{TODAY}", headers=headers).json()["you"]["rank"] == 1


def _elsewhere(action):
    """A tab's event loop cannot run inside another's."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(action).result()
