"""Which special each shape makes, and where."""

import pytest

from tests.rules.candy.pictures import shows, step, waves

SHAPES = {
    "three": ("A A A", 3, {}),
    "four across": ("A A A A", 3, {"b1": "A|"}),
    "four down": ("A / A / A / A", 3, {"a2": "A-"}),
    "five across": ("A A A A A", 4, {"c1": "*"}),
    "five down": ("A / A / A / A / A", 4, {"a3": "*"}),
    "six": ("A A A A A A", 5, {"c1": "*"}),
    "seven": ("A A A A A A A", 6, {"d1": "*"}),
    "L": ("A ~ ~ / A ~ ~ / A A A", 4, {"a3": "A#"}),
    "L turned": ("A A A / ~ ~ A / ~ ~ A", 4, {"c1": "A#"}),
    "T": ("A A A / ~ A ~ / ~ A ~", 4, {"b1": "A#"}),
    "T on its side": ("~ ~ A / A A A / ~ ~ A", 4, {"c2": "A#"}),
    "cross": ("~ A ~ / A A A / ~ A ~", 4, {"b2": "A#"}),
    "square": ("~ A A / ~ A A", 3, {"b1": "A>"}),
    "five beats a T": ("A A A A A / A ~ ~ ~ ~ / A ~ ~ ~ ~", 6, {"c1": "*"}),
    "an L beats four": ("A A A A / ~ ~ ~ A / ~ ~ ~ A", 5, {"d1": "A#"}),
    "four beats a square": ("A A A A / ~ ~ A A", 5, {"b1": "A|"}),
    "a square beats three": ("A A A / ~ A A", 4, {"b1": "A>"}),
    "two by three is one match": ("A A A / A A A", 5, {"a1": "A>"}),
    "squares that share a corner": ("A A ~ / A A A / ~ A A", 6, {"b2": "A#"}),
    "runs that only touch": ("A A A ~ ~ / ~ ~ A A A", 6, {}),
    "two colours": ("A A A A / F F F F", 6, {"b1": "A|", "b2": "F|"}),
    "one colour twice": ("A A A A . A A A A", 6, {"b1": "A|", "g1": "A|"}),
    "a locked middle": ("A A+L A+L A", 1, {"a1": "A|"}),
    "a locked crossing": ("A+L A A / A+L ~ ~ / A ~ ~", 2, {"b1": "A#"}),
    "a locked corner": ("A+L A+L / A A", 1, {"a2": "A>"}),
    "all locked": ("A+L A+L A+L A+L", 0, {}),
    "a wrapped middle": ("A A# A+L A", 1, {"a1": "A|"}),
    "all wrapped": ("A# A# / A# A#", 0, {}),
}


@pytest.mark.parametrize(("board", "removed", "made"), SHAPES.values(), ids=SHAPES)
def test_a_shape_makes_its_strongest_special_at_its_heart(board, removed, made):
    wave = step(board)["waves"][0]
    assert (wave["removed"], wave["points"], wave["made"]) == (removed, removed * 60, made)


@pytest.mark.parametrize("backwards", [False, True])
@pytest.mark.parametrize(
    ("board", "move", "made"),
    [
        ("A A ~ A / ~ ~ A ~", "c2-c1", {"c1": "A|"}),
        ("A ~ / A ~ / ~ A / A ~", "b3-a3", {"a3": "A-"}),
        ("A A ~ A A / ~ ~ A ~ ~", "c2-c1", {"c1": "*"}),
        ("A ~ A A / ~ A ~ ~ / ~ A ~ ~", "a1-b1", {"b1": "A#"}),
        ("A A ~ / A ~ A", "c2-b2", {"b2": "A>"}),
        ("A A F A / F F A F", "c1-c2", {"c1": "A|", "c2": "F|"}),
    ],
)
def test_a_special_is_born_on_the_swapped_cell(board, move, made, backwards):
    move = "-".join(move.split("-")[:: -1 if backwards else 1])
    assert step(board, move)["waves"][0]["made"] == made


def test_made_names_the_cell_before_the_fall():
    after = "B / C / D / A-"
    assert step("A / A / A / A", refill="DCB") == {
        "score": 180,
        "board": after,
        "moves": [],
        "waves": [{"removed": 3, "points": 180, "made": {"a2": "A-"}, "board": after}],
    }


def test_a_later_wave_forgets_the_swapped_cell():
    report = step("B A A C A", "e1-d1", refill="BBB" + "DEF")
    assert [wave["made"] for wave in report["waves"]] == [{}, {"b1": "B|"}]
    assert (report["board"], report["score"]) == ("D B| E F C", 180 + 360)


def test_a_special_on_the_birth_cell_fires_and_the_newborn_outlives_it():
    shows("""A A- A A ~  =>  _ A| _ _ _""")


def test_a_newborn_is_not_fired_by_the_wave_that_makes_it():
    shows("""A- A A A  =>  _ A| _ _
             ~  ~ ~ ~  =>  ~ ~  ~ ~""")


def test_a_birth_cell_peels_jelly_and_breaks_blocks_beside_it():
    shows("""~ c    ~ ~  =>  ~ _    ~ ~
             A A+JJ A A  =>  _ A|+J _ _
             ~ f2   ~ ~  =>  ~ f1   ~ ~""")


def test_a_swapped_wrapped_keeps_its_cell_and_the_special_is_born_beside_it():
    report = step("A A ~ A+L / ~ ~ A# ~", "c2-c1")
    assert report["waves"][0]["made"] == {"b1": "A|"}


def test_nothing_is_born_on_a_wrapped_between_its_blasts():
    second = waves("B A# C A", "hammer b1", refill="AA")[1]
    assert [len(match.cells) for match in second.matches] == [4]
    assert {str(cell): piece.token for cell, piece in second.made.items()} == {"a1": "A|"}
    assert len(second.removed) == 3
