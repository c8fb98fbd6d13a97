"""What each special does when it fires, alone and in a chain."""

import pytest

from tests.rules.candy.pictures import names, shows, step, waves


def test_a_row_stripe_clears_its_row():
    report = step("B C D E / A A- A B / C D E C", refill="FAFA")
    assert (report["score"], report["board"]) == (240, "F A F A / B C D E / C D E C")


def test_a_column_stripe_clears_its_column():
    report = step("B C D / A A| A / C D E", refill="F" + "ABA" + "F")
    assert (report["score"], report["board"]) == (300, "F A F / B B D / C A E")


def test_a_wrapped_blasts_survives_falls_and_blasts_again():
    report = step("B C D / C A# B / D B C / E F E", "hammer b2", "BCDEBCDE" + "ABCCDEFAB")
    assert report["waves"] == [
        {"removed": 8, "points": 480, "made": {}, "board": "D B E / C E D / B A# C / E F E"},
        {"removed": 9, "points": 1080, "made": {}, "board": "C E B / B D A / A C F / D B E"},
    ]
    assert report["score"] == 1560


def test_a_blast_stops_at_the_edge():
    shows("""A# A A ~  =>  A# _ _ ~
             ~  ~ ~ ~  =>  _  _ ~ ~
             ~  ~ ~ ~  =>  ~  ~ ~ ~""")


def test_a_wrapped_keeps_its_colour_between_blasts_and_blasts_only_twice():
    report = step("A# B A", "hammer a1", refill="A" + "BCD")
    assert [wave["removed"] for wave in report["waves"]] == [1, 3]
    assert report["board"] == "B C D"


def test_a_wrapped_peels_jelly_with_each_blast():
    report = step("A#+JJ", "hammer a1", refill="B")
    assert [(wave["points"], wave["board"]) for wave in report["waves"]] == [
        (0, "A#+J"),
        (120, "B"),
    ]


def test_a_blasted_colour_bomb_clears_the_commonest_colour():
    shows("""A A| A B  =>  _ _ _ B
             F *  C F  =>  _ _ C _
             D F  F E  =>  D _ _ E""")


def test_two_blasted_colour_bombs_take_different_colours():
    shows(
        """* F- * . .  =>  _ _ _ . .
           A B  A B A  =>  _ _ _ _ _
           C A  B C D  =>  C _ _ C D""",
        "hammer b1",
    )


def test_a_colour_bomb_with_no_colour_to_take_just_goes():
    shows("""* s  =>  _ s""", "hammer a1")


def test_colour_bombs_do_not_match_each_other():
    assert step("* * *")["waves"] == []


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("others", "target"),
    [
        ("e s c f2 B+J", "i1"),
        ("e s c f2 B", "h1"),
        ("e s c o B", "g1"),
        ("e s i o B", "f1"),
        ("e . i o B", "e1"),
        (". . i o B", "i1"),
        ("f2 c+J f2 . B", "f1"),
        ("i+J o+J c . B", "g1"),
    ],
)
def test_a_fish_darts_at_what_is_most_in_the_way(others, target, seed):
    (dart,) = waves(f"A A> A . {others}", seed=seed)[0].strikes
    assert (dart.kind, str(dart.origin), names(dart.cells)) == ("dart", "b1", target)


def test_a_fish_picks_among_equals_at_random():
    darts = (waves("A A> A . B C D", seed=seed)[0].strikes[0] for seed in range(20))
    assert {names(dart.cells) for dart in darts} == {"e1", "f1", "g1"}


@pytest.mark.parametrize("board", ["A A> A", "A A> A o i+J . / . . . . o ."])
def test_a_fish_with_nothing_left_to_aim_at_just_goes(board):
    assert step(board, refill="BCD")["score"] == 180


@pytest.mark.parametrize("seed", range(4))
def test_a_fish_leaves_alone_what_its_wave_hits_anyway(seed):
    shows(
        """A> A+J A- ~+JJ  =>  _  _ _ _+J
           f3 .   .  s     =>  f2 . . _""",
        seed=seed,
    )


def test_two_fish_take_different_targets():
    shows("""A> A> A . f3 f3  =>  _ _ _ . f2 f2""")


def test_a_fish_sets_off_the_special_that_it_strikes():
    shows("""A A> A . F|+J  =>  _ _ _ . _
             ~ ~  ~ ~ ~     =>  ~ ~ ~ ~ _""")


def test_a_chain_runs_within_one_wave():
    shows("""A A- A ~ F|  =>  _ _  _ _ _
             ~ ~  ~ ~ ~   =>  ~ ~  ~ ~ _
             ~ ~  ~ ~ ~   =>  _ _  _ ~ _
             ~ F# ~ ~ A-  =>  _ F# _ _ _
             ~ ~  ~ ~ ~   =>  _ _  _ ~ _""")


def test_specials_that_hit_each_other_fire_once_each():
    wave = shows("""A- ~ F-  =>  _ _ _""", "hammer a1")
    assert [str(strike.origin) for strike in wave.strikes if strike.kind == "row"] == ["a1", "c1"]


def test_a_board_full_of_stripes_scores_each_cell_once():
    board = " / ".join(["~- ~| " * 6, "~| ~- " * 6] * 6)
    assert step(board, "hammer a1")["waves"][0]["points"] == 144 * 60


def test_a_wrapped_hit_twice_in_a_wave_still_survives_it():
    shows("""A- A A F#  =>  _ _ _ F#""")
    shows("""A- A# A  =>  _ A# _""")


def test_a_special_that_a_second_blast_reaches_fires_in_that_wave():
    second = waves("A# ~ ~ / ~ ~ ~ / F- B ~", "hammer a1", refill="BCD")[1]
    assert [strike.kind for strike in second.strikes] == ["blast", "row"]
    assert second.points == 7 * 60 * 2
