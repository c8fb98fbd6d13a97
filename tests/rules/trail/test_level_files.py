import codecs

import pytest
from hypothesis import given, settings

from game.rules.errors import MalformedError
from game.rules.trail.level_text import MAX_LEVEL_TEXT, decode_level, format_level, parse_level
from tests.rules.candy.boards import boards, chances
from tests.rules.trail.levels import level, level_text

TEXT = """\
name: Crème Brûlée
idea: Crack the top: then #1 / everything.
goals: jelly, red 20
moves: 22
stars: 3000 4500
colours: 6
hard: yes
swirls: 10% up to 4
countdown bombs: 5% up to 1
fuse: 12
ingredient columns: a c
lesson: Mind the fuse.
ring: a1 c2
board:
? A# ?+L
f2+JJ . ?!9+J
"""
LEVEL = parse_level(TEXT)


def test_every_field_is_read():
    assert LEVEL._asdict() | {"layout": None, "ring": [str(cell) for cell in LEVEL.ring]} == {
        "name": "Crème Brûlée",
        "idea": "Crack the top: then #1 / everything.",
        "layout": None,
        "goals": {"jelly": 3, "red": 20},
        "moves": 22,
        "stars": (3000, 4500),
        "colours": 6,
        "is_hard": True,
        "arrivals": {"swirls": (10, 4), "countdown bombs": (5, 1)},
        "fuse": 12,
        "ingredient_columns": (0, 2),
        "lesson": "Mind the fuse.",
        "ring": ["a1", "c2"],
    }
    assert [str(cell) for cell in LEVEL.layout.random_cells] == ["a1", "c1", "c2"]


def test_fields_left_out_take_their_usual_values():
    plain = level("? ? ?")
    assert (plain.colours, plain.is_hard, plain.arrivals) == (5, False, {})
    assert plain.ingredient_columns == (0, 1, 2)


def test_words_may_hold_a_joined_emoji():
    name = "Lab \U0001f469\u200d\U0001f52c"
    assert parse_level(TEXT.replace("Crème Brûlée", name)).name == name


SPELLINGS = {
    "Windows line ends": TEXT.replace("\n", "\r\n").encode(),
    "old Mac line ends": TEXT.replace("\n", "\r").encode(),
    "a byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big end first": codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
    "UTF-16 with no mark": TEXT.encode("utf-16-le"),
    "UTF-32": TEXT.encode("utf-32"),
    "tabs": TEXT.replace(" ", "\t").replace("\n", "\t\n\t").encode(),
    "blank lines and comments": TEXT.replace("\n", "\n\n # moves: 1\n").encode(),
    "no last line end": TEXT.rstrip().encode(),
    "capitals": TEXT.replace("moves", "Moves ").replace("red", "RED").encode(),
    "a board on one line": TEXT.replace("board:\n", "board: ").replace("L\nf", "L / f").encode(),
}


@pytest.mark.parametrize("content", SPELLINGS.values(), ids=SPELLINGS)
def test_however_an_editor_saved_it_it_loads_the_same(content):
    assert decode_level(content, "007.txt") == LEVEL


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("Crème Brûlée", "", 1, "a name should be"),
        ("Crème Brûlée", "x" * 25, 1, "a name should be"),
        ("idea:", "notion:", 2, "'notion' is not a field"),
        ("idea:", "name:", 2, "given twice"),
        ("red 20", "pink 20", 3, "'pink 20' is not a goal"),
        ("red 20", "red", 3, "needs a number"),
        ("red 20", "chocolate", 3, "needs a number"),
        ("red 20", "red 0", 3, "1 to 999"),
        ("red 20", "jelly 2", 3, "given twice"),
        ("red 20", "red 1, blue 1, green 1, fish 1", 3, "the limit is 4"),
        ("moves: 22", "moves 22", 4, "not a field"),
        ("22", "14", 4, "15 to 30, not '14'"),
        ("22", "31", 4, "15 to 30"),
        ("22", "+22", 4, "15 to 30"),
        ("3000 4500", "4500 3000", 5, "two scores"),
        ("3000 4500", "3000", 5, "two scores"),
        ("colours: 6", "colours: 7", 6, "4 to 6"),
        ("yes", "very", 7, "yes or no"),
        ("10% up to 4", "lots", 8, "10% up to 4"),
        ("10%", "51%", 8, "1 to 50"),
        ("fuse: 12", "fuse: 0", 10, "1 to 99"),
        ("a c\n", "a d\n", 11, "no column 'd'"),
        ("Mind", "\a", 12, "U+0007, which is not printable"),
        ("Crème Brûlée", "x" * 25, 1, "1 to 24 characters, not 25"),
        ("a1 c2", "a1 c3", 13, "c3 is off the board"),
        ("A#", "Z", 15, "b1 is 'Z'"),
        (" . ", " .+J ", 16, "b2 is '.+J'"),
        (" . ", " ", 16, "2 wide, but the first is 3"),
        ("A#", "A " * 11, 15, "at most 12 by 12"),
        ("+J\n", "+J\n" + "? ? ?\n" * 11, 27, "at most 12 by 12"),
        ("? A# ?+L\nf2+JJ . ?!9+J\n", "", 14, "the board is empty"),
    ],
)
def test_a_wrong_line_is_refused_with_its_file_line_and_cause(right, wrong, line, cause):
    with pytest.raises(MalformedError) as refusal:
        decode_level(TEXT.replace(right, wrong).replace("\n", "\r\n").encode(), "007.txt")
    assert str(refusal.value).startswith(f"007.txt, line {line}: ")
    assert cause in str(refusal.value)


