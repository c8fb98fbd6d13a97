from collections import Counter

import pytest

from game.rules.drop.mode import MODE, Column
from game.rules.errors import IllegalMoveError, MalformedError
from game.rules.mode import StepRequest
from game.tools.bench.balance import drops_to_the_end
from tests.games import drop_game, played


def step(board, move=None, tier=None):
    return MODE.step(StepRequest(board, move, next_tier=tier))


EXAMPLES = {
    "lands on the floor": ("_ _ / _ _", "b", 3, "_ _ / _ 3", []),
    "lands on the stack": ("_ _ / 2 _", "a", 1, "1 _ / 2 _", []),
    "corners do not touch": ("_ _ / 2 1", "a", 1, "1 _ / 2 1", []),
    "vertical ends in the lower cell": ("_ / 1", "a", 1, "_ / 2", [{"a2": "2"}]),
    "horizontal ends in its own cell": ("1 _", "b", 1, "_ 2", [{"b1": "2"}]),
    "below before left": ("1 _ / 5 1", "b", 1, "1 _ / 5 2", [{"b2": "2"}]),
    "left before right": ("1 _ 1", "b", 1, "_ 2 1", [{"b1": "2"}]),
    "right before above": ("1 _ / 1 1", None, None, "1 _ / 2 _", [{"a2": "2"}]),
    "the made gem goes on": ("1 _ 2", "b", 1, "_ 3 _", [{"b1": "2"}, {"b1": "3"}]),
    "gems fall into the gap": ("5 _ / 1 _", "b", 1, "_ _ / 5 2", [{"b2": "2"}]),
    "the made gem before a fallen pair": (
        "_ 2 _ / 2 1 _",
        "c",
        1,
        "_ _ _ / 2 _ 3",
        [{"c2": "2"}, {"c2": "3"}],
    ),
    "a fallen pair merges": ("_ 5 _ / 5 1 _", "c", 1, "_ _ _ / 6 _ 2", [{"c2": "2"}, {"a2": "6"}]),
    "the rest go from the bottom left": (
        "1 1 _ _ _ / 3 5 5 7 7",
        None,
        None,
        "2 _ _ _ _ / 3 6 _ 8 _",
        [{"b2": "6"}, {"d2": "8"}, {"a1": "2"}],
    ),
    "crystals make a prism": ("_ / 7", "a", 7, "_ / 8", [{"a2": "8"}]),
    "prisms never merge": ("_ _ / 8 8", "a", 8, "8 _ / 8 8", []),
}


@pytest.mark.parametrize(
    ("board", "move", "tier", "after", "made"), EXAMPLES.values(), ids=EXAMPLES
)
def test_pictured_rule(board, move, tier, after, made):
    report = step(board, move, tier)
    assert (report["board"], [wave["made"] for wave in report["waves"]]) == (after, made)


def test_each_merge_scores_ten_times_the_new_tier():
    report = step("_ / 2 / 3 / 4", "a", 2)
    assert [wave["points"] for wave in report["waves"]] == [30, 40, 50]
    assert report["score"] == 120


def test_a_full_column_ends_the_game_even_under_an_equal_gem():
    assert step("1 _ / 2 _")["moves"] == ["a", "b"]
    assert step("1 _ / 2 _", "a", 1) == {"score": 0, "board": "1 _ / 2 _", "moves": [], "waves": []}


def test_a_full_board_ends_the_game_unless_the_last_gem_merges():
    assert step("1 _ / 2 3", "b", 4)["moves"] == []
    assert step("1 _ / 2 3", "b", 3)["moves"] == ["a", "b"]


def test_the_next_gem_becomes_the_current_one():
    game, _ = drop_game("", current=2, next=6).play(Column(0))
    assert (list(game.state.now.board.gems.values()), game.state.now.current) == ([2], 6)


def test_a_move_after_the_end_is_refused():
    game, _ = drop_game("1/2/1/2/1/2/1/2").play(Column(0))
    with pytest.raises(IllegalMoveError, match="the game is over"):
        game.play(Column(1))


@pytest.mark.parametrize(
    ("rows", "position", "cause"),
    [("1 / _", {}, "at rest"), ("9", {}, "a8 is '9'"), ("", {"current": 0}, "not a tier")],
)
def test_an_impossible_save_is_refused(rows, position, cause):
    with pytest.raises(MalformedError, match=cause):
        drop_game(rows, **position)


def test_gems_arrive_as_often_as_their_weights_say():
    state, seen, draws = played(0, mode="drop").state, Counter(), 10_000
    empty = state.now.board
    for _ in range(draws):
        state, _ = MODE.apply(state._replace(now=state.now._replace(board=empty)), Column(0))
        seen[state.now.next] += 1
    assert sorted(seen) == [1, 2, 3, 4, 5, 6, 7]
    for tier, weight in enumerate((30, 25, 20, 13, 7, 4, 1), 1):
        expected = draws * weight / 100
        assert seen[tier] == pytest.approx(expected, abs=4 * expected**0.5)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_game_ends_and_skill_makes_it_longer(seed):
    assert 0 < drops_to_the_end("random", seed) < drops_to_the_end("lookahead", seed)
