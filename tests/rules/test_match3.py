from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.cascade import MODE
from game.rules.dice import Dice
from game.rules.errors import IllegalMoveError, MalformedError
from game.rules.match3.board import parse_board
from game.rules.match3.matching import find_matches
from game.rules.match3.recording import Shuffled
from game.rules.match3.shuffling import shuffle
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import best_swap, legal_swaps
from game.rules.mode import StepRequest
from tests.games import DEAD_END, DEAD_END_MOVE, LONG_CHAIN, LONG_CHAIN_SEED
from tests.rules import reference
from tests.rules.oracles import ORACLES


def step(board, move=None, refill=""):
    return MODE.step(StepRequest(board, move, refill))


@st.composite
def boards(draw):
    width, height = draw(st.integers(1, 12)), draw(st.integers(1, 12))
    letters = st.sampled_from("ABCDEF"[: draw(st.integers(2, 6))])
    row = st.lists(letters, min_size=width, max_size=width).map(" ".join)
    return parse_board("/".join(draw(st.lists(row, min_size=height, max_size=height))))


@settings(max_examples=300)
@given(boards())
def test_matches_and_moves_agree_with_the_reference(board):
    cells = [cell for match in find_matches(board) for cell in match.cells]
    assert sorted(cells) == sorted(reference.matched(board.pieces))
    assert legal_swaps(board) == reference.legal_swaps(board.pieces)
    assert parse_board(str(board)) == board


def test_a_row_clears_and_the_columns_fall():
    after = "D C E / B D C / C B D"
    assert step("B D C / C B D / A A A", refill="DCE") == {
        "score": 180,
        "board": after,
        "moves": [],
        "waves": [{"removed": 3, "points": 180, "made": {}, "board": after}],
    }


def test_refills_go_column_by_column_lowest_first():
    assert step("A B / A B / A B", refill="CDEFCD")["board"] == "E D / D C / C F"


def test_a_shared_cell_counts_once():
    cross = """B A C
               A A A
               C A B"""
    assert step(cross, refill="DEFDE")["score"] == 5 * 60


def test_later_waves_are_worth_more():
    waves = step("A A A / B C D", refill="EEEFFFABC")["waves"]
    assert [wave["points"] for wave in waves] == [180, 360, 540]


def test_a_square_is_no_match():
    assert step("A A B / A A C")["waves"] == []


def test_runs_do_not_wrap_round_the_widest_board():
    assert step("B C B C B C B C B C A A / A D E D E D E D E D E D")["waves"] == []


@pytest.mark.parametrize(
    ("board", "sizes"),
    [("A A A / A A A", [3, 3]), ("A A A / A B C / A C B", [5]), ("A A A B A A A", [3, 3])],
)
def test_only_crossing_runs_form_one_match(board, sizes):
    assert [len(match.cells) for match in find_matches(parse_board(board))] == sizes


@pytest.mark.parametrize("move", ["c1-d1", "d1-c1", " C1 - D1 "])
def test_a_swap_works_from_either_end(move):
    assert step("A A B A", move, refill="CDE")["board"] == "C D E B"


def test_moves_are_listed_once_in_reading_order():
    assert step("A B A A / B A B B")["moves"] == ["a1-b1", "b1-b2", "a2-b2"]


def test_a_hint_is_the_biggest_clear_and_starts_from_the_gem_that_completes_it():
    assert str(best_swap(parse_board("A A B A A / C D A C D / E E F E C"))) == "c2-c1"


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("a1-b1", "a1-b1: the swap makes no match"),
        ("b1-c1", "b1-c1: the swap makes no match"),
        ("a1-c1", "a1-c1: the cells are not neighbours"),
        ("a1-a1", "a1-a1: the cells are not neighbours"),
        ("d1-e1", "d1-e1: e1 is off the board"),
    ],
)
def test_an_illegal_swap_names_its_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        step("A A B A", move)


@pytest.mark.parametrize(
    "text",
    ["A B/C D", "A B\nC D\n", "\ufeffA B\r\nC D\r\n", "\n A\tB \n\n C  D /", "A\u00a0B / C D"],
)
def test_a_board_reads_the_same_however_it_is_spaced(text):
    assert str(parse_board(text)) == "A B / C D"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["  "], "the board is empty"),
        (["A B / C"], "row 2 is 1 wide, but row 1 is 2 wide"),
        (["A B / C G"], "b2 is 'G'"),
        (["A- B"], "a1 is 'A-'"),
        (["A \x1b[2J"], r"b1 is '\?\[2J'"),
        (["A " * 13], "row 1 has 13 cells; the limit is 12"),
        (["A /" * 13], "13 rows; the limit is 12"),
        (["A" * 5000], "5000 characters; the limit is 4096"),
        (["A B", "a1"], "'a1' is not a swap"),
        (["A B", "a0-a1"], "'a0' is not a cell name"),
        (["A B", None, "AZ"], "refill 2 is 'Z'"),
    ],
)
def test_malformed_text_names_its_cause_and_place(arguments, cause):
    with pytest.raises(MalformedError, match=cause):
        step(*arguments)


def test_the_longest_chain_is_remembered():
    state, _ = MODE.apply(MODE.start(LONG_CHAIN_SEED, {}), LONG_CHAIN)
    assert (state.best_chain, state.moves, state.score) == (7, 1, 5940)
    assert MODE.apply(state, MODE.hint(state))[0].best_chain == 7


def test_a_dead_board_is_shuffled_with_the_same_gems():
    state, recording = MODE.apply(DEAD_END.state, DEAD_END_MOVE)
    dead, shuffled = recording[-2].board, recording[-1]
    assert isinstance(shuffled, Shuffled)
    assert Counter(dead.pieces.values()) == Counter(state.board.pieces.values())
    ORACLES["cascade"].follow_step(dead.pieces, shuffled)
    ORACLES["cascade"].check_at_rest(state)


def test_gems_that_no_order_can_make_playable_are_recoloured():
    board = parse_board("A B C / D E F / A B C")
    shuffled = shuffle(board, Supply(Dice(1), 6))
    grid = ORACLES["cascade"].follow_step(board.pieces, shuffled)
    assert shuffled.recoloured
    assert reference.legal_swaps(grid)
    assert not reference.matched(grid)
