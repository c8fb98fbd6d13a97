import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.progress.game import NewerVersionError, game_at
from game.progress.imports import read_import
from game.progress.profile import Profile
from game.progress.record import MAX_SIZE, VERSION, read_file, write_record
from game.progress.trail.news import saved_news
from game.progress.trail.standing import best_on, next_level
from game.progress.trail.stock import stock_of
from game.rules.errors import MalformedError
from game.rules.modes import TABLES, table_for
from tests.games import FIXTURES, played, profile_with

PROFILE = profile_with(played(3))
RECORD = write_record(PROFILE)
INDENTED = json.dumps(json.loads(RECORD), indent=2)


def test_a_version_1_save_opens_whole():
    profile = read_import((FIXTURES / "save-1.json").read_bytes())
    for table in (table for table in TABLES if table.mode in ("cascade", "drop", "gem11")):
        assert game_at(table, profile.game(table.key)) == played(12, 2026, table.mode, table.shape)
    assert profile.bests == {"cascade": 98_760, "drop": 4320, "gem11": 87_600, "gem11-square": 6540}
    assert profile.settings["hints"].value is False
    assert (profile.stars, profile.spent, profile.marks) == ({}, {}, frozenset())


def test_a_version_2_save_opens_whole():
    profile = read_import((FIXTURES / "save-2.json").read_bytes())
    assert (next_level(profile), set(profile.stars.values())) == (26, {1, 2, 3})
    assert [stock_of(profile, item) for item in ("smash", "swap", "mix", "rescue")] == [1, 2, 2, 1]
    assert {"lesson/1", "lesson/21"} <= profile.marks
    attempt, run = (
        game_at(table_for(mode), profile.game(mode)).state for mode in ("trail", "time")
    )
    assert (attempt.number, attempt.moves, attempt.outcome) == (26, 4, "playing")
    assert (run.moves, run.score) == (8, profile.bests["time"])
    assert run.clock > 0
    assert all(best_on(profile, level) for level in range(1, 26))


def test_a_version_4_save_opens_whole():
    content = (FIXTURES / "save-4.json").read_bytes()
    profile, made = read_import(content), json.loads(content)["data"]
    assert {name: profile.to_json()[name] for name in made} == made
    [put_by] = profile.put_by["drop"]
    assert game_at(table_for("drop"), put_by) == played(6, 9, "drop")
    assert (profile.streak_of("trail"), len(profile.endings.lines)) == ((4, 608893286), 13)
    assert [line.text for line in saved_news(profile).lines] == ["Win streak: 4"]


@pytest.mark.parametrize(
    "content",
    [
        INDENTED.replace("\n", "\r\n").encode(),
        f"\n{RECORD}\n\n".encode(),
        *(INDENTED.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-be")),
    ],
    ids=["windows lines", "blank lines", "byte-order mark", "utf-16", "utf-16 unmarked"],
)
def test_a_save_that_went_through_an_editor_reads_the_same(content):
    assert read_file(content) == PROFILE


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "it is empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a Gem Cascade save"),
        (b"[1, 2]", "not a Gem Cascade save"),
        (b'{"format": "other"}', "not a Gem Cascade save"),
        (RECORD[:-20].encode(), "cut short"),
        (RECORD.replace('"moves":3', '"moves":4').encode(), "checksum does not match"),
        (
            RECORD.replace(f'"version":{VERSION}', '"version":"1"').encode(),
            "'version' should be a whole",
        ),
        (RECORD.replace('"moves":3', '"moves":NaN').encode(), "garbled"),
        (b'{"a":' + b"[" * 100_000, "nested more than 16 deep"),
        (RECORD.encode() + b" " * MAX_SIZE, "too large: the limit is 2 MB"),
        (write_record(Profile(bests={"cascade": -1})).encode(), "'cascade' should be from 0"),
        (write_record(Profile(stars={"1": 4})).encode(), "'1' should be from 0 to 3"),
        (write_record(Profile(spent={"a/mix": -1})).encode(), "'a/mix' should be from 0"),
        (write_record(Profile(marks=frozenset([1]))).encode(), "'marks' should hold only text"),
        (write_record(Profile().with_game("cascade", {"rules": 1})).encode(), "'setup' is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(MalformedError, match=cause):
        read_import(content)


def test_a_newer_file_is_told_apart_from_a_damaged_one():
    with pytest.raises(NewerVersionError):
        read_file(json.dumps({"format": "gem-cascade-save", "version": VERSION + 1}).encode())


def test_brackets_in_a_players_text_are_not_nesting():
    profile = Profile().with_setting("name", '\\"' + "[{" * 40)
    assert read_file(write_record(profile).encode()) == profile


@settings(max_examples=300)
@given(st.integers(0, len(RECORD) - 1), st.binary(max_size=3))
def test_damage_anywhere_is_refused_or_harmless(place, noise):
    content = RECORD.encode()
    with suppress(MalformedError):
        assert read_import(content[:place] + noise + content[place + 1 :]) == PROFILE
