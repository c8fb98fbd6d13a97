"""Each obstacle, alone and against the specials. Fuses and spreading are in test_aftermath."""

from collections import Counter

import pytest

from game.rules.errors import IllegalMoveError
from tests.rules.candy.pictures import shows, step, waves

FIRST_WAVES = {
    "jelly peels a layer": "A+J A+JJ A ~+J => _ _+J _ ~+J",
    "a beam peels jelly": "A A- A+J ~+JJ => _ _ _ _+J",
    "jelly outlasts what is not a candy": "A- A A s+J c+J f1+J => _ _ _ _+J c+J f1+J",
    "jelly under a block that is hit": "A- A A . c+J f1+J => _ _ _ . _+J _+J",
    "jelly under a lock": "A A+L+J A => _ A+J _",
    "a match breaks only the lock": "A A+L A => _ A _",
    "a lock beside a match holds": "A A A F+L => _ _ _ F+L",
    "a locked stripe does not fire": "A A-+L A ~ => _ A- _ ~",
    "a locked wrapped does not fire": "~ A#+L A A => ~ A# _ _",
    "a locked fish does not fire": "A A>+L A ~+J => _ A> _ ~+J",
    "a beam goes through a lock": "A A- A F+L ~ => _ _ _ F _",
    "a beam only unlocks a colour bomb": "A A- A *+L s F => _ _ _ * _ F",
    "matched and beamed, a lock takes one hit": "A+L A- A => A _ _",
    "a fish only unlocks": "A A> A . F+L => _ _ _ . F",
    "an unlocked candy breaks no block": "c A+L A A+L f1 => c A _ A f1",
    "chocolate beside a match": "c c A A A c => c _ _ _ _ _",
    "a beam goes through chocolate": "A A- A c c ~ => _ _ _ _ _ _",
    "a fountain stands a match and a beam": "A A- A o ~ => _ _ _ o _",
    "a fountain stands a blast": "A A A# o => _ _ A# o",
    "frosting beside a match": "f1 A A A f3 f3 => _ _ _ _ f2 f3",
    "a beam goes through frosting, for one layer": "A A- A f3 ~ f2 => _ _ _ f2 _ f1",
    "frosting between two matches": "A A A f3 F F F => _ _ _ f2 _ _ _",
    "frosting beside a wrapped's first blast": "A A A# ~ f2 f2 => _ _ A# _ f1 f2",
    "a swirl beside a match": "s s A A A => s _ _ _ _",
    "a swirl beside a locked match": "s A+L A A => _ A _ _",
    "swirls stop a beam both ways": "~ s ~ A A- A ~ s ~ => ~ _ _ _ _ _ _ _ ~",
    "a swirl that goes still stops the beam": "A A- A s ~ => _ _ _ _ ~",
    "a swirl shields a special": "A A- A ~ s F| => _ _ _ _ _ F|",
    "a locked swirl stops a beam": "A A- A ~ s+L ~ => _ _ _ _ s ~",
    "a swirl beside a blast stays": "A A A# ~ s => _ _ A# _ s",
    "a beam passes over a hole": "A A- A . ~ => _ _ _ . _",
    "a hole keeps a block from a match": "A A A . c => _ _ _ . c",
    "a countdown bomb matches": "A A!1 A => _ _ _",
    "a countdown bomb goes when hit": "A A- A F!1 => _ _ _ _",
    "a special is born over a countdown bomb": "A A!1 A A => _ A| _ _",
    "a beam only unlocks an egg": "A A- A e+L => _ _ _ e",
}


@pytest.mark.parametrize("picture", FIRST_WAVES.values(), ids=FIRST_WAVES)
def test_a_first_wave(picture):
    shows(picture)


def test_blocks_break_beside_any_cleared_candy_but_swirls_and_eggs_need_a_match():
    shows("""A A- A ~ ~  ~ ~  =>  _ _ _ _ _  _ _
             ~ ~  ~ c f2 s e  =>  ~ ~ ~ _ f1 s e""")


def test_a_corner_is_not_beside():
    shows("""A A A ~  =>  _ _ _ ~
             ~ ~ ~ c  =>  ~ ~ ~ c""")


def test_a_swirl_does_not_stop_a_blast_or_a_colour_bomb():
    shows("""A# F# s ~ ~  =>  _ A# _ _ ~""", "a1-b1")
    shows("""* A s A  =>  _ _ s _""", "a1-b1")


def test_a_beam_passes_an_ingredient():
    shows("""A A- A i ~  =>  _ _ _ i _
             ~ ~  ~ ~ ~  =>  ~ ~ ~ ~ ~""")


@pytest.mark.parametrize("board", ["s s s", "e e e", "c c c", "f1 f1 / f1 f1", "A A . A", ". . ."])
def test_only_candies_side_by_side_match(board):
    assert step(board)["waves"] == []


def test_jelly_stays_on_its_cell_as_candies_fall():
    assert step("B+J / C+JJ / D", "hammer a3", "E")["board"] == "E+J / B+JJ / C"


@pytest.mark.parametrize("fixed", ["A+L", "c", "o", "f1", "f3"])
def test_nothing_falls_past_a_fixed_piece_and_the_gap_refills_in_place(fixed):
    report = step(f"B / {fixed} / C / D / E", "hammer a5", "F")
    assert report["board"] == f"B / {fixed} / F / C / D"


def test_refills_are_lowest_first_across_a_block():
    assert step("B / f3 / C|", "hammer a3", "DE")["board"] == "E / f2 / D"