@pytest.mark.parametrize("name", ["name", "goals", "moves", "stars", "board"])
def test_a_missing_field_is_named(name):
    text = TEXT.partition("board")[0] if name == "board" else TEXT.replace(f"{name}:", "#")
    with pytest.raises(MalformedError, match=f"^007.txt: '{name}' is missing"):
        parse_level(text, "007.txt")


@pytest.mark.parametrize(
    "content",
    [
        b"name: x\n\n\xe9",
        b"name: x\r\r\xe9",
        codecs.BOM_UTF8 + b"name: x\n\n\xe9",
        "name: \u010a\n\n".encode("utf-16") + b"\0",
    ],
    ids=["Latin-1", "old Mac line ends", "after a mark", "UTF-16 cut short"],
)
def test_bytes_that_are_not_text_are_refused_with_their_line(content):
    with pytest.raises(MalformedError, match=r"^007.txt, line 3: .*UTF-8"):
        decode_level(content, "007.txt")


@pytest.mark.parametrize(
    ("board", "gravity", "refusal"),
    [
        ("?+O1 ? / ? ? / ?+I1 ?", "slide", "line 9: the portal on a3 leads back to itself"),
        ("? ? / ?+BE ?+BW", "plain", "line 8: the belt runs into itself at a2"),
        ("? ? / k2 k2", "slide", "line 8: the cake on a2 is not a whole 2x2 block"),
        ("f1 f1 / _ _", "plain", "line 8: a2 is '_', which needs sliding gravity"),
        ("? ?", "sideways", "line 5: gravity is plain or slide, not 'sideways'"),
    ],
)
def test_terrain_that_cannot_work_is_refused_with_its_file_line_and_cause(board, gravity, refusal):
    with pytest.raises(MalformedError) as raised:
        parse_level(level_text(board, gravity=gravity), "mine.txt")
    assert str(raised.value) == f"mine.txt, {refusal}"


def test_an_oversized_file_is_refused():
    with pytest.raises(MalformedError, match="the limit is 8192"):
        parse_level(TEXT + "#" * MAX_LEVEL_TEXT)


def test_a_level_with_every_field_round_trips():
    assert parse_level(format_level(LEVEL)) == LEVEL


@settings(max_examples=30)
@given(boards)
def test_any_layout_round_trips(board):
    original = level(board.replace("B", "?"))
    assert parse_level(format_level(original)) == original


def test_a_level_that_loads_is_never_too_long_to_save():
    room = MAX_LEVEL_TEXT - len(level_text("?", ring=""))
    ringed = level("?", ring="a1 " * (room // 3))
    assert parse_level(format_level(ringed)) == ringed
    with pytest.raises(MalformedError, match="an idea should be"):
        level("?", idea="x" * room)


SCRAPS = [*":/#?+!%, \n\r\t\0\x85\u2028\ufeff\u0130\u00b2A0", "board:", "9" * 30, "jelly", "+L"]


@settings(max_examples=300)
@given(chances)
def test_a_damaged_file_loads_or_is_malformed_in_one_line(chance):
    content = bytearray(TEXT.encode())
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(content))
        scrap = chance.choice([chance.choice(SCRAPS).encode(), chance.randbytes(1), b""])
        content[start : start + chance.choice([0, 1, 8])] = scrap
    try:
        found, refusal = decode_level(bytes(content), "007.txt"), ""
    except MalformedError as error:
        found, refusal = None, str(error)
    if found:
        assert parse_level(format_level(found)) == found
    else:
        assert refusal.startswith("007.txt")
        assert refusal.isprintable()
