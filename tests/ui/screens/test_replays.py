from urllib.parse import quote

import pytest

from game.hosts.headless import HeadlessHost
from game.levels.campaign import MODE as TRAIL
from game.progress.game import Game
from game.progress.replay import encode, verify
from game.progress.rewards.dates import date_of
from game.rules.candy.mode import MODE as CANDY
from game.rules.time_attack import Timed
from game.rules.undo import UNDO
from game.tools.bots import BOTS, play_out
from game.ui.shell.links import Link
from tests.games import (
    board_move,
    golden,
    golden_start,
    on_level,
    played,
    store,
)
from tests.replays import BAD_CODES, CODE, GAME, forged, patterned
from tests.rules.trail.levels import level_text, open_board

TRANSPORT = ["Home", "From the start", "Pause", "Step", "Speed", "Try this board"]


def to_the_end(game, bot="random"):
    return play_out(game, BOTS[bot], 1000)


def golden_game(name):
    game = golden_start(name)
    for move in golden(name)["moves"]:
        game, _ = game.play(game.mode.parse_move(move))
    return game


def run_out(game):
    for wait in (1000, 1000, game.state.clock - 2000):
        game, _ = game.play(Timed(wait))
    return game


FINISHED = {
    "drop": to_the_end(played(3, mode="drop").play(UNDO)[0]),
    "gem11": to_the_end(played(0, mode="gem11", shape="square")),
    "time": run_out(played(4, mode="time")),
    "won": to_the_end(on_level(1), "lookahead"),
    "lost": to_the_end(on_level(40)),
    "candy": to_the_end(
        Game.start(CANDY, 0, {"board": "A!1 . ? ? ? / . ? ? ? ?" + "/? ? ? ? ?" * 3})
    ),
    **{f"daily {seed}": played(100, seed, "daily") for seed in range(4)},
}
WATCHED = FINISHED | {"cascade": GAME, "boosters": golden_game("trail")}


def await_the_check(player):
    while "Checking the replay" in player.words:
        assert player.now < 600
        player.step()


def watch_to_the_end(player):
    """The seconds that it took."""
    began = player.now
    while "Play" not in player.names("button") or player.state("Board", "busy") == "true":
        assert player.now < 600
        player.step()
    return player.now - began


@pytest.mark.parametrize("name", WATCHED)
def test_a_replay_plays_to_its_score_and_saves_nothing(storage, open_game, name):
    store(storage, *(played(2, 9, mode) for mode in ("trail", "cascade", "drop", "time", "daily")))
    before, game = dict(storage.items), WATCHED[name]
    player = open_game(f"replay={encode(game)}", rate=10)
    await_the_check(player)
    assert player.names("button") == TRANSPORT
    player.choose("Speed", "Speed")
    watch_to_the_end(player)
    player.wait(2)
    assert (player.figure("Score"), player.status) == (game.state.score, "End of the replay")
    assert (player.nodes("dialog"), storage.items) == ([], before)


@pytest.mark.parametrize("name", FINISHED)
def test_every_end_panel_shares_a_link_that_verifies(storage, open_game, name):
    game = FINISHED[name]
    if name == "candy":
        player = open_game(Link(board=game.setup["board"]).query[1:], rate=10)
        play_moves(player, game)
    else:
        store(storage, game)
        link = Link(game.mode.name, game.setup.get("shape"), level=game.setup.get("level"))
        player = open_game(link.query[1:], rate=10, today=date_of(game.seed))
    player.await_dialog()
    player.choose("Share replay", "Share link")
    (words,) = player.asked("share")
    assert f"{game.state.score:,} points" in words
    assert verify(words.partition("https://gems.example/?replay=")[2]).score == game.state.score
    player.choose("Watch")
    await_the_check(player)
    assert player.names("button")[:5] == TRANSPORT[:5]


def test_an_endless_game_is_shared_from_pause(storage, open_game):
    store(storage, GAME)
    player = open_game("mode=cascade")
    player.choose("Pause", "Share replay", "Share link")
    assert player.asked("share")[0].endswith(f"?replay={CODE}")


def test_pause_step_and_going_back_to_the_start(open_game):
    player = open_game(f"replay={CODE}", rate=20)
    player.choose("Pause")
    player.wait(5)
    assert player.status == "Replay • move 0 of 5"
    player.tap("Step")
    player.tap("Step")
    player.wait(10)
    assert (player.figure("Score"), player.status) == (
        played(2).state.score,
        "Replay • move 2 of 5",
    )
    player.drag(*GAME.mode.hint(played(2).state))
    player.press("r")
    assert player.figure("Moves") == 2
    player.choose("From the start")
    assert (player.figure("Score"), player.figure("Moves")) == (0, 0)
    player.choose("Play")
    watch_to_the_end(player)
    assert player.figure("Score") == GAME.state.score


def test_each_speed_halves_the_time(open_game):
    times = []
    for taps in range(3):
        player = open_game(f"replay={CODE}")
        for _ in range(taps):
            player.tap("Speed")
        times.append(watch_to_the_end(player) * 2**taps)
    assert times == pytest.approx([times[0]] * 3, rel=0.1)


