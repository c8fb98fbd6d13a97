"""Two specials swapped together. Each picture is played with either one as the moved piece."""

import pytest

from game.rules.errors import IllegalMoveError
from tests.rules.candy.pictures import names, shows, step, waves


def either_way(*pairs):
    orders = [order for pair in pairs for order in (pair.split(), pair.split()[::-1])]
    return pytest.mark.parametrize(("x", "y"), orders)


@either_way("A- F-", "A| F|", "A- F|", "A- A|")
def test_striped_and_striped_clear_one_row_and_one_column(x, y):
    shows(
        f"""~ ~   ~   ~  =>  ~ ~ _ ~
            ~ {x} {y} ~  =>  _ _ _ _
            ~ ~   ~   ~  =>  ~ ~ _ ~""",
        "b2-c2",
    )


@pytest.mark.parametrize(
    ("move", "after"), [("a1-b1", "F C A / D F B"), ("b1-a1", "C A F / F E B")]
)
def test_a_combination_is_centred_where_the_moved_piece_lands(move, after):
    report = step("A- F| D / D E B", move, refill="FFCA" if move == "a1-b1" else "FCAF")
    assert (report["score"], report["board"]) == (240, after)


@either_way("A- F#", "A| F#")
def test_striped_and_wrapped_clear_three_rows_and_three_columns(x, y):
    wave = shows(
        f"""~ ~ ~   ~ ~  =>  ~ _ _ _ ~
            ~ ~ {x} ~ ~  =>  _ _ _ _ _
            ~ ~ {y} ~ ~  =>  _ _ _ _ _
            ~ ~ ~   ~ ~  =>  _ _ _ _ _
            ~ ~ ~   ~ ~  =>  ~ _ _ _ ~""",
        "c2-c3",
    )
    assert sorted(strike.kind for strike in wave.strikes) == ["column"] * 3 + ["row"] * 3


@either_way("A- F#")
def test_three_rows_and_columns_are_two_in_a_corner(x, y):
    shows(
        f"""{y} {x} ~  =>  _ _ _
            ~   ~   ~  =>  _ _ _
            ~   ~   ~  =>  _ _ ~""",
        "b1-a1",
    )


@either_way("A# F#")
def test_wrapped_and_wrapped_blast_five_by_five_and_the_moved_one_survives(x, y):
    shows(
        f"""~ ~ ~   ~   ~ ~ ~  =>  ~ _ _ _   _ _ ~
            ~ ~ ~   ~   ~ ~ ~  =>  ~ _ _ _   _ _ ~
            ~ ~ {x} {y} ~ ~ ~  =>  ~ _ _ {x} _ _ ~
            ~ ~ ~   ~   ~ ~ ~  =>  ~ _ _ _   _ _ ~
            ~ ~ ~   ~   ~ ~ ~  =>  ~ _ _ _   _ _ ~
            ~ ~ ~   ~   ~ ~ ~  =>  ~ ~ ~ ~   ~ ~ ~""",
        "c3-d3",
    )


def test_the_second_big_blast_is_where_the_survivor_fell():
    report = step("A# / F# / B / C / D / E / B", "a1-a2", refill="BCD" + "ABCDE")
    assert [(wave["points"], wave["board"]) for wave in report["waves"]] == [
        (180, "D / C / B / A# / D / E / B"),
        (600, "E / D / C / B / A / D / B"),
    ]


@either_way("* A", "* A!5")
def test_colour_bomb_and_candy_clear_that_colour(x, y):
    shows(
        f"""{x} {y} ~   A  =>  _ _ ~ _
            ~   A   A+L ~  =>  ~ _ A ~""",
        "a1-b1",
    )


@either_way("* A")
def test_a_cleared_colour_fires_its_specials(x, y):
    shows(
        f"""{x} {y} ~ A|  =>  _ _ ~ _
            ~   ~   ~ ~   =>  ~ ~ ~ _""",
        "a1-b1",
    )


@either_way("* A-")
def test_colour_bomb_and_striped_turn_that_colour_striped_and_all_fire(x, y):
    board = f"{x} {y} ~ ~ ~ / ~ ~ ~ ~ ~ / ~ ~ A ~ ~ / ~ ~ ~ ~ A / ~ ~ ~ ~ ~"
    wave = waves(board, "a1-b1")[0]
    assert names(wave.fusion.converted) == "c3 e4"
    assert {piece.token for piece in wave.fusion.converted.values()} <= {"A-", "A|"}
    beams = [strike for strike in wave.strikes if strike.kind in ("row", "column")]
    assert names(beam.origin for beam in beams) == f"{'a1' if x == '*' else 'b1'} c3 e4"
    assert "a1 b1 c1 d1 e1" in [names(beam.cells) for beam in beams]
    assert set(wave.removed) == {cell for beam in beams for cell in beam.cells}


