import pytest

from game.rules.errors import IllegalMoveError, MalformedError
from game.rules.undo import UNDO
from tests.games import drop_game, gem11_game, played

both_modes = pytest.mark.parametrize("mode", ["drop", "gem11"])


def after(game, *moves):
    for move in moves:
        game, _ = game.play(game.mode.parse_move(move))
    return game


@both_modes
def test_a_game_has_three_undos(mode):
    game = after(played(10, mode=mode), "undo", "undo", "undo")
    assert game.state.now == played(7, mode=mode).state.now
    game, _ = game.play(game.mode.hint(game.state))
    with pytest.raises(IllegalMoveError, match="no undos left"):
        game.play(UNDO)


@both_modes
def test_undo_stops_at_the_start(mode):
    for game in (played(0, mode=mode), after(played(1, mode=mode), "undo")):
        with pytest.raises(IllegalMoveError, match="no move to undo"):
            game.play(UNDO)


def test_a_game_that_has_ended_cannot_be_undone():
    overflowed = after(drop_game("1/2/1/2/1/2/1/2"), "a")
    rows = "_ 2 1 2 1 2 / 2 1 2 1 2 1" + " / 1 2 1 2 1 2 / 2 1 2 1 2 1" * 2
    for game in (overflowed, after(gem11_game(rows, "square", next=1), "a1")):
        with pytest.raises(IllegalMoveError, match="over cannot be undone"):
            game.play(UNDO)


def test_undo_takes_the_win_back():
    won = after(gem11_game("10", next=10), "b1")
    undone = after(won, "undo")
    assert (won.state.now.has_won, won.state.score) == (True, 20_480)
    assert (undone.state.now.has_won, undone.state.score) == (False, 0)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"undos": 4}, "'undos'"), ({"undos": 1}, "'earlier'"), ({"earlier": [7]}, "'earlier'")],
)
def test_a_save_with_an_impossible_history_is_refused(change, cause):
    game = played(5, mode="drop")
    with pytest.raises(MalformedError, match=cause):
        game.mode.restore(game.mode.snapshot(game.state) | change)
