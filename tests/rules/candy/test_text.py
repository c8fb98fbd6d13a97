from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.candy.mode import MODE
from game.rules.candy.text import parse_candy_board
from game.rules.errors import MalformedError
from game.rules.mode import StepRequest


def step(board, **options):
    return MODE.step(StepRequest(board, **options))


def test_every_token_reads_and_prints():
    text = "A B- C| D# E> F!9 / * c o f1 f2 f3 / s i e . A+L B+J / C+JJ D#+L+JJ c+J *+L A!99 B!0"
    assert str(parse_candy_board(text)) == text


@pytest.mark.parametrize(
    "text", ["A+J+L B\nC D", "\ufeffA+L+J\tB\r\n\r\n C  D \r\n", "A+L+J B/C D/"]
)
def test_spacing_and_suffix_order_do_not_matter(text):
    assert str(parse_candy_board(text)) == "A+L+J B / C D"


@pytest.mark.parametrize(
    "token",
    [
        *("G", "a", "AA", "A-|", "*-", "f", "f0", "f4", "1", "_", "é", "+J", "??", "A?"),
        *("A!", "A!-1", "A!100", "A!09", "A!\u0663", "s!3", "A-!3"),
        *("A+", "A+X", "A+JJJ", "A+J+J", "A+J+JJ", "A+L+L", ".+J", ".+L", "c+L", "o+L", "f1+L"),
    ],
)
def test_a_wrong_token_is_refused_with_its_cell(token):
    with pytest.raises(MalformedError) as refusal:
        step(f"A B C / D E {token}")
    assert str(refusal.value).startswith(f"c2 is '{token}'")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" / ", "empty"),
        ("A B / C", "row 2 is 1 wide"),
        ("A / " + "A " * 13, "row 2 has 13 cells; the limit is 12"),
        ("A / " * 13, "13 rows; the limit is 12"),
        ("A" * 100_000, "100000 characters"),
        ("A " + "B" * 3000, "b1 is 'BBB"),
    ],
    ids=range(6),
)
def test_a_wrong_shape_is_refused_in_one_short_line(text, cause):
    with pytest.raises(MalformedError, match=cause) as refusal:
        step(text)
    assert len(str(refusal.value)) < 100


def test_a_wrong_refill_is_refused_with_its_place():
    with pytest.raises(MalformedError, match="refill 3 is 's'"):
        step("A A A", refill="ABs")


@pytest.mark.parametrize("seed", range(5))
def test_random_candies_are_dealt_at_rest_around_the_given_ones(seed):
    report = step("A A ? ?+J / A ? ?+L ?- / ? ? ?!4 c / ? ? ? ?", seed=seed)
    tokens = report["board"].replace("/", "").split()
    assert [token[1:] for token in tokens if token[1:]] == ["+J", "+L", "-", "!4"]
    assert (tokens[0], tokens[1], tokens[4], tokens[11]) == ("A", "A", "A", "c")
    assert report["waves"] == []
    assert report["moves"]


def test_a_snapshot_leaves_nothing_to_chance():
    with pytest.raises(MalformedError, match="b1 has no colour"):
        MODE.restore(MODE.snapshot(MODE.start(0, {})) | {"board": "A ?"})


@settings(max_examples=200)
@given(st.lists(st.sampled_from("ABF?*cofsie.-|#>!+LJ0139 /\n\0\u2028\ud800é"), max_size=12))
def test_any_text_is_a_board_or_is_malformed(characters):
    with suppress(MalformedError):
        board = parse_candy_board("".join(characters))
        assert parse_candy_board(str(board)) == board
