import json
import subprocess
import sys
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.progress.record import read_file, read_record, write_record
from game.progress.rewards.album import album
from game.progress.rewards.calendar import calendar
from game.progress.rewards.chest import chest
from game.progress.rewards.features import features
from game.progress.rewards.race import race
from game.progress.rewards.streak import streak
from game.progress.rewards.summary import summary
from game.progress.trail.stock import stock_of
from game.rules.errors import MalformedError
from game.rules.fields import MAX_COUNT, write_json
from game.tools.bench.regular.collecting import claim_all
from tests.progress.rewards.phone import FRIDAY, MONDAY, Phone, at_level, credited, later

FIXTURE = Path(__file__).parents[2] / "fixtures/save-3.json"
ADDED_SINCE = {"put_by": {}, "endings": [], "release_level": 58, "release_stars": 120, "levels": {}}


def record(data, version=3):
    checksum = f"{zlib.crc32(write_json(data).encode()):08x}"
    header = {"format": "gem-cascade-save", "version": version, "checksum": checksum}
    return json.dumps(header | {"data": data})


def saved_with(**fields):
    return read_record(record(at_level(30).to_json() | fields))


def test_a_version_3_save_opens_whole():
    profile = read_file(FIXTURE.read_bytes())
    assert profile.to_json() == json.loads(FIXTURE.read_text())["data"] | ADDED_SINCE
    assert all(profile._replace(settings=True, put_by=True, endings=True, levels=True))
    assert Phone(profile, "2027-01-18").open().attempt.moves == 1


def test_a_version_2_save_is_credited_for_its_stars():
    old = {"bests": {}, "settings": {}, "games": {}, "marks": [], "spent": {"a/mix": 1}}
    profile = read_record(record(old | {"stars": at_level(24, stars=2).stars}, version=2))
    assert (chest(profile).waiting, album(profile, MONDAY).packs_waiting) == (2, 4)
    assert stock_of(profile, "mix") == 2


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"paid": 3}, "'paid' should be text"),
        ({"paid": "chest=gold"}, "not a row of rewards"),
        ({"paid": "chest=h chest=s"}, "not a row of rewards"),
        ({"earned": "d99999999999=h"}, "not a row of rewards"),
        ({"periods": {"day": []}}, "'day' should be a table"),
        ({"periods": {"day": {"era": 0, "first_day": 10**9, "tallies": {}}}}, "'first_day'"),
        ({"counts": {"forgiven/mix": -1}}, "should be from 0"),
        ({"streaks": {"trail": {"clock": 1, "value": "3"}}}, "'value' should be a whole number"),
        ({"album_seed": {"day": 1}}, "'seed' is missing"),
    ],
)
def test_malformed_rewards_are_refused_with_a_cause(fields, cause):
    with pytest.raises(MalformedError, match=cause):
        saved_with(**fields)


def test_a_stored_board_with_a_nonsensical_head_start_is_dealt_again():
    phone = Phone(at_level(30)).open()
    game = phone.profile.game("trail")
    phone.change(lambda it: it.with_game("trail", game | {"setup": game["setup"] | {"gifts": 7}}))
    assert phone.reload().profile.game("trail") == game


numbers = st.sampled_from([0, 1, 99, MAX_COUNT])
rows = st.sampled_from(["pack", "chest", "page", "c9560", "d9560", "r9562", "w", "zz9999999"])
ledgers = st.dictionaries(rows, st.sampled_from(["-", "pp", ",,,,,,,,,hx", "p,-,tt"])).map(
    lambda table: " ".join(f"{row}={slots}" for row, slots in table.items())
)
periods = st.fixed_dictionaries(
    {
        "era": numbers,
        "first_day": st.sampled_from([0, 9556, 9560, 9570, 2_921_573]),
        "level": st.sampled_from([0, 120]),
        "tallies": st.dictionaries(st.sampled_from(["wins", "event", "race/x", "race/3"]), numbers),
    }
)


@settings(max_examples=30)
@given(
    paid=ledgers,
    earned=ledgers,
    periods=st.dictionaries(st.sampled_from(["day", "week", "year"]), periods),
    counts=st.dictionaries(st.sampled_from(["forgiven/mix", "town/1", "album/last new"]), numbers),
    spent=st.dictionaries(st.sampled_from(["a/mix", "b/mix", "streak/shield"]), numbers),
    streak_of=st.fixed_dictionaries({"clock": numbers, "value": numbers}),
    marks=st.lists(st.sampled_from(["trophy/x/1", "trophy/2027-03-07/9", "sticker/9/9"])),
)
def test_odd_but_readable_rewards_break_no_screen_and_no_later_save(streak_of, **fields):
    before = saved_with(streaks={"trail": streak_of}, **fields)
    phone = Phone(before, FRIDAY).open()
    phone.win()
    after = claim_all(phone.profile, FRIDAY)
    assert all(view(after, FRIDAY) for view in (features, calendar, race, streak, album, chest))
    assert len(summary(before, after, FRIDAY)) <= 4
    assert read_record(write_record(after)) == after


def test_a_year_of_claiming_everything_adds_under_12_kilobytes():
    profile = at_level(120, stars=3)
    for today in (later(MONDAY, day) for day in range(365)):
        profile = claim_all(credited(profile, today), today)
    assert len(write_record(profile)) - len(write_record(at_level(120))) < 12_000


def test_the_first_screen_needs_neither_the_candy_rules_nor_the_levels():
    code = "import sys, game.progress.rewards.features; print(*sys.modules)"
    root = FIXTURE.parents[2]
    modules = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    heavy = ("game.rules.candy", "game.rules.match3", "game.rules.trail", "game.levels.campaign")
    assert [module for module in modules if module.startswith(heavy)] == []
