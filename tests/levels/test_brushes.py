"""Each brush, as a board before and after a stroke."""

import pytest

from game.levels.brushes import BRUSHES, open_portals, painted
from game.levels.draft import Draft
from game.rules.errors import RefusedError
from game.rules.notation import parse_cell
from tests.rules.trail.levels import level_text, open_board


def draft(board, **fields):
    return Draft.from_text(level_text(board, **{"gravity": "slide"} | fields))


def stroked(before, brush, strokes, is_mirrored=False):
    """Commas part the strokes."""
    for stroke in strokes.split(","):
        before = painted(before, brush, [*map(parse_cell, stroke.split())], is_mirrored)
    return before


def picture(made):
    rows = made.text.partition("board:\n")[2].splitlines()
    return " / ".join(" ".join(row.split()) for row in rows)


# What a tap leaves on a cell that is left to chance.
TAPS = {
    **{token: token for token in (*".cosie_*?ABCDEF", "f1", "f2", "f3", "?-", "?|", "?#", "?>")},
    **{suffix: f"?{suffix}" for suffix in ("+J", "+JJ", "+L", "+V")},
    "": "?",
    "?!": "?!10",
    "+I": "?+I1",
    "+B": "?+BE",
}


@pytest.mark.parametrize("brush", [brush for brush in BRUSHES if brush != "k2"])
def test_a_tap_paints_one_cell_and_a_second_takes_it_away(brush):
    assert picture(stroked(draft("? ? ?"), brush, "b1")) == f"? {TAPS[brush]} ?"
    if brush != "+B":
        assert picture(stroked(draft("? ? ?"), brush, "b1, b1")) == "? ? ?"


@pytest.mark.parametrize(
    ("before", "brush", "after"),
    [
        ("A-+L+JJ+V f2+J .", "", "? ? ?"),
        ("A+JJ f2 .", "+J", "A+J f2+J ?+J"),
        ("A+J ?+JJ f1+J", "+J", "A ?+JJ f1"),
        ("?# f1+J C!5+L", "B", "B# B+J B!5+L"),
        ("B# B A", "B", "?# ? A"),
        ("A- f1 B+L", "?", "?- ? ?+L"),
        ("A B- *", "?#", "A# B# ?#"),
        ("A!3 B!9+J C-", "?!", "A B+J C-"),
        ("A> f2+J B+BE", "+L", "A>+L ?+L+J B+L"),
        ("A+L+J B+BE+V .", "f2", "f2+J f2+V f2"),
        ("A+L B+BE f1", "s", "s+L s+BE s"),
        ("A+L+J ?+V ?+BE", ".", ". . ."),
        (". f1 ?+J", "+V", "?+V f1+V ?+J+V"),
    ],
)
def test_a_drag_keeps_what_can_share_a_cell_and_its_first_cell_decides(before, brush, after):
    assert picture(stroked(draft(before), brush, "a1 b1 c1")) == after


@pytest.mark.parametrize(("fuse", "token"), [(7, "?!7"), ("07", "?!7")])
def test_a_bomb_takes_the_levels_fuse(fuse, token):
    assert picture(stroked(draft("?", fuse=fuse), "?!", "a1")) == token


@pytest.mark.parametrize(
    ("before", "brush", "strokes", "after"),
    [
        ("? ? ? / ? ? ?", "k2", "a1", "k2 k2 ? / k2 k2 ?"),
        ("? ? ? / ? .  ?+J", "k2", "c2", "? k2 k2 / ? k2 k2+J"),
        ("? ? ? ? ? / ? ? ? ? ?", "k2", "a1 b1 c1 d1 e1", "k2 k2 k2 k2 ? / k2 k2 k2 k2 ?"),
        ("k2 k2 ? / k2 k2 ?", "k2", "c1", "k2 k2 ? / k2 k2 ?"),
        ("? ? ?", "k2", "a1", "? ? ?"),
        ("k2 k2 k1 k0 / k2 k2 k2+J k2", "k2", "d2", "k2 k2 ? ? / k2 k2 ?+J ?"),
        ("k2 k2 / k2 k2", "c", "b1", "? c / ? ?"),
        ("k2 k2 / k2 k2", "+J", "b1", "k2 k2+J / k2 k2"),
        ("? ? ?", "+I", "a1, c1", "?+I1 ? ?+O1"),
        ("? ? ? / . ? ?", "+I", "a2 b2 c2, a1 b1", "?+I2 ?+O2 ? / ?+I1 ? ?+O1"),
        ("?+I1 ?+O1 ?+I2 ?+O2", "+I", "b1", "? ? ?+I2 ?+O2"),
        ("?+I1 ?+O1 ?+I2 ?+O2", "+I", "a1, b1 a1", "?+O1 ?+I1 ?+I2 ?+O2"),
        ("?+I1 ? ?+O1", ".", "a1", ". ? ?"),
        ("?+I1 ? ?+O1", "+V", "c1", "? ? ?+V"),
        ("? ? ?+V", "+I", "a1, c1", "?+I1 ? ?+O1"),
        ("? ? ?", "+B", "c1 b1 a1", "?+BW ?+BW ?+BW"),
        ("f1+J A+L .", "+B", "a1 b1 c1", "?+J+BE A+BE ?+BE"),
        ("? ? / ? ?", "+B", "a1 b1 b2 a2 a1", "?+BE ?+BS / ?+BN ?+BW"),
        ("?+BE ?+BS ?+BW ?+BN", "+B", "a1, b1, c1, d1", "?+BS ?+BW ?+BN ?"),
    ],
)
def test_cakes_portals_and_belts(before, brush, strokes, after):
    assert picture(stroked(draft(before), brush, strokes)) == after


