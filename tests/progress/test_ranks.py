import json

import pytest

from game.progress.imports import read_import
from game.progress.ranks import store as messages
from game.progress.ranks.entries import MAX_ENTRIES, Entry, highest, merged, ranking
from game.progress.ranks.exports import ranks_in, with_ranks
from game.progress.ranks.record import read_ranks, write_ranks
from game.progress.ranks.store import RANKS_KEY
from game.progress.record import MAX_SIZE, write_record
from game.progress.saves import PROFILE_KEY, Saves
from game.progress.session import Session
from game.progress.set_aside import set_aside_key
from game.rules.drop.mode import Column
from game.rules.errors import MalformedError
from game.rules.modes import table_for
from game.tools.sample_ranks import sample_entries
from tests.games import FAMILY, FIXTURES, drop_game, played, profile_with, store, store_ranks

TODAY = "2026-03-14"
FULL = sample_entries(MAX_ENTRIES)
LAST_MOVE_LEFT = drop_game("1/2/1/2/1/2/1/2", score=75)


class Tab:
    def __init__(self, storage, mode="cascade", practice_seed=None):
        self.notices = []
        self.saves = Saves(storage, self.notices.append)
        seeds = iter(range(100 + len(storage.items), 999))
        table = table_for(mode)
        self.session = Session(table, self.saves, seeds.__next__, practice_seed, lambda: TODAY)

    def move(self):
        game = self.session.game
        self.session.play(game.mode.hint(game.state))
        return self.session.game.state.score

    def run(self):
        score = self.move()
        self.session.restart()
        return score


def stored(storage):
    return read_ranks(storage.items[RANKS_KEY]) if RANKS_KEY in storage.items else []


def used(storage):
    return sum(map(len, storage.items.values()))


def test_a_game_that_ends_enters_once_however_it_is_reopened(storage):
    store_ranks(storage, sample_entries(10))
    store(storage, LAST_MOVE_LEFT)
    here, there = Tab(storage, "drop"), Tab(storage, "drop")
    assert here.session.standing() is None
    for tab in (here, there):
        tab.session.play(Column(0))
    reopened = Tab(storage, "drop").session
    assert reopened.standing() == (4, 11)
    reopened.restart()
    assert stored(storage)[10:] == [Entry("drop", LAST_MOVE_LEFT.seed, 75, TODAY, "Player")]


def test_a_crash_in_saving_the_last_move_loses_no_entry(storage, monkeypatch):
    store(storage, LAST_MOVE_LEFT)
    tab = Tab(storage, "drop")
    monkeypatch.setattr(tab.saves, "update", None)
    with pytest.raises(TypeError):
        tab.session.play(Column(0))
    assert len(stored(storage)) == 1
    Tab(storage, "drop").session.play(Column(0))
    assert len(stored(storage)) == 1


def test_a_restart_enters_a_score_and_undoing_it_takes_that_out(storage):
    tab = Tab(storage)
    tab.session.restart()
    assert stored(storage) == []
    first = tab.run()
    tab.session.restart()
    assert [entry.score for entry in stored(storage)] == [first]
    tab.session.undo_restart()
    assert stored(storage) == []
    last = tab.run()
    assert [entry.score for entry in stored(storage)] == [last]


def test_a_stale_tab_neither_doubles_nor_lowers_an_entry(storage):
    store(storage, played(2))
    stale, busy = Tab(storage), Tab(storage)
    score = busy.run()
    stale.session.restart()
    assert [entry.score for entry in stored(storage)] == [score]


def test_two_tabs_keep_each_others_runs(storage):
    store(storage, LAST_MOVE_LEFT)
    one, other = Tab(storage), Tab(storage, "drop")
    one.run()
    other.run()
    one.run()
    assert [entry.table for entry in stored(storage)] == ["cascade", "drop", "cascade"]


def test_practice_never_enters(storage):
    Tab(storage, practice_seed=3).run()
    assert RANKS_KEY not in storage.items


def test_starting_and_moving_do_not_read_ranks(storage, monkeypatch):
    keys, read = [], storage.read
    monkeypatch.setattr(storage, "read", lambda key: keys.append(key) or read(key))
    Tab(storage).move()
    assert PROFILE_KEY in keys
    assert RANKS_KEY not in keys


def test_unnamed_runs_take_the_first_name_and_keep_it(storage):
    tab = Tab(storage)
    for name in ("Ada", "Bram"):
        tab.run()
        tab.saves.rename(name)
    tab.run()
    assert [entry.name for entry in stored(storage)] == ["Ada", "Ada", "Bram"]


