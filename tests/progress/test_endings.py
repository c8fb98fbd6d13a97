"""Which copies of a game a merge keeps, and which have ended."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.progress.copies import length_of
from game.progress.endings import MOST_ENDINGS
from game.progress.envelope import sealed
from game.progress.game import Game
from game.progress.joining import check_fits, combined
from game.progress.profile import MOST_PUT_BY, Profile, merge
from game.progress.record import FORMAT, VERSION, read_record, write_record
from game.progress.saves import Saves
from game.progress.session import Session
from game.rules.errors import MalformedError
from game.rules.modes import TABLES, table_for
from game.rules.undo import UNDO
from tests.games import played, profile_with, saved


def copy(moves, seed=1, has_log=True, is_over=False):
    log = "".join(f"{move}," for move in moves) if has_log else None
    return {"seed": seed, "log": log, "over": is_over, "state": {"moves": len(moves)}}


def after(*games):
    profile = Profile()
    for game in games:
        profile = profile.with_game("drop", game)
    return profile


def kept(*profiles):
    return sorted(game["log"] for game in merge(*profiles).games_under_way("drop"))


@pytest.mark.parametrize(
    ("theirs", "logs"),
    [
        ([copy("abc")], ["a,b,c,"]),
        ([copy("ac")], ["a,b,", "a,c,"]),
        ([copy("abc", seed=2)], ["a,b,", "a,b,c,"]),
        ([copy("abc"), None], []),
        ([copy("abc", is_over=True), copy("", seed=2)], []),
        ([copy("acc"), None], ["a,b,"]),
        ([copy("a"), None], ["a,b,"]),
    ],
    ids=["further", "parted", "other", "given up", "finished", "parted and ended", "ended sooner"],
)
def test_a_copy_is_dropped_only_for_one_that_has_all_its_moves(theirs, logs):
    assert kept(after(copy("ab")), after(*theirs)) == logs


def test_a_long_game_that_parted_near_its_end_is_told_apart():
    shared = "abc" * 5000
    ended = after(copy(shared + "aaaa"), None)
    assert kept(after(copy(shared[:-99])), ended) == kept(after(copy(shared + "a")), ended) == []
    assert len(kept(after(copy(shared + "b")), ended)) == 1


@pytest.mark.parametrize("moves", ["abb", "b" + "a" * 999], ids=["short of the tail", "in it"])
def test_a_copy_that_parted_early_outlives_a_long_game(moves):
    assert len(kept(after(copy(moves)), after(copy("a" * 1000), None))) == 1


def test_a_game_put_by_outlasts_the_tail_of_its_twin():
    profile = after(copy("ab")).with_board("drop", copy("aaa"))
    for seed in range(2, 30):
        profile = profile.with_game("drop", copy("a", seed))
    assert profile.put_by == {"drop": [copy("ab")]}


def test_a_game_of_impossible_length_leaves_a_save_that_opens():
    profile = after(copy("ab", has_log=False) | {"uncounted": 10**17}, None)
    assert read_record(write_record(profile)) == profile


def test_an_undone_restart_outlives_word_of_the_restart():
    restarted = after(copy("ab"), copy("", seed=2))
    assert kept(restarted.with_game("drop", copy("ab")), restarted) == ["a,b,"]


def test_endings_are_bounded_and_a_forgotten_game_is_put_by_again():
    games = [copy("ab" * 200, seed) for seed in range(MOST_ENDINGS + 2)]
    profile = after(*games, None)
    assert len(profile.endings.lines) == MOST_ENDINGS
    assert len(write_record(profile)) < 8400
    assert [len(kept(after(game), profile)) for game in games[:3]] == [1, 1, 0]


def test_endings_stay_bounded_on_a_server_that_hears_of_them_all():
    server = phone = Profile()
    for seed in range(MOST_ENDINGS + 20):
        phone = phone.with_game("drop", copy("a", seed, is_over=True))
        server = combined(server, phone, None)
    assert server.endings == phone.endings


copies = st.builds(copy, st.text("ab", max_size=3), st.integers(1, 2), st.booleans(), st.booleans())
profiles = st.lists(st.none() | copies, max_size=2).map(lambda games: after(*games))


@settings(max_examples=300)
@given(profiles, profiles, profiles)
def test_games_merge_in_any_order_and_survive_the_record(a, b, c):
    assert (merge(a, b), merge(a, a)) == (merge(b, a), a)
    assert read_record(write_record(merge(a, b))) == merge(a, b)
    if not any(" r " in line for one in (a, b, c) for line in one.endings.lines):
        assert merge(merge(a, b), c) == merge(a, merge(b, c))


@pytest.mark.parametrize("table", TABLES, ids=lambda table: table.key)
def test_a_game_keeps_its_length_when_it_loses_its_log(table):
    game = played(3, mode=table.mode, shape=table.shape)
    assert length_of(game.to_json()) == length_of(game._replace(log=None).to_json()) == 3


def test_an_undo_makes_a_game_with_no_log_longer():
    game = played(3, mode="drop")._replace(log=None)
    undone, _ = game.play(UNDO)
    assert Game.from_json(game.mode, undone.to_json()) == undone
    merged = merge(profile_with(game), profile_with(undone))
    assert (length_of(undone.to_json()), undone.to_json()) == (4, merged.games_at("drop")[-1])


def test_a_move_does_not_give_up_a_game_that_another_tab_has_just_begun(storage):
    here, there = (
        Session(table_for("drop"), Saves(storage, print), lambda seed=seed: seed) for seed in (1, 2)
    )
    there.restart()
    for session in (there, here):
        session.play(session.mode.hint(session.game.state))
    assert saved(storage).games_at("drop") == [here.game.to_json(), there.game.to_json()]


def test_a_merge_may_not_put_too_many_games_by():
    crowded = Profile().with_put_by("drop", [copy("a", seed) for seed in range(MOST_PUT_BY)])
    other = after(copy("a", 998)).with_board("drop", None)
    check_fits(crowded, crowded)
    with pytest.raises(MalformedError, match="over 100 games put by"):
        check_fits(merge(crowded, other), crowded, other)


@pytest.mark.parametrize(
    ("field", "value", "cause"),
    [
        ("endings", ["drop"], "the ending 'drop' cannot be read"),
        ("endings", [7], "the ending '7' cannot be read"),
        ("put_by", {"drop": []}, "should have 1 to 100 games"),
        ("put_by", {"drop": [copy("a")] * 101}, "should have 1 to 100 games"),
        ("put_by", {"drop": [copy("")]}, "not under way"),
        ("put_by", {"drop": ["game"]}, "not under way"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(field, value, cause):
    data = json.loads(write_record(Profile()))["data"] | {field: value}
    with pytest.raises(MalformedError, match=cause):
        read_record(sealed(FORMAT, VERSION, data))