def test_locked_candies_and_other_specials_do_not_turn_striped():
    shows(
        """* A- .   .   =>  _ _ . .
           . .  A+L A#  =>  . . A A#""",
        "a1-b1",
    )


@either_way("* A#")
def test_colour_bomb_and_wrapped_clear_the_colour_and_blast_twice_where_it_landed(x, y):
    shows(
        f"""~   ~   ~ ~ A  =>  _ _ _ ~ _
            {x} {y} ~ ~ ~  =>  _ _ _ ~ ~
            ~   ~   ~ ~ ~  =>  _ _ _ ~ ~
            A   ~   ~ ~ ~  =>  _ ~ ~ ~ ~""",
        "a2-b2",
    )
    report = step(f"{x} {y} B C A", "a1-b1", refill="DEFB" + "ABA")
    assert [(wave["points"], wave["board"]) for wave in report["waves"]] == [
        (240, "D E F C B"),
        (360, "A B A C B"),
    ]


@pytest.mark.parametrize("move", ["a1-b1", "b1-a1"])
def test_two_colour_bombs_hit_the_whole_board_once(move):
    shows(
        """* * ~+JJ f3 i  =>  _ _ _+J f2 i
           c s A+L  o  ~  =>  _ _ A   o  _
           . ~ A#   *  ~  =>  . _ A#  _  _""",
        move,
    )


@either_way("A> F>")
def test_fish_and_fish_are_three_fish_to_different_targets(x, y):
    shows(f"""{x} {y} ~ f3 f3 c s  =>  _ _ ~ f2 f2 _ s""", "a1-b1")


@either_way("A> F|")
def test_fish_carry_a_striped_partners_column(x, y):
    shows(
        f"""{x} {y} ~+J ~ ~   ~    =>  _ _ _ ~ _ _
            ~   ~   ~   ~ ~+J ~+J  =>  ~ ~ _ ~ _ _""",
        "a1-b1",
    )


@either_way("A> F-")
def test_fish_carry_a_striped_partners_row(x, y):
    shows(
        f"""{x} {y} ~    =>  _ _ ~
            ~+J ~   ~    =>  _ _ _
            ~   ~+J ~    =>  _ _ _
            ~   ~   ~    =>  ~ ~ ~
            ~   ~   ~+J  =>  _ _ _""",
        "a1-b1",
    )


@either_way("A> F#")
def test_fish_carry_a_wrapped_partners_blast(x, y):
    shows(
        f"""{x} {y} ~ ~ ~+J ~ ~ ~+J ~ ~ ~ ~+J  =>  _ _ ~ _ _ _ _ _ _ ~ _ _
            ~   ~   ~ ~ ~   ~ ~ ~   ~ ~ ~ ~    =>  ~ ~ ~ _ _ _ _ _ _ ~ _ _""",
        "a1-b1",
    )


@either_way("* A>")
def test_colour_bomb_and_fish_are_two_rounds_of_three_fish(x, y):
    report = step(f"{x} {y} A f3 f3 f3", "a1-b1", refill="BC")
    assert [(wave["points"], wave["board"]) for wave in report["waves"]] == [
        (120, "B C A f2 f2 f2"),
        (0, "B C A f1 f1 f1"),
    ]


@either_way("A> F>", "A> F-", "A> F#")
def test_fish_with_nothing_to_aim_at_are_still_spent(x, y):
    assert step(f"{x} {y} o", "a1-b1", refill="BC")["score"] == 120


def test_spent_specials_do_not_match_as_well():
    shows(
        """A A F|  =>  A A _
           ~ ~ A-  =>  _ _ _
           ~ ~ ~   =>  ~ ~ _""",
        "c1-c2",
    )


def test_spent_specials_peel_jelly_and_break_blocks_beside_them():
    shows(
        """A-+J F|+JJ  =>  _ _+J
           c    .      =>  _ .""",
        "a1-b1",
    )


def test_a_swirl_stops_a_combinations_beams():
    shows(
        """A- F| s ~  =>  _ _ _ ~
           ~  s  ~ ~  =>  ~ _ ~ ~
           ~  ~  ~ ~  =>  ~ ~ ~ ~""",
        "a1-b1",
    )


@either_way("* s", "* e", "* i", "A- F", "A# F", "A> F", "A- A", "A- s")
def test_other_pairs_need_a_match(x, y):
    assert step(f"{x} {y} / o o")["moves"] == []
    with pytest.raises(IllegalMoveError, match="no match"):
        step(f"{x} {y} / o o", "a1-b1")


@either_way("* A+L", "A- F#+L", "*+L A")
def test_a_locked_piece_does_not_combine(x, y):
    assert step(f"{x} {y}")["moves"] == []
    with pytest.raises(IllegalMoveError, match="cannot move"):
        step(f"{x} {y}", "a1-b1")


def test_combinations_are_listed_once_each_in_reading_order():
    assert step("A- F# ~ / ~ * ~")["moves"] == ["a1-b1", "b1-b2", "a2-b2", "b2-c2"]
