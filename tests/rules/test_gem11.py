from collections import Counter

import pytest

from game.rules.errors import IllegalMoveError, MalformedError
from game.rules.gem11.mode import MODE, SHAPES
from game.rules.mode import StepRequest
from game.rules.modes import table_for
from game.rules.notation import parse_cell
from game.tools.bench.balance import moves_to_gem_11
from tests.games import gem11_game, padded, played
from tests.rules import merge_reference

both_boards = pytest.mark.parametrize("shape", SHAPES)


def step(board, move, tier):
    return MODE.step(StepRequest(board, move, next_tier=tier))


EXAMPLES = {
    "a lone gem stays": ("2 _ _", "b1", 1, "2 1 _", []),
    "a pair rises in the placed cell": ("1 _", "b1", 1, "_ 2", [40]),
    "all neighbours make one tier": (
        "_ 3 _ / 3 _ 3 / _ 3 _",
        "b2",
        3,
        "_ _ _ / _ 4 _ / _ _ _",
        [400],
    ),
    "corners do not touch": ("1 _ / _ _", "b2", 1, "1 _ / _ 1", []),
    "a neighbour's neighbour stays": ("1 1 _", "c1", 1, "1 _ 2", [40]),
    "a chain climbs": ("_ 3 _ / 1 _ 2", "b2", 1, "_ _ _ / _ 4 _", [40, 80, 160]),
    "a chain skips no tier": ("1 _ 3", "b1", 1, "_ 2 3", [40]),
    "nothing falls": ("5 _ / 1 _", "b2", 1, "5 _ / _ 2", [40]),
    "tens make an eleven, and stop": ("10 _ 11", "b1", 10, "_ 11 11", [20_480]),
    "elevens do not merge": ("11 _ _", "b1", 11, "11 11 _", []),
}


@pytest.mark.parametrize(
    ("board", "move", "tier", "after", "points"), EXAMPLES.values(), ids=EXAMPLES
)
def test_pictured_rule(board, move, tier, after, points):
    report = step(board, move, tier)
    assert (report["board"], [wave["points"] for wave in report["waves"]]) == (after, points)
    assert report["score"] == sum(points)


@pytest.mark.parametrize(
    ("cell", "neighbours"),
    [
        ("d4", "c3 d3 c4 e4 c5 d5"),
        ("b2", "a1 b1 a2 c2 b3 c3"),
        ("b6", "b5 c5 a6 c6 a7 b7"),
        ("a1", "b1 a2 b2"),
        ("g4", "f3 f4 f5"),
        ("d7", "d6 e6 c7"),
    ],
)
def test_neighbours_on_the_hexagon(cell, neighbours):
    rows = [["1"] * width for width in SHAPES["hexagon"]]
    row, column = parse_cell(cell)
    rows[row][column] = "_"
    assert step(" / ".join(map(" ".join, rows)), cell, 1)["moves"] == neighbours.split()


def test_a_full_board_ends_the_game_unless_the_last_gem_merges():
    assert step("1 _", "b1", 2)["moves"] == []
    assert step("1 _", "b1", 1)["moves"] == ["a1"]


@pytest.mark.parametrize(
    ("board", "move", "tier", "error", "cause"),
    [
        ("1 _", "a1", 1, IllegalMoveError, "a1 is occupied"),
        (padded("", SHAPES["hexagon"]), "e1", 1, IllegalMoveError, "there is no cell e1"),
        ("1 2", "a1", 1, IllegalMoveError, "the game is over"),
        ("1 _", "b1", 12, MalformedError, "not a tier from 1 to 11"),
        ("0 _", "b1", 1, MalformedError, "a1 is '0'"),
        ("1 _ / 2", "b1", 1, MalformedError, "row 2"),
    ],
)
def test_a_refusal_names_its_cause(board, move, tier, error, cause):
    with pytest.raises(error, match=cause):
        step(board, move, tier)


@both_boards
def test_gem_11_wins_and_play_goes_on(shape):
    game = gem11_game("10", shape, next=10)
    won, _ = game.play(parse_cell("b1"))
    later, _ = won.play(parse_cell("a1"))
    assert [one.state.now.has_won for one in (game, won, later)] == [False, True, True]


@pytest.mark.parametrize(("shape", "cells"), [("hexagon", 37), ("square", 36)])
def test_a_game_opens_with_five_low_gems_and_no_pair(shape, cells):
    for seed in range(200):
        board = played(0, seed, "gem11", shape).state.now.board
        assert (sum(board.shape), len(board.gems)) == (cells, 5)
        assert set(board.gems.values()) <= {1, 2, 3}
        assert not any(merge_reference.equals(*board, cell) for cell in board.gems)


@pytest.mark.parametrize(
    ("shape", "best", "highest"),
    [
        *(
            ("hexagon", best, highest)
            for best, highest in ((2, 3), (5, 3), (6, 4), (9, 7), (10, 7))
        ),
        *(("square", best, highest) for best, highest in ((9, 7), (10, 8), (11, 8))),
    ],
)
def test_spawns_rise_with_the_best_gem_and_follow_their_weights(shape, best, highest):
    start, seen, draws = gem11_game(str(best), shape, next=1).state, Counter(), 4000
    state, cell = start, parse_cell("d4")
    for _ in range(draws):
        state, _ = MODE.apply(start._replace(now=start.now._replace(dice=state.now.dice)), cell)
        seen[state.now.next] += 1
    assert sorted(seen) == list(range(1, highest + 1))
    for tier, times in seen.items():
        expected = draws * 0.8**tier / sum(0.8**other for other in seen)
        assert times == pytest.approx(expected, abs=3.5 * expected**0.5)


@both_boards
def test_looking_ahead_reaches_gem_11_and_random_play_does_not(shape):
    table = table_for("gem11", shape)
    assert moves_to_gem_11(table, "lookahead", 1)
    assert not any(moves_to_gem_11(table, "random", seed) for seed in range(10))
