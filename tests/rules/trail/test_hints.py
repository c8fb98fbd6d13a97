"""A hint takes a win that is there to be seen, and knows nothing of what is to come."""

import pytest

from game.tools.bots import BOTS, play_out
from tests.games import hinted, on_archived_level
from tests.rules.trail.levels import MODE, attempt


def along_the_hints(level, seed):
    game = on_archived_level(level, seed)
    while not game.is_over:
        yield game.state
        game = hinted(game)


def always_wins(state, swap):
    futures = (MODE.apply(state._replace(dice=10**9 + n), swap)[0] for n in range(40))
    return all(future.outcome == "won" for future in futures)


def test_the_hints_win_a_level_that_the_biggest_clear_loses_on_its_last_move():
    *_, last = along_the_hints(12, seed=1)
    assert always_wins(last, MODE.hint(last))


def test_the_bot_still_plays_the_biggest_clear():
    end = play_out(on_archived_level(12, seed=1), BOTS["lookahead"], 99).state
    assert (end.outcome, end.score) == ("out of moves", 16_740)


@pytest.mark.parametrize(
    ("level", "seed"), [(1, 13), (2, 12), (3, 15), (4, 10), (5, 6), (34, 1), (68, 1), (82, 1)]
)
def test_a_sure_win_is_not_passed_over(level, seed):
    *earlier, last = along_the_hints(level, seed)
    assert always_wins(last, MODE.hint(last))
    for state in earlier:
        assert not any(always_wins(state, swap) for swap in MODE.legal_moves(state))


def test_a_hint_is_the_same_whatever_is_to_come():
    for state in along_the_hints(12, seed=1):
        assert {MODE.hint(state._replace(dice=dice)) for dice in range(3)} == {MODE.hint(state)}


def test_a_cascade_of_pieces_in_sight_counts():
    """Clearing the Bs drops an A into line. Four Cs would clear more."""
    state = attempt("E A D . C . / B D E . C . / D B D . D C / A B A . C .", "red 3")
    assert str(MODE.hint(state)) == "a2-b2"


@pytest.mark.parametrize(("row", "hint"), [("A- B| / C+J D", "b1-a1"), ("A- B| / C D+J", "a1-b1")])
def test_two_specials_are_swapped_the_way_round_that_wins(row, hint):
    assert str(MODE.hint(attempt(row, "jelly"))) == hint
