import pytest

from game.rules.trail.play import begin
from tests.rules.trail.levels import (
    MODE,
    attempt,
    kinds,
    level,
    open_board,
    played,
    quietly,
    tokens,
    waves_in,
)


def rush(state, move, moves_left=0):
    after, recording = quietly(state._replace(moves_left=moves_left + 1), move)
    return after, recording[kinds(recording).index("Won") + 1 :]


def converted(steps):
    rounds = (step for step, kind in zip(steps, kinds(steps), strict=True) if kind == "rush")
    return [piece for step in rounds for piece in step.changed.values()]


@pytest.mark.parametrize(("left", "stripes"), [(0, 0), (1, 0), (4, 3), (5, 4), (10, 8), (29, 23)])
def test_five_leftover_moves_make_four_stripes(left, stripes):
    start = begin(1, level(open_board(), goals="score 1"), 1)
    after, steps = rush(start, MODE.legal_moves(start)[0], left)
    assert [piece.kind for piece in converted(steps)] == ["striped"] * stripes
    assert not any(piece.is_special for piece in after.board.pieces.values())


def test_a_small_board_takes_its_stripes_in_rounds():
    _, steps = rush(attempt("A A B A", "red 3"), "d1-c1", 25)
    assert len(converted(steps)) == 20


@pytest.mark.parametrize(
    ("special", "points"),
    [("D|", [60 + 500]), ("D>", [60 + 500]), ("D#", [0, 120 + 1000]), ("D|+L", [])],
)
def test_each_special_fires_for_its_bonus(special, points):
    after, steps = rush(
        attempt(f"A A B A . {special} / . . . . . . / f3 . . . . .", "red 3"), "d1-c1"
    )
    assert [step.points for step in steps] == points
    assert after.score == 180 + sum(points)


def test_a_colour_bomb_is_worth_five_thousand():
    _, steps = rush(attempt("A A B A . * / . . . . F F", "red 3"), "d1-c1")
    assert steps[0].points == 6 * 60 + 5000


def test_a_special_that_fires_where_another_is_born_is_paid_too():
    """The oracle checks each wave's bonus; this makes sure that the case comes up."""
    sample = level(open_board(8, 8), goals="score 1", colours=4, moves=30)

    def has_the_case(seed):
        start = begin(1, sample, seed)
        _, recording = played(start, MODE.legal_moves(start)[0])
        steps = recording[kinds(recording).index("Won") + 1 :]
        return any(one.origin in wave.made for wave in waves_in(steps) for one in wave.strikes)

    assert any(map(has_the_case, range(60)))


def test_eggs_crack_first_and_what_hatches_fires():
    after, steps = rush(attempt("A A B A . e e", "red 3"), "d1-c1", 5)
    assert (kinds(steps)[0], len(steps[0].changed), steps[0].points) == ("Wave", 2, 0)
    assert all(len(token) == 1 and token != "e" for token in tokens(after.board))


def test_only_plain_candies_turn_striped_or_arrive():
    start = attempt("A A B A . D!9 D+L", "red 3", swirls="50% up to 9", eggs="50% up to 9")
    _, steps = rush(start, "d1-c1", 19)
    arrived = {piece.kind for wave in waves_in(steps) for piece in wave.arrivals.values()}
    assert arrived == {"plain"}


def test_its_points_count_towards_the_stars_but_not_the_goals():
    start = attempt("A A B A . D|", "red 3", stars="740 741")
    assert rush(start, "d1-c1")[0].stars == 2
    assert quietly(attempt("A A B A . D|", "score 181"), "d1-c1")[0].outcome == "playing"
