from collections import Counter

import pytest

from game.rules.trail.play import begin
from tests.rules.trail.levels import MODE, attempt, level, open_board, played, tokens, waves_in


def waves_of(sample, seed, moves=15):
    state = begin(1, sample, seed)
    while state.outcome == "playing" and state.moves < moves:
        state, recording = played(state, MODE.legal_moves(state)[-1])
        yield from waves_in(recording)


@pytest.mark.parametrize(
    ("field", "kind"), [("swirls", "swirl"), ("eggs", "egg"), ("countdown_bombs", "countdown")]
)
def test_an_obstacle_arrives_up_to_its_limit(field, kind):
    sample = level(open_board(6, 6), fuse=50, **{field: "50% up to 3"})
    boards = (wave.board.pieces.values() for wave in waves_of(sample, 0))
    assert max(sum(piece.kind == kind for piece in pieces) for pieces in boards) == 3


def test_an_obstacle_arrives_at_its_rate():
    start = attempt("A", swirls="20% up to 1")
    ends = (
        MODE.apply(start._replace(dice=dice), MODE.parse_move("hammer a1")) for dice in range(600)
    )
    assert sum(tokens(end.board)[0] == "s" for end, _ in ends) == pytest.approx(120, abs=30)


@pytest.mark.parametrize("colours", [4, 5, 6])
def test_a_level_deals_and_refills_in_its_own_colours(colours):
    sample = level(open_board(), colours=colours)
    arrived = {piece.token for wave in waves_of(sample, 0) for piece in wave.arrivals.values()}
    assert arrived == set(tokens(begin(1, sample, 0).board)) == set("ABCDEF"[:colours])


def test_a_fuse_does_not_burn_on_the_move_it_arrives_even_if_it_then_falls():
    start = begin(1, level(open_board(), countdown_bombs="50% up to 9", fuse=7), 0)
    fell = 0
    for dice in range(30):
        state, recording = played(start._replace(dice=dice), MODE.hint(start))
        assert {token[1:] for token in tokens(state.board) if "!" in token} <= {"!7"}
        landed = (wave.board.pieces[cell] for wave in waves_in(recording) for cell in wave.falls)
        fell += any(piece.kind == "countdown" for piece in landed)
    assert fell


def test_a_fuse_burns_from_the_move_after_it_arrived():
    start = attempt("A", countdown_bombs="50% up to 1", fuse=7)
    ends = (played(start._replace(dice=dice), "hammer a1")[0] for dice in range(20))
    armed = next(end for end in ends if "!7" in str(end.board))
    assert tokens(played(armed, "f1-e1")[0].board)[0][1:] == "!6"


@pytest.mark.parametrize("seed", range(3))
def test_ingredients_come_two_at_a_time_by_their_columns_until_the_goal_has_enough(seed):
    board = "? . ? i ? ? / " + open_board(6, 2)
    state = begin(1, level(board, goals="ingredients 6", ingredient_columns="b e"), seed)
    doors, most = Counter(), 0
    for turn in range(300):
        # Only stirring at first, so that a second one has time to come.
        held = [cell for cell, piece in state.board.pieces.items() if piece.token == "i"]
        targets = ["b2", "e1"] if turn % 8 or not held else [f"{str(held[-1])[0]}3"]
        targets = [name for name in targets if name not in map(str, held)] or ["b3"]
        state, recording = played(state, f"hammer {targets[turn % len(targets)]}")
        for wave in waves_in(recording):
            doors.update(str(cell) for cell, piece in wave.arrivals.items() if piece.token == "i")
            most = max(most, tokens(wave.board).count("i"))
        if state.outcome != "playing":
            break
    assert (state.outcome, most, doors.total()) == ("won", 2, 5)
    assert set(doors) <= {"b2", "e1"}


def test_a_first_ingredient_comes_with_the_first_refill_of_its_column():
    start = attempt("A B / C D", "ingredients 1", ingredient_columns="b")
    assert "i" not in tokens(played(start, "hammer a2")[0].board)
    assert tokens(played(start, "hammer b2")[0].board)[1] == "i"


def test_a_locked_ingredient_counts_towards_the_two():
    start = attempt("A i+L i / B C D", "ingredients 9", ingredient_columns="a")
    for dice in range(20):
        assert str(played(start._replace(dice=dice), "hammer a1")[0].board).count("i") == 2