def test_past_the_limit_the_worst_rank_goes_and_not_the_lowest_score(storage):
    store_ranks(storage, [entry._replace(score=entry.score + 10**6) for entry in FULL])
    score = Tab(storage).run()
    assert len(stored(storage)) == MAX_ENTRIES
    assert [entry.score for entry in ranking(stored(storage), "cascade")] == [score]
    assert ranking(stored(storage), "drop")[-1].score == 10**6 + 20


def test_the_longest_tables_are_shortened_together():
    entries = [*sample_entries(9, "a"), *sample_entries(7, "b"), *sample_entries(2, "c")]
    assert [len(ranking(highest(entries, 10), table)) for table in "abc"] == [4, 4, 2]


@pytest.mark.parametrize("action", [Tab.move, Tab.run])
def test_the_lowest_entries_make_room(storage, action):
    tab = Tab(storage)
    before = ranking(store_ranks(storage, sample_entries(300)), "drop")
    storage.quota = used(storage)
    action(tab)
    after = ranking(stored(storage), "drop")
    assert 280 < len(after) < 300
    assert after == before[: len(after)]
    assert Tab(storage).session.game == tab.session.game
    assert tab.notices == [messages.TRIMMED]


def test_no_entry_is_given_up_for_a_profile_that_cannot_fit(storage):
    entries = store_ranks(storage, sample_entries(3))
    storage.quota = used(storage)
    assert "storage is full" in Tab(storage).notices[0]
    assert stored(storage) == entries


@pytest.mark.parametrize(
    "damaged",
    [
        "",
        write_ranks(sample_entries(3))[:-9],
        write_ranks(sample_entries(3)).replace("Ada", "Eve"),
        write_ranks([Entry("drop", 1, 5, "2026-13-01", "Ada")]),
        write_ranks([Entry("drop", 1, -5, TODAY, "Ada")]),
        write_ranks([Entry("drop", 1, 5, TODAY, 7)]),
    ],
    ids=["empty", "cut", "altered", "date", "score", "name"],
)
def test_damaged_ranks_are_set_aside(storage, damaged):
    storage.items[RANKS_KEY] = damaged
    tab = Tab(storage)
    tab.run()
    assert storage.items[set_aside_key(damaged)] == damaged
    assert len(stored(storage)) == len(tab.notices) == 1
    assert "set aside" in tab.notices[0]


def test_newer_ranks_are_never_overwritten_even_for_room(storage):
    newer = storage.items[RANKS_KEY] = '{"format":"gem-cascade-ranks","version":2}'
    tab = Tab(storage)
    tab.run()
    assert (len(tab.saves.ranks.read()), tab.notices) == (1, [messages.NEWER])
    storage.quota = used(storage)
    tab.move()
    assert storage.items[RANKS_KEY] == newer


def test_blocked_storage_ranks_from_memory_and_catches_up(storage):
    store_ranks(storage, sample_entries(2))
    storage.is_blocked = True
    tab = Tab(storage)
    tab.run()
    assert len(tab.saves.ranks.read()) == 1
    storage.is_blocked = False
    tab.run()
    assert len(stored(storage)) == 4


def test_names_in_a_record_are_cleaned():
    text = write_ranks([Entry("drop", 1, 5, TODAY, "\u202e\ud83d" + "W" * 10_000)])
    assert read_ranks(text)[0].name == "W" * 16


def test_merging_keeps_one_entry_a_game_in_date_order():
    early, late = Entry("drop", 1, 5, "2026-01-01", "A"), Entry("drop", 2, 5, TODAY, "B")
    better = late._replace(score=9)
    assert merged([late], [early, better]) == merged([early, better], [late]) == [early, better]


def test_the_first_version_of_ranks_opens_stored_and_exported():
    entries = read_ranks((FIXTURES / "ranks-1.json").read_text())
    assert [entry.table for entry in entries] == ["cascade", "cascade", "drop"]
    assert entries[-1].name == f"Ada {FAMILY}"
    exported = (FIXTURES / "save-1-with-ranks.json").read_bytes()
    assert ranks_in(exported) == entries
    assert read_import(exported).bests["drop"] == entries[-1].score
    assert ranks_in((FIXTURES / "save-1.json").read_bytes()) == []


def test_a_full_export_opens_after_an_editor_has_had_it():
    text = with_ranks(write_record(profile_with(played(3))), FULL)
    content = json.dumps(json.loads(text), indent=4).encode("utf-16")
    assert (read_import(content), ranks_in(content)) == (profile_with(played(3)), FULL)
    with pytest.raises(MalformedError, match="checksum"):
        ranks_in(text.replace("Ada", "Eve").encode())


def test_an_export_is_never_too_large_to_import():
    profile = profile_with().with_setting("padding", "x" * (MAX_SIZE - 100_000))
    content = with_ranks(write_record(profile), FULL).encode()
    assert read_import(content) == profile
    assert 0 < len(ranks_in(content)) < MAX_ENTRIES
