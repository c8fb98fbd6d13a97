import pytest

from game.rules.candy.mode import MODE
from game.rules.errors import IllegalMoveError, MalformedError
from tests.rules.candy.pictures import shows, step


@pytest.mark.parametrize(
    ("piece", "points", "after"),
    [
        ("A", 60, "F"),
        ("A+JJ", 60, "F+J"),
        ("A!1", 60, "F"),
        ("A+L", 0, "A"),
        ("A-+L", 0, "A-"),
        ("c", 60, "F"),
        ("f1", 60, "F"),
        ("f3", 0, "f2"),
        ("s", 60, "F"),
        ("o", 0, "o"),
        ("i", 0, "i"),
    ],
)
def test_a_hammer_hits_one_cell_and_is_always_a_wave(piece, points, after):
    board = f"{after} B / C D"
    assert step(f"{piece} B / C D", "hammer a1", "F")["waves"] == [
        {"removed": points // 60, "points": points, "made": {}, "board": board}
    ]


def test_a_hammered_candy_breaks_blocks_but_is_no_match():
    shows(
        """~ c  ~  =>  ~ _  ~
           s A  e  =>  s _  e
           ~ f2 ~  =>  ~ f1 ~""",
        "hammer b2",
    )


def test_a_hammer_fires_a_special():
    shows("""~ A- ~  =>  _ _ _""", "hammer b1")


def test_a_hammers_cascade_counts_from_the_second_wave():
    assert step("A B A", "hammer b1", "A" + "BCD")["score"] == 60 + 360


def test_a_free_swap_needs_no_match():
    assert step("A+J B / C s", "free a1-b1") == {
        "score": 0,
        "board": "B+J A / C s",
        "moves": [],
        "waves": [],
    }


def test_a_free_swap_matches_and_combines_as_any_swap_does():
    for board, move in (("A A ~ A / ~ ~ A ~", "c2-c1"), ("A- F# ~ / ~ ~ ~", "a1-b1")):
        assert step(board, f"free {move}") == step(board, move)


def test_a_free_swap_does_not_fire_a_colour_bomb_at_a_swirl():
    assert step("* s A", "free a1-b1")["board"] == "s * A"


def test_a_free_swap_can_take_an_ingredient_home():
    report = step("i / A", "free a1-a2", "B")
    assert (report["score"], report["board"]) == (60, "B / A")


def test_a_shuffle_leaves_the_same_pieces_with_a_move_and_no_match():
    report = step("A A B / C C A / B B C", "shuffle")
    assert sorted(report["board"].replace("/", "").split()) == list("AAABBBCCC")
    assert (report["score"], report["waves"]) == (0, [])
    assert report["moves"]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("hammer e1", "e1 is off the board"),
        ("hammer b2", "b2 is off the board"),
        ("free c1-d1", "d1 is off the board"),
        ("free a1-c1", "not neighbours"),
        ("free a1-a1", "not neighbours"),
        ("b1-a2", "not neighbours"),
        ("a1-b1", "no match"),
    ],
)
def test_an_illegal_move_names_its_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        step("A B C / D . E", move)


@pytest.mark.parametrize("text", ["a1-b1", "hammer b2", "free l12-k12", "shuffle"])
def test_move_text_round_trips(text):
    assert str(MODE.parse_move(text)) == text
    assert MODE.parse_move(f"  {text.upper()} ") == MODE.parse_move(text)


@pytest.mark.parametrize(
    "text",
    ["", "a1", "hammer", "hammer 2b", "hammer a1 b1", "free", "free a1", "shuffle a1", "a1-b1-c1"],
)
def test_malformed_moves_are_refused(text):
    with pytest.raises(MalformedError):
        MODE.parse_move(text)