def test_a_candy_falls_in_the_wave_that_unlocks_it():
    assert step("B / A+L / A / A", refill="CD")["board"] == "D / C / B / A"


def test_candies_fall_through_where_a_block_was():
    report = step("B / c / C", "hammer a3", "DE")
    assert (report["score"], report["board"]) == (120, "E / D / B")


def test_candies_fall_over_holes():
    assert step(". / B / . / . / C / .", "hammer a5", "D")["board"] == ". / D / . / . / B / ."


@pytest.mark.parametrize("loose", ["s", "e", "i", "F!9", "*"])
def test_loose_pieces_fall(loose):
    assert step(f"{loose} / B / C", "hammer a2", "D")["board"] == f"D / {loose} / C"


@pytest.mark.parametrize("loose", ["s", "e", "i"])
def test_loose_pieces_swap(loose):
    assert step(f"A A {loose} A / . . o .")["moves"] == ["c1-d1"]


@pytest.mark.parametrize("fixed", ["F+L", "c", "o", "f1", "."])
@pytest.mark.parametrize("move", ["c1-d1", "d1-c1", "free c1-d1"])
def test_fixed_pieces_do_not_swap(fixed, move):
    assert step(f"A A {fixed} A")["moves"] == []
    with pytest.raises(IllegalMoveError, match="c1 cannot move"):
        step(f"A A {fixed} A", move)


def test_a_locked_candy_can_complete_a_swaps_match():
    assert step("A+L A+L B A")["moves"] == ["c1-d1"]


def test_a_match_of_locks_is_a_wave_that_scores_nothing():
    report = step("A+L A+L A+L", refill="BCD")
    assert [(wave["points"], wave["board"]) for wave in report["waves"]] == [
        (0, "A A A"),
        (360, "B C D"),
    ]


def test_frosting_takes_a_wave_a_layer_and_scores_only_when_it_goes():
    report = step("A A A f3", refill="BBB" + "CCC" + "ABAB")
    assert [(wave["points"], wave["board"]) for wave in report["waves"]] == [
        (180, "B B B f2"),
        (360, "C C C f1"),
        (720, "A B A B"),
    ]


def test_an_ingredient_is_collected_in_a_wave_of_its_own():
    report = step("B i C / A A A", refill="DEF" + "A")
    assert [(wave["removed"], wave["points"], wave["board"]) for wave in report["waves"]] == [
        (3, 180, "D E F / B i C"),
        (1, 120, "D A F / B E C"),
    ]


def test_an_ingredient_waits_until_nothing_else_is_happening():
    report = step("i A A A", refill="BBB" + "CDE" + "F")
    assert [wave["board"] for wave in report["waves"]] == ["i B B B", "i C D E", "F C D E"]
    assert report["score"] == 180 + 360 + 180


def test_ingredients_are_collected_together_from_the_lowest_cell_of_each_column():
    report = step("i B / . i", refill="CD")
    assert (report["score"], report["board"], len(report["waves"])) == (120, "C D / . B", 1)


def test_stacked_ingredients_take_a_wave_each():
    assert [wave["points"] for wave in step("i / i", refill="AB")["waves"]] == [60, 120]


@pytest.mark.parametrize("board", ["i / f1", "i / o", "i / A+L", "i / . / A", "A / i+L"])
def test_an_ingredient_that_is_held_up_is_not_collected(board):
    assert step(board)["waves"] == []


def test_a_collected_ingredient_peels_and_breaks_nothing():
    assert step("c i+J f1", refill="A")["board"] == "c A+J f1"


def test_a_wrapped_that_falls_onto_an_ingredient_cannot_harm_it():
    report = step("A# / B / i / C", "hammer a1", refill="D" + "EF")
    assert [wave["board"] for wave in report["waves"]] == ["D / A# / i / C", "F / E / i / C"]
    assert report["score"] == 60 + 240


def test_an_ingredient_at_its_exit_waits_for_a_second_blast():
    report = step("A# / i", "hammer a1", refill="BC")
    assert [wave["points"] for wave in report["waves"]] == [0, 120, 180]
    assert report["board"] == "C / B"


@pytest.mark.parametrize(
    ("board", "move", "removed"),
    [("A A A e", None, 3), ("A- . e", "hammer a1", 1), ("A> . e", "hammer a1", 1)],
)
def test_an_egg_hatches_for_no_points_and_is_not_made(board, move, removed):
    for seed in range(20):
        wave = step(board, move, seed=seed)["waves"][0]
        assert (wave["removed"], wave["made"]) == (removed, {})
        assert wave["board"].split()[-1][0] in "ABCDE"


def test_what_hatches_is_not_hit_again_in_that_wave():
    for seed in range(30):
        wave = waves("A A- A e", seed=seed)[0]
        assert (len(wave.removed), len(wave.changed), len(wave.strikes)) == (3, 1, 1)


def test_eggs_hatch_at_the_stated_odds():
    row = "A- " + "e " * 11
    boards = (step(row, "hammer a1", seed=seed)["waves"][0]["board"] for seed in range(400))
    chicks = [token for board in boards for token in board.split()[1:]]
    kinds = Counter(token[1:] for token in chicks)
    shares = {kind: count / len(chicks) for kind, count in kinds.items()}
    expected = {"": 0.7, "-": 0.075, "|": 0.075, "#": 0.1, ">": 0.05}
    assert shares == pytest.approx(expected, abs=0.018)
    assert {token[0] for token in chicks} == set("ABCDE")
