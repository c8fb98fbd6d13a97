import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.progress.names import MAX_NAME_LENGTH, characters_of, clean_name, name_in
from game.progress.profile import Profile
from tests.games import ARABIC, BRAZIL, FAMILY

SCOTLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
THUMB = "\U0001f44d\U0001f3fd"
TRICKY = "e \n\u0301\u0316\u200d\u202e\ud83d\ufe0f" + FAMILY + BRAZIL + SCOTLAND + THUMB


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ada \n\t Byron ", "Ada Byron"),
        ("<b>&amp;</b>", "<b>&amp;</b>"),
        ("W" * 10_000, "W" * 16),
        *((emoji * 20, emoji * 16) for emoji in (FAMILY, BRAZIL, SCOTLAND, THUMB)),
        (ARABIC, ARABIC),
        ("\u0645\u06cc\u200c\u0631", "\u0645\u06cc\u200c\u0631"),
        ("\u202eevil\u2066\x00\x1b\ud83d", "evil"),
        ("Rene\u0301", "Ren\u00e9"),
        ("x" + "\u0316" * 99, "x" + "\u0316" * 3),
        ("\u200d\u0301\u3164 \u200b", "Player"),
    ],
    ids=lambda text: ascii(text)[:20],
)
def test_a_name_is_cleaned_and_cut_between_characters(typed, name):
    assert clean_name(typed) == name


@given(st.text(st.characters() | st.sampled_from(TRICKY), max_size=60))
def test_any_text_gives_a_short_printable_name_that_cleaning_leaves_alone(typed):
    name = clean_name(typed)
    assert 1 <= len(characters_of(name)) <= MAX_NAME_LENGTH
    assert not {"Cc", "Cs", "Zl", "Zp"} & set(map(unicodedata.category, name))
    assert clean_name(name) == name


@pytest.mark.parametrize(("stored", "name"), [("\u202eAda\n", "Ada"), (7, "Player")])
def test_a_stored_name_is_cleaned_too(stored, name):
    assert name_in(Profile().with_setting("name", stored)) == name