@pytest.mark.parametrize(
    ("before", "brush", "strokes", "after"),
    [
        ("? ? ? ? ?", "f1", "a1, c1", "f1 ? f1 ? f1"),
        ("c c ? s c", "c", "a1 b1", "? ? ? s ?"),
        ("? ? ? ? ? / ? ? ? ? ?", "k2", "a1", "k2 k2 ? k2 k2 / k2 k2 ? k2 k2"),
        ("? ? ? / ? ? ?", "k2", "a1", "k2 k2 ? / k2 k2 ?"),
        ("? ? ? / ? ? ?", "+I", "a2, a1", "?+O1 ? ?+O2 / ?+I1 ? ?+I2"),
        ("? ? ? / ? ? ?", "+I", "b2 b1", "? ?+O1 ? / ? ?+I1 ?"),
        ("? ? ? ? ?", "+B", "a1 b1", "?+BE ?+BE ? ?+BW ?+BW"),
        ("? ? ?", "+B", "a1", "?+BE ? ?+BW"),
    ],
)
def test_the_mirror_paints_both_sides(before, brush, strokes, after):
    assert picture(stroked(draft(before), brush, strokes, is_mirrored=True)) == after


def test_a_portal_is_open_until_its_second_tap_and_a_tenth_is_refused():
    made = stroked(draft(open_board(9, 3)), "+I", "a3")
    assert open_portals(made) == ["1"]
    made = stroked(made, "+I", ",".join(["a1", *(f"{one}3 {one}1" for one in "bcdefghi")]))
    assert open_portals(made) == []
    with pytest.raises(RefusedError, match="at most 9 portals"):
        stroked(made, "+I", "a2")


@pytest.mark.parametrize(
    ("board", "goals", "brush", "after"),
    [
        ("? ?", "red 5", "+J", "red 5, jelly"),
        ("? ?", "red 5", "i", "red 5, ingredients"),
        ("? ?", "red 5", "f1", "red 5"),
        ("? ?+J", "red 5", "+J", "red 5"),
        ("?+J ?", "red 5, jelly", "+J", "red 5"),
        ("c ?", "chocolate, red 5", "", "red 5"),
        ("s ?", "swirls 9", "", "swirls 9"),
        ("? ?", "red 1, blue 1, green 1, fish 1", "+J", "red 1, blue 1, green 1, fish 1"),
    ],
)
def test_goals_follow_the_board(board, goals, brush, after):
    assert stroked(draft(board, goals=goals), brush, "a1").fields["goals"] == after


@pytest.mark.parametrize(
    ("before", "size", "after"),
    [
        ("A B+J / c .", (3, 3), "A B+J ? / c . ? / ? ? ?"),
        ("A B C / D E F", (2, 1), "A B"),
        ("A k2 k2 / B k2+J k2", (2, 2), "A ? / B ?+J"),
        ("?+O1 ?+I2 / ?+I1 ?", (2, 1), "? ?+I2"),
    ],
)
def test_a_board_grows_and_shrinks_at_the_right_and_bottom(before, size, after):
    assert picture(draft(before).resized(*size)) == after


def test_fields_forget_what_is_cut_off():
    made = draft("? ? ?+J / ? ? ?", goals="jelly, red 5", ring="A1, c2", ingredient_columns="c")
    fields = made.resized(2, 2).fields
    assert (fields["goals"], fields["ring"]) == ("red 5", "a1")
    assert "ingredient columns" not in fields
