"""Sliding gravity, dispensers, portals, belts and the cake, in pictures."""

import pickle
from collections import Counter

import pytest

from game.progress.game import Game
from game.rules.candy.advice import advise
from game.rules.candy.mode import MODE
from game.rules.candy.text import parse_candy_board
from game.rules.errors import IllegalMoveError, MalformedError
from game.rules.match3.paths import paths_of
from game.rules.match3.recording import Wave
from game.rules.match3.swaps import parse_swap
from game.rules.notation import parse_cell
from game.tools.bots import BOTS, dice_for
from tests.rules.candy.pictures import drawn, names, step, waves
from tests.rules.trail.levels import MODE as TRAIL
from tests.rules.trail.levels import attempt, kinds, played


def after(picture, move=None, refill="", gravity="slide"):
    """The board, once the oracle has passed every step towards it."""
    waves(picture, move, refill, gravity=gravity)
    return step(picture, move, refill, gravity=gravity)["board"]


@pytest.mark.parametrize(
    ("picture", "move", "refill", "expected"),
    [
        pytest.param("B C D / o o o / A A A", None, "", "B C D / o o o / _ _ _", id="sealed"),
        pytest.param("B C / o D / _ E", None, "A", "B A / o C / D E", id="round a block"),
        pytest.param("A+L B / _ C", None, "D", "A+L D / B C", id="a lock is no source"),
        pytest.param(". B / _ C / . D / _ E", None, "AF", ". B / F C / . D / A E", id="holes"),
        pytest.param("B A / _ C", None, "D", "D A / B C", id="straight before diagonal"),
        pytest.param("B / o / _+V / _", None, "CD", "B / o / D+V / C", id="dispenser"),
        pytest.param("B / _+V", None, "C", "B / C+V", id="nothing falls through a dispenser"),
        pytest.param("o o / A A / _ _", None, "", "o o / _ _ / A A", id="given in mid-air"),
        pytest.param("B / f1 / _ / _", "hammer a2", "CDE", "E / D / C / B", id="a dam breaks"),
        pytest.param("o o o / _+JJ B A-", "hammer c2", "", "o o o / _+J _ _", id="a beam peels"),
        pytest.param("o o / _+J f1", "hammer a2", "", "o o / _ f1", id="an empty cell breaks none"),
        pytest.param("o o o o / A A _ A", None, "", "o o o o / A A _ A", id="no run crosses"),
    ],
)
def test_sliding_gravity(picture, move, refill, expected):
    assert after(picture, move, refill) == expected


def test_a_fall_with_no_hit_scores_nothing_and_does_not_count_as_a_wave_of_the_cascade():
    pour, match = waves("o o o / A _ _ / _ A A", gravity="slide")
    assert (pour.number, pour.points, match.number, match.points) == (0, 0, 1, 180)


def test_nothing_swaps_with_an_empty_cell():
    with pytest.raises(IllegalMoveError, match="b2 is empty"):
        step("o o / A _", "free a2-b2", gravity="slide")


def test_a_path_gives_each_cell_on_the_way():
    (wave,) = waves("o B / o C / _ o / _ o", refill="DE", gravity="slide")
    assert [f"{hop.origin}>{hop.landing}" for hop in paths_of(wave)[parse_cell("a3")]] == [
        "b1>b2",
        "b2>a3",
    ]


def test_a_slide_is_not_mistaken_for_a_fall_through_a_blocked_portal():
    (wave,) = waves("B _+O1 / f1+I1 _", refill="CD", gravity="slide")
    assert [f"{hop.origin}>{hop.landing}" for hop in paths_of(wave)[1, 1]] == ["a1>b2"]


def test_neither_side_is_favoured_over_a_game():
    rows = ["? ? ? ? ? ? ?"] * 7
    # The middle column is fed only from its sides, as it would be under a block.
    rows[1] = "? ? ? ?+I1 ? ? ?"
    text = " / ".join([*(f"{row} . ." for row in rows), ". . . . . . . . ?+O1"])
    sides = Counter()
    game, dice = Game.start(MODE, 1, {"board": text, "gravity": "slide"}), dice_for(1)
    for _ in range(1200):
        game, recording = game.play(BOTS["random"](game, dice))
        for wave in (one for one in recording if isinstance(one, Wave)):
            slides = [(a, b) for a, b in wave.legs if a and abs(a.column - b.column) == 1]
            sides.update(origin.column for origin, _ in slides[:1])
    assert sides.total() > 600
    assert 0.45 < sides[2] / (sides[2] + sides[4]) < 0.55


@pytest.mark.parametrize("gravity", ["plain", "slide"])
def test_a_portal_passes_pieces_on_and_an_ingredient_is_collected_only_beyond_it(gravity):
    picture = "B . C+O1 / i+I1 . D"
    assert after(picture, gravity=gravity) == picture
    assert after(picture, "hammer c2", "E", gravity) == "E . i+O1 / B+I1 . C"
    assert after("E . i+O1 / B+I1 . C", "hammer c2", "AD", gravity) == "D . E+O1 / A+I1 . B"


def test_no_piece_slides_where_a_portal_would_bring_it_round_for_ever():
    assert after("o _+O1 / A+I1 o") == "o A+O1 / _+I1 o"


@pytest.mark.parametrize("gravity", ["plain", "slide"])
def test_a_belt_carries_after_a_swap_and_leaves_its_jelly(gravity):
    picture = "A A B A / C+J+BE D+BE E+BE F+BE"
    carried = "D C B B / F+J+BE C+BE D+BE E+BE"
    assert after(picture, "d1-c1", "DCB", gravity) == carried
    assert after(picture, "hammer a1", "D", gravity) == picture.replace("A", "D", 1)


