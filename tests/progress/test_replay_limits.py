"""No replay can go on past its game's end, or ask for more than a stated amount of work."""

import pytest

from game.progress import replay
from game.progress.game import MAX_RECORDED_MOVES, Game
from game.rules.errors import IllegalMoveError, MalformedError
from game.rules.modes import mode_named
from game.tools.bots import BOTS, play_out
from tests.replays import forged, patterned

BOOSTERS = ["hammer a1", "free a1-b1", "shuffle"]


@pytest.mark.parametrize(
    ("mode", "seed", "setup", "moves"),
    [
        ("drop", 1, {}, ["a", "undo"]),
        ("gem11", 1, {"shape": "square"}, ["a1", "undo"]),
        ("time", 1, {}, ["wait 0"]),
        ("trail", 1, {"level": 1}, BOOSTERS),
        ("trail", 1, {"level": 120}, BOOSTERS),
        ("daily", 0, {}, []),
        ("daily", 1, {}, ["a"]),
        ("daily", 2, {}, ["a1"]),
        ("daily", 3, {}, BOOSTERS),
        ("candy", 1, {"board": "A B / C D"}, BOOSTERS),
        ("candy", 1, {"board": "A B A A / B C D E!1"}, BOOSTERS),
    ],
)
def test_no_move_is_taken_after_the_end(mode, seed, setup, moves):
    start = Game.start(mode_named(mode), seed, setup)
    game = play_out(start, BOTS["random"], 1000)
    assert game.is_over
    length = replay.verify(replay.encode(game)).moves
    for move in (*moves, *start.mode.legal_moves(start.state)):
        with pytest.raises(IllegalMoveError, match=f"move {length + 1} is illegal"):
            replay.verify(forged(game, log=f"{game.log}{move},"))


def test_a_dead_board_is_not_shuffled_again_for_each_hammer():
    code = forged(mode="candy", setup={"board": patterned("o?")}, log="hammer a1," * 20)
    with pytest.raises(IllegalMoveError, match=r"move 1 is illegal.*the game is over"):
        replay.verify(code)


@pytest.mark.parametrize(
    ("board", "move"),
    [(patterned("?"), "shuffle"), (patterned("s").replace("s s s s", "A A B A", 1), "hammer a1")],
    ids=["asked for", "after each move"],
)
def test_endless_shuffles_of_a_live_board_are_cut_off(monkeypatch, board, move):
    monkeypatch.setattr(replay, "MAX_SHUFFLE_EFFORT", 100_000)
    code = forged(mode="candy", setup={"board": board}, log=f"{move}," * 200)
    with pytest.raises(MalformedError, match="shuffles pass the limit of 100000 units of work"):
        replay.verify(code)


@pytest.mark.parametrize(
    ("mode", "setup", "bot"),
    [
        ("cascade", {}, "lookahead"),
        ("candy", {}, "lookahead"),
        ("candy", {"board": patterned("?")}, "random"),
    ],
    ids=["cascade", "candy", "the largest board"],
)
def test_an_ordinary_game_has_room_to_reach_the_most_moves(monkeypatch, mode, setup, bot):
    moves = 400
    for limit in ("MAX_STEPS", "MAX_SHUFFLE_EFFORT"):
        monkeypatch.setattr(replay, limit, getattr(replay, limit) * moves // MAX_RECORDED_MOVES)
    game = play_out(Game.start(mode_named(mode), 1, setup), BOTS[bot], moves)
    assert replay.verify(replay.encode(game)).moves == moves


def test_cascades_are_cut_off_at_the_move_that_passes_the_limit(monkeypatch):
    monkeypatch.setattr(replay, "MAX_STEPS", 10)
    code = forged(mode="candy", setup={"board": "o B A A / A C D E"}, log="hammer a1," * 20)
    with pytest.raises(MalformedError, match="cascades pass the limit of 10 steps at move 11"):
        replay.verify(code)
