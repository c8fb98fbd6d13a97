"""Wins, losses, boosters, Rescue and relaxed play."""

import pytest

from game.rules.errors import IllegalMoveError
from game.rules.trail.play import begin
from tests.rules.trail.levels import MODE, attempt, kinds, level, played, quietly, tokens


def test_a_swap_costs_a_move_and_a_refused_one_does_not():
    start = attempt("A A B A")
    with pytest.raises(IllegalMoveError):
        played(start, "b1-c1")
    after, _ = played(start, "d1-c1")
    assert (after.moves_left, after.moves) == (19, 1)


def test_the_win_is_checked_before_chocolate_and_fuses():
    board = "A A B A D!1 c D"
    won, recording = quietly(attempt(board, "red 3")._replace(moves_left=1), "d1-c1")
    assert (won.outcome, kinds(recording)) == ("won", ["Swapped", "Wave", "Won"])
    lost, recording = quietly(attempt(board, "red 4"), "d1-c1")
    assert (lost.outcome, kinds(recording)) == ("bombed", ["Swapped", "Wave", "spread", "burn"])


def out_of_moves(board="A A B A"):
    return quietly(attempt(board)._replace(moves_left=1), "d1-c1")[0]


def bombed():
    return quietly(attempt("A A B A D!1 D!3+L C!9"), "d1-c1")[0]


def won():
    return played(attempt("A A B A", "red 3"), "d1-c1")[0]


@pytest.mark.parametrize(
    ("end", "outcome"), [(out_of_moves, "out of moves"), (bombed, "bombed"), (won, "won")]
)
@pytest.mark.parametrize("move", ["i1-h1", "hammer a1", "free a1-b1", "shuffle"])
def test_nothing_is_played_once_a_level_is_over(end, outcome, move):
    state = end()
    assert (state.outcome, MODE.legal_moves(state)) == (outcome, [])
    assert bool(state.stars) == (outcome == "won")
    with pytest.raises(IllegalMoveError, match="over"):
        played(state, move)


def test_a_rescue_gives_five_moves_on_the_same_board():
    lost = out_of_moves("A A B A D!3")
    after, recording = played(lost, "rescue")
    assert (after.outcome, after.moves_left, kinds(recording)) == ("playing", 5, ["Rescued"])
    assert (after.board, after.score, after.wanted) == (lost.board, lost.score, lost.wanted)


def test_a_rescue_after_a_bomb_rearms_the_short_fuses():
    after, _ = played(bombed(), "rescue")
    assert (after.outcome, after.moves_left) == ("playing", 24)
    assert tokens(after.board)[4:7] == ["D!5", "D!5+L", "C!8"]


def test_a_bomb_on_the_last_move_is_rescued_from_both():
    lost = out_of_moves("A A B A D!1")
    after, _ = played(lost, "rescue")
    assert (lost.outcome, after.outcome, after.moves_left) == ("bombed", "playing", 5)


def test_a_rescue_shuffles_a_board_that_was_left_dead():
    start = begin(1, level("A A B A"), 0)._replace(moves_left=1)
    ends = (played(start._replace(dice=dice), "d1-c1") for dice in range(20))
    lost = next(end for end, _ in ends if len(set(tokens(end.board))) == 4)
    after, recording = played(lost, "rescue")
    assert (after.outcome, kinds(recording)) == ("playing", ["Rescued", "Shuffled"])


def test_a_rescue_is_offered_once_and_only_after_a_loss():
    rescued, _ = played(out_of_moves(), "rescue")
    lost_again, _ = played(rescued._replace(moves_left=1), "i1-h1")
    assert lost_again.outcome == "out of moves"
    for state in (attempt("A A B A"), won(), rescued, lost_again):
        assert not state.can_be_rescued
        with pytest.raises(IllegalMoveError, match="once"):
            played(state, "rescue")


def test_a_rescued_win_is_a_win():
    start = attempt("A A B A", "yellow 3", stars="1 2")._replace(moves_left=1)
    rescued, _ = played(quietly(start, "d1-c1")[0], "rescue")
    after, _ = played(rescued, "i1-h1")
    assert (after.outcome, after.stars) == ("won", 3)


@pytest.mark.parametrize(
    ("score", "stars"), [(0, 1), (999, 1), (1000, 2), (1999, 2), (2000, 3), (10**6, 3)]
)
def test_any_win_is_a_star_and_each_bar_adds_one(score, stars):
    assert won()._replace(score=score).stars == stars


@pytest.mark.parametrize("move", ["hammer a1", "free b1-c1", "shuffle"])
def test_a_booster_costs_no_move_and_no_time(move):
    after, recording = played(attempt("A A B . c D D!1")._replace(moves_left=1), move)
    assert (after.outcome, after.moves_left, after.moves) == ("playing", 1, 0)
    assert {"spread", "burn"}.isdisjoint(kinds(recording))


@pytest.mark.parametrize("move", ["hammer c1", "hammer d1", "free a1-b1", "free e1-f1"])
def test_a_booster_that_would_do_nothing_is_refused(move):
    with pytest.raises(IllegalMoveError, match="do nothing"):
        played(attempt("A+J A o i s s / B C D C B C"), move)


@pytest.mark.parametrize(("piece", "left"), [("A+L", "A"), ("f2", "f1")])
def test_a_booster_that_scores_nothing_may_still_do_something(piece, left):
    after, _ = played(attempt(piece), "hammer a1")
    assert (tokens(after.board)[0], after.score) == (left, 0)


def test_a_hammered_candy_counts_even_if_its_twin_arrives():
    start = attempt("A")
    ends = [played(start._replace(dice=dice), "hammer a1")[0] for dice in range(20)]
    assert {end.score for end in ends if end.board == start.board} == {60}


def test_a_booster_can_win():
    after, recording = played(attempt("A+J", "jelly"), "hammer a1")
    assert (after.outcome, kinds(recording)[:3]) == ("won", ["Wave", "Won", "rush"])


def test_a_board_with_no_legal_arrangement_ends_the_attempt():
    assert begin(1, level("A B C"), 0).outcome == "stuck"
    after, _ = quietly(begin(1, level("A A B A c"), 0), "d1-c1")
    assert (after.outcome, MODE.legal_moves(after)) == ("stuck", [])


def test_relaxed_play_has_no_move_limit():
    state = attempt("A A B A", is_relaxed=True)
    for _ in range(25):
        state, _ = played(state, MODE.hint(state))
    assert (state.outcome, state.moves) == ("playing", 25)


def test_relaxed_play_has_no_fuses():
    state = attempt("A A B A D!1 C!1+L", is_relaxed=True, countdown_bombs="50% up to 9")
    assert tokens(state.board)[4:6] == ["D", "C+L"]
    for _ in range(10):
        state, _ = played(state, MODE.hint(state))
        assert "!" not in str(state.board)


def test_a_relaxed_win_converts_no_moves_and_is_one_star():
    start = attempt("A A B A . D|", "red 3", is_relaxed=True, stars="1 2")
    after, recording = quietly(start, "d1-c1")
    assert kinds(recording) == ["Swapped", "Wave", "Won", "Wave"]
    assert (after.score, after.stars) == (180 + 560, 1)