def test_a_closed_belt_goes_round():
    picture = "A A B A / C+BE D+BS . . / F+BN E+BW . ."
    assert after(picture, "d1-c1", "DAB") == "D A B B / F+BE C+BS . . / E+BN D+BW . ."


def test_what_a_belt_lines_up_clears_before_chocolate_spreads_and_holds_it_back():
    picture = "A A B A . B c / . . . . . B D / . . . . B+BE C+BE E+BE"
    report = step(picture, "d1-c1", "CDEFAF")
    assert [wave["removed"] for wave in report["waves"]] == [3, 4]
    assert "c" not in report["board"]


def test_chocolate_never_grows_onto_a_belt():
    assert after("A A B A . C+BE D+BE / . . . . . c .", "d1-c1", "CDE").count("c") == 1


def test_a_bomb_that_arrives_on_a_belt_does_not_burn_on_that_move():
    start = attempt("A+BE A+BE B+BE A+BE", countdown_bombs="50% up to 1", fuse=7)
    ends = [played(start._replace(dice=dice), "d1-c1")[0] for dice in range(20)]
    fuses = {piece.token[2:] for end in ends for piece in end.board.pieces.values()}
    assert fuses == {"", "7"}


def test_the_hint_finds_a_win_that_the_belt_makes():
    state = attempt("A A C A . B+J . / . . . . . B . / . . . . B+BE C+BE E+BE", goals="jelly")
    end, recording = played(state, TRAIL.hint(state))
    assert end.outcome == "won"
    assert kinds(recording).index("Conveyed") < kinds(recording).index("Won")


def test_advice_prefers_the_swap_after_which_the_belt_makes_a_match():
    picture = "C C B C / . . . B / . . B+BE E+BE / . . . . / A A D A"
    assert advise(parse_candy_board(picture)) == parse_swap("d1-c1")
    assert advise(parse_candy_board(picture.replace("+BE", ""))) == parse_swap("d5-c5")


def test_advice_prefers_to_break_a_dam():
    picture = "A A B A . . . . . / f1 o o o . C C D C / {} o o o . f1 o o o"
    assert advise(parse_candy_board(picture.format("_"), True)) == parse_swap("d1-c1")
    assert advise(parse_candy_board(picture.format("o"), True)) == parse_swap("i2-h2")


def test_a_match_beside_the_cake_takes_a_slice_from_each_cell_that_it_touches():
    assert after("A A A / k2 k1 o / k2 k2 o", refill="BCD") == "B C D / k1 k0 o / k2 k2 o"


def test_a_cell_of_cake_loses_one_slice_a_wave_and_none_to_a_candy_cleared_by_a_hit():
    wave = waves("A A A / A k2 k2 / A k2 k2")[0]
    assert [(str(cell), cake.slices) for cell, cake in sorted(wave.changed.items())] == [
        ("b2", 1),
        ("c2", 1),
        ("b3", 1),
    ]
    assert after("B k2 k2 / C k2 k2", "hammer a1", "D") == "D k2 k2 / C k2 k2"


def test_the_last_slice_hits_every_cell_once():
    wave = waves("k0 k0 f2 A+JJ k2 k2 / k0 k1 i B+L k2 k2 / o o C o o o", "hammer b2")[0]
    assert names(wave.removed) == "a1 b1 d1 a2 b2 c3"
    assert " ".join(wave.changed[cell].token for cell in sorted(wave.changed)) == "f1 k1 k1 B k1 k1"
    assert (names(wave.peeled), wave.points) == ("d1", 360)


def test_a_cake_goal_counts_each_slice_once():
    state = attempt("k1 k0 / k0 k2", goals="cake")
    left = [state.wanted["cake"]]
    for cell in ("b2", "a1", "b2"):
        state, _ = played(state, f"hammer {cell}")
        left.append(state.wanted["cake"])
    assert (left, state.outcome) == ([3, 2, 1, 0], "won")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A+O1 / B+I1", "the portal on a2 leads back to itself"),
        ("A+O1 B+O2 / C+I2 D+I1", "leads back to itself"),
        ("A+I1+O1", "the portal on a1 leads back to itself"),
        ("A+I1 B", "the portal on a1 needs exactly one +I1 and one +O1"),
        ("A+I2 B+O2 C+O2", "needs exactly one +I2 and one +O2"),
        ("A+V+O1 B+I1", "a1 is 'A+V+O1': a cell has one belt, one way in and one way out"),
        ("A+BE B", "the belt on a1 is joined to no other cell"),
        ("A+BE B+BW", "the belt runs into itself at a1"),
        ("A+BE B+BS C+BW / D E+BS F", "two belts run into b1"),
        ("A+BE f1+BE", "nothing fixed can stand on the belt at b1"),
        ("A+L+BE B+BE", "nothing fixed can stand on the belt at a1"),
        ("A+BE .+BE", "a hole holds nothing"),
        ("k2 k2 / A B", "the cake on a1 is not a whole 2x2 block"),
        ("k2 k2 k2 / k2 k2 k2", "the cake on c1 is not a whole 2x2 block"),
        ("k0 k0 / k0 k0", "the cake on a1 has no slices"),
        ("A _", "b1 is '_', which needs sliding gravity"),
        ("A B+V", "the dispenser on b1 needs sliding gravity"),
    ],
)
def test_a_board_that_cannot_work_is_refused_with_the_cause(text, cause):
    with pytest.raises(MalformedError) as refusal:
        step(text)
    assert cause in str(refusal.value)


def test_an_empty_cell_is_still_one_in_another_process():
    board = parse_candy_board(drawn("o / _"), slides=True)
    assert pickle.loads(pickle.dumps(board)).pieces[1, 0] is board.pieces[1, 0]
