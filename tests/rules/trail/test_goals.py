import pytest

from game.rules.trail.play import begin
from tests.rules.trail.levels import attempt, kinds, level, played, quietly


@pytest.mark.parametrize(
    ("board", "move", "goal", "earned"),
    [
        ("A A B A", "d1-c1", "score", 180),
        ("A A B A", "d1-c1", "red", 3),
        ("A A B A", "d1-c1", "orange", 0),
        ("A- B C D", "hammer a1", "orange", 1),
        ("A- B C D", "hammer a1", "green", 1),
        ("A- B C D", "hammer a1", "blue", 1),
        ("A- B C D", "hammer a1", "purple", 1),
        ("A- B C D", "hammer a1", "yellow", 3),
        ("A!9 A+L B A", "d1-c1", "red", 2),
        ("A A B A / C D A C", "c2-c1", "red", 4),
        ("A+J A+JJ B A+J", "d1-c1", "jelly", 2),
        ("A A+L+J B A", "d1-c1", "jelly", 0),
        ("A A B+J A / C D A C", "c2-c1", "jelly", 1),
        ("A A B A / c c . c", "d1-c1", "chocolate", 2),
        ("A A B A / f1 f3 f2 f1", "d1-c1", "frosting", 3),
        ("A+L A+L B A", "d1-c1", "locks", 2),
        ("s A A B A", "e1-d1", "swirls", 1),
        ("A- s+L", "hammer a1", "swirls", 0),
        ("e A A B A", "e1-d1", "eggs", 1),
        ("A A B A / C D A C", "c2-c1", "striped", 1),
        ("A- B", "hammer a1", "striped", 0),
        ("A B A A / C A D C / D A C D", "a1-b1", "wrapped", 1),
        ("A A B / A C A", "c2-b2", "fish", 1),
        ("A A B A A / C D A C D", "c2-c1", "colour bombs", 1),
        ("A A B A A / C D A C D", "c2-c1", "striped", 0),
    ],
)
def test_a_goal_counts_what_the_wave_achieved(board, move, goal, earned):
    after, _ = quietly(attempt(board, f"{goal} 500"), move)
    assert after.wanted == {goal: 500 - earned}


def test_a_wrapped_counts_once_for_its_colour():
    after, _ = quietly(attempt("F#", "yellow 9"), "hammer a1", waves=2)
    assert after.wanted == {"yellow": 8}


def test_an_ingredient_counts_when_it_is_collected():
    after, _ = quietly(attempt("i i / A B", "ingredients"), "hammer a2", waves=2)
    assert (after.wanted, after.score) == ({"ingredients": 1}, 60 + 120)


def test_hatched_specials_do_not_count_as_made():
    start = attempt("A- e e e e e e", "striped 9")
    hatched = 0
    for dice in range(20):
        after, recording = played(start._replace(dice=dice), "hammer a1")
        if kinds(recording) == ["Wave"]:
            hatched += sum(piece.kind == "striped" for piece in recording[0].changed.values())
            assert after.wanted == {"striped": 9}
    assert hatched


def test_a_goal_with_no_number_is_all_that_the_board_starts_with():
    board = "A+JJ c+J f3 f1 / s+L s i e / B+L C D c"
    assert level(board, goals="jelly, frosting, chocolate, locks").goals == {
        "jelly": 3,
        "frosting": 4,
        "chocolate": 2,
        "locks": 2,
    }
    assert list(level(board, goals="swirls, eggs, ingredients").goals.values()) == [2, 1, 1]


def test_winning_is_meeting_every_goal():
    first, _ = quietly(attempt("A A B A", "red 2, yellow 3"), "d1-c1")
    assert (first.wanted, first.outcome, first.stars) == ({"red": 0, "yellow": 3}, "playing", 0)
    assert played(first, "i1-h1")[0].outcome == "won"


@pytest.mark.parametrize(("points", "outcome"), [(180, "won"), (181, "playing")])
def test_a_score_goal_is_met_on_the_point(points, outcome):
    assert quietly(attempt("A A B A", f"score {points}"), "d1-c1")[0].outcome == outcome


def test_what_a_deal_clears_as_it_settles_is_not_asked_for_again():
    start = begin(1, level("A+J A+J A+J . F+J F E F", goals="jelly"), seed=0)
    assert start.wanted == {"jelly": sum(start.board.jelly.values())} == {"jelly": 1}
    assert start.moves_left == 20
