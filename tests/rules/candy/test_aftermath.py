"""After a move: chocolate spreads, fuses burn, and a dead board is shuffled."""

from collections import Counter

import pytest

from game.rules.candy.mode import MODE, CandyState
from game.rules.candy.text import parse_candy_board
from game.rules.errors import IllegalMoveError
from game.rules.match3.recording import Shuffled
from tests.rules.candy.oracle import check_at_rest, follow_recording
from tests.rules.candy.pictures import step


def after_a_move(others, seed=0):
    """What becomes of `others` when three candies are matched well away from them."""
    board = step(f"A A B A . {others}", "d1-c1", "CDE", seed)["board"]
    return board.removeprefix("C D E B . ")


def applied(text, move, seed=0):
    state = CandyState(parse_candy_board(text), seed)
    after, recording = MODE.apply(state, MODE.parse_move(move))
    assert follow_recording(state.board, recording) == after.board
    return after, [getattr(one, "cause", type(one).__name__) for one in recording]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("c F F", "c c F"),
        ("o F F", "o c F"),
        ("o c F", "o c c"),
        ("c F+JJ", "c c+JJ"),
        ("c . F", "c . F"),
        ("F!9 F!2+L", "F!8 F!1+L"),
        ("F!9 c F", "F!8 c c"),
    ],
)
def test_a_move_lets_time_pass(before, after):
    assert after_a_move(before) == after


@pytest.mark.parametrize("piece", ["F-", "F#", "F>", "*", "F+L", "s", "e", "f1", "i+L"])
def test_chocolate_eats_only_plain_candies(piece):
    assert after_a_move(f"c {piece} o") == f"c {piece} o"


def test_only_one_block_spreads_and_any_of_them_may():
    found = {after_a_move("F c F . o F", seed) for seed in range(20)}
    assert found == {"c c F . o F", "F c c . o F", "F c F . o c"}


def test_breaking_any_chocolate_stops_all_of_it_and_the_fountains():
    report = step("c A A B A . c F o F", "e1-d1", "FCDE")
    assert (report["score"], report["board"]) == (240, "F C D E B . c F o F")


def test_chocolate_broken_in_a_later_wave_counts():
    report = step("A B A A F c . c F", "a1-b1", "EFF" + "ACDA")
    assert report["board"] == "B E A C D A . c F"


def test_chocolate_spreads_after_the_last_wave_and_scores_nothing():
    report = step("A A B A c", "d1-c1", "CDE")
    assert (report["waves"][0]["board"], report["board"]) == ("C D E B c", "C D E c c")
    assert report["score"] == 180


def test_moves_are_listed_after_the_spread():
    assert step("A A B A . F F E F c", "d1-c1", "CDE")["moves"] == []


def test_a_fuse_burns_once_however_many_waves_and_wherever_it_falls():
    report = step("F!5 . . . / A A B A", "d2-c2", "CDE")
    assert report["board"] == "C . . . / F!4 D E B"
    assert step("A A B A . F!5", "d1-c1", "CCC" + "DDD" + "CDE")["board"] == "C D E B . F!4"


def test_a_bomb_cleared_on_its_last_move_does_not_go_off():
    assert step("A!1 A B A . F F E F", "d1-c1", "CDE")["moves"] == ["h1-i1"]


def test_a_fuse_at_zero_ends_the_game():
    report = step("A A B A . F F E F!1", "d1-c1", "CDE")
    assert (report["board"], report["moves"]) == ("C D E B . F F E F!0", [])


@pytest.mark.parametrize("move", ["c1-d1", "hammer a1", "free a1-b1", "shuffle"])
def test_nothing_is_allowed_after_a_bomb(move):
    with pytest.raises(IllegalMoveError, match="gone off"):
        step("A A B A F!0", move)


@pytest.mark.parametrize("move", [None, "hammer a1", "free a1-b1"])
def test_time_stands_still_for_boosters_and_for_settling(move):
    assert step("A A A . c F F!1", move, "BCD")["board"].endswith(". c F F!1")


def test_the_order_is_waves_chocolate_fuses_shuffle():
    orders = {tuple(applied("A A B A . c F . F!5", "d1-c1", seed)[1]) for seed in range(8)}
    assert ("Swapped", "Wave", "spread", "burn", "Shuffled") in orders
    assert all(
        order[order.index("spread") - 1 :][:3] == ("Wave", "spread", "burn") for order in orders
    )


def test_step_never_shuffles_unasked():
    report = step("A A B A", "d1-c1", "CDE")
    assert (report["board"], report["moves"]) == ("C D E B", [])


def test_a_lost_board_is_not_shuffled():
    after, order = applied("A A B A . F!1", "d1-c1")
    assert (order[-1], MODE.legal_moves(after)) == ("burn", [])


@pytest.mark.parametrize("seed", range(5))
def test_a_shuffle_moves_only_loose_pieces_and_burns_nothing(seed):
    text = "A+J B c i / A!3 f2 B- o / C A+L s e / . A B+JJ A"
    after, order = applied(text, "shuffle", seed)
    before = parse_candy_board(text)
    assert order == ["Shuffled"]
    assert after.board.jelly == before.jelly
    assert Counter(after.board.pieces.values()) == Counter(before.pieces.values())
    for cell, piece in before.pieces.items():
        if piece.token in ("c", "i", "f2", "o", "A+L", "."):
            assert after.board.pieces[cell] == piece
    check_at_rest(after.board)


def test_a_board_that_no_shuffle_can_save_is_recoloured():
    state, _, (shuffled,) = MODE.opening(0, {"board": "A B!7 C D#"})
    assert shuffled.recoloured
    assert sorted(piece.token[1:] for piece in state.board.pieces.values()) == ["", "", "!7", "#"]
    assert MODE.legal_moves(state)


def among_swirls(*pieces):
    cells = ["s"] * 144
    cells[:: 143 // max(1, len(pieces) - 1)] = pieces
    return " / ".join(" ".join(cells[start : start + 12]) for start in range(0, 144, 12))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    "text",
    [
        among_swirls("A", "B", "C"),
        among_swirls("A", "A", "A"),
        among_swirls("A-", "B#"),
        among_swirls("*", "B"),
        ". e e+L / E . f2 / . e e / c c c / c E s / c s e / s . B / e+L f2 c",
    ],
    ids=["three colours", "one colour", "two specials", "a colour bomb", "crowded"],
)
def test_a_few_candies_among_many_obstacles_are_brought_together(text, seed):
    state, given, recording = MODE.opening(seed, {"board": text})
    assert [type(one) for one in recording] == [Shuffled]
    assert follow_recording(given, recording) == state.board
    assert MODE.legal_moves(state)


@pytest.mark.parametrize(
    "text", ["A", "A B C", "A B / C D", "c o / f1 .", "A B . C D", "s s e A B", "A+L B+L A+L A+L"]
)
def test_a_board_with_no_legal_arrangement_is_left_as_it_is(text):
    state = MODE.start(0, {"board": text})
    assert (str(state.board), MODE.legal_moves(state)) == (text, [])
    with pytest.raises(IllegalMoveError, match="no arrangement"):
        MODE.apply(state, MODE.parse_move("shuffle"))