def test_a_paused_replay_draws_nothing_under_reduced_motion(open_game):
    player = open_game(f"replay={CODE}", prefers_reduced_motion=True)
    player.choose("Pause")
    player.wait(5)
    frames = player.frames
    player.wait(5)
    assert player.frames == frames


def play_moves(player, game):
    for move in game.log.split(",")[:-1]:
        player.wait(0.8)
        player.settle()
        player.play(board_move(game, move))


@pytest.mark.parametrize(
    ("sent", "mine", "title"),
    [
        (GAME, GAME, "A dead heat!"),
        (play_out(played(0), BOTS["random"], 5), GAME, "You beat it!"),
        (GAME, play_out(played(0), BOTS["random"], 5), "Not this time"),
        (FINISHED["lost"], FINISHED["lost"], "A dead heat!"),
        (FINISHED["gem11"], FINISHED["gem11"], "A dead heat!"),
        (FINISHED["daily 3"], FINISHED["daily 3"], "A dead heat!"),
    ],
    ids=range(6),
)
def test_the_same_board_is_played_as_practice_against_the_score(
    storage, open_game, sent, mine, title
):
    player = open_game(f"replay={encode(sent)}", rate=10)
    await_the_check(player)
    player.choose("Try this board")
    await_the_check(player)
    assert player.host.location[0] == f"?challenge={encode(sent)}"
    assert f"{sent.state.score:,} to beat" in player.words
    play_moves(player, mine)
    assert player.await_dialog() == title
    assert player.figure("Score") == mine.state.score
    player.choose("Play Again")
    assert player.figure("Score") == 0
    assert not any(game in str(storage.items) for game in ("seed", "score"))


def test_a_replay_of_today_s_daily_leads_to_the_try_that_counts(open_game):
    player = open_game(f"replay={encode(FINISHED['daily 1'])}", today=date_of(1))
    player.choose("Play this Daily")
    assert "this try counts" in player.words


@pytest.mark.parametrize("parameter", ["replay", "challenge"])
@pytest.mark.parametrize(("code", "cause"), [*BAD_CODES, ("", "missing")], ids=lambda v: v[:24])
def test_a_bad_link_says_why_and_changes_nothing(storage, open_game, parameter, code, cause):
    store(storage, played(3))
    before = dict(storage.items)
    player = open_game(f"{parameter}={quote(code)}")
    assert player.status.startswith("That link did not work")
    assert cause in player.status
    assert ("Continue" in player.names("button"), storage.items) == (True, before)


@pytest.mark.parametrize("parameter", ["replay", "challenge"])
@pytest.mark.parametrize(
    ("end", "cause"), [("", "claims a score of 9999"), ("a1-h8 0,", "move 501 is illegal")]
)
def test_a_long_lie_is_never_shown(open_game, parameter, end, cause):
    code = forged(played(0, mode="time"), log="wait 0," * 500 + end, score=9999)
    player = open_game(f"{parameter}={code}")
    while "Daily" not in player.names("button"):
        assert "9999" not in [node.value for node in player.nodes("output")]
        assert player.now < 10
        player.step()
    assert cause in player.status


def test_the_check_of_a_long_game_can_be_left(open_game):
    player = open_game(f"replay={forged(played(0, mode='time'), log='wait 0,' * 50_000)}")
    assert "Checking the replay" in player.words
    player.choose("Home")
    player.wait(1)
    assert "Daily" in player.names("button")


def test_a_board_that_is_slow_to_play_is_checked_a_move_a_frame(open_game, monkeypatch):
    code = forged(mode="candy", setup={"board": patterned("?")}, log="shuffle," * 500)
    moves, apply = [], CANDY.apply
    monkeypatch.setattr(HeadlessHost, "stopwatch", lambda _host: len(moves) * 0.1)
    monkeypatch.setattr(CANDY, "apply", lambda *given: moves.append(given) or apply(*given))
    player = open_game(f"replay={code}", rate=10)
    player.wait(0.5)
    assert 0 < len(moves) <= player.frames + 1


def test_a_replay_of_a_home_made_level_is_checked_first_and_its_name_stays_text(open_game):
    text = level_text(open_board(), name="{0.real} <b>", lesson="{words}", ring="a1")
    game = play_out(Game.start(TRAIL, 1, {"level": 3, "text": text}), BOTS["lookahead"], 3)
    player = open_game(f"replay={encode(game)}")
    assert "Checking the replay" in player.words
    await_the_check(player)
    assert "3. {0.real} <b>" in player.words


def test_a_replay_under_older_rules_opens_as_its_result(open_game, monkeypatch):
    monkeypatch.setattr(GAME.mode, "rules_version", 2)
    player = open_game(f"replay={forged(score=77)}")
    assert (player.await_dialog(), player.figure("Score")) == ("Cascade replay", 77)
    assert "older rules" in player.words


def test_a_long_code_goes_after_the_hash(open_game):
    code = encode(play_out(played(0), BOTS["random"], 1500))
    assert open_game(f"replay={code}").host.location[0] == f"#replay={code}"
