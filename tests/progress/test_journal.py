"""A long save's moves go to a journal, and nothing is lost for it."""

import json
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.hosts.headless import MemoryStorage
from game.progress import game as game_module
from game.progress import saves as messages
from game.progress.envelope import sealed
from game.progress.journal import FORMAT, with_journal
from game.progress.record import read_file, read_record
from game.progress.saves import BACKUP_KEY, JOURNAL_BACKUP_KEY, JOURNAL_KEY, PROFILE_KEY, Saves
from game.progress.session import Session
from game.progress.set_aside import SET_ASIDE_PREFIX
from game.progress.trail.session import TrailSession
from game.rules.candy.moves import Shuffle
from game.rules.errors import MalformedError
from game.rules.modes import table_for
from tests.games import FIXTURES, keep, played
from tests.progress.rewards.phone import TUESDAY, at_level

OLD = at_level(100)._replace(counts={f"daily/{day}": 500 for day in range(9000, 9365)})


class Tab:
    def __init__(self, storage, first_seed=1):
        self.notices = []
        self.saves = Saves(storage, self.notices.append)
        self._seeds = count(first_seed).__next__

    def open(self, mode="cascade"):
        if mode == "trail":
            self.session = TrailSession(
                self.saves, self._seeds, lambda: False, today=lambda: TUESDAY
            )
        else:
            self.session = Session(table_for(mode), self.saves, self._seeds)
        return self

    def move(self, times=1):
        for _ in range(times):
            game = self.session.game
            if game.is_over:
                self.session.restart()
            else:
                self.session.play(game.mode.legal_moves(game.state)[0])
        return self.session.game


@pytest.fixture
def tab(storage):
    """It has three moves in its journal, after two that are in the save."""
    keep(storage, OLD.with_game("cascade", played(1).to_json()))
    opened = Tab(storage).open()
    opened.move(4)
    return opened


def reloaded(storage):
    return Tab(MemoryStorage(dict(storage.items)))


def test_a_move_writes_a_short_journal_and_leaves_a_long_save_alone(storage, tab):
    before = dict(storage.items)
    game = tab.move()
    changed = {key for key, text in storage.items.items() if text != before[key]}
    assert changed == {JOURNAL_KEY, JOURNAL_BACKUP_KEY}
    assert len(storage.items[JOURNAL_KEY]) < 600
    again = reloaded(storage).open()
    assert (again.session.game, again.session.best, again.notices) == (game, game.state.score, [])


def test_a_short_save_has_no_journal(storage):
    Tab(storage).open().move(3)
    assert set(storage.items) == {PROFILE_KEY, BACKUP_KEY}


def test_any_other_change_writes_the_whole_save_and_its_copy(storage, tab):
    tab.saves.update(lambda profile: profile.with_setting("hints", False))
    assert set(storage.items) == {PROFILE_KEY, BACKUP_KEY}
    assert [read_record(text) for text in storage.items.values()] == [tab.saves.profile] * 2


def test_the_journal_stays_short_however_long_the_game(storage, tab):
    sizes = [tab.move() and len(storage.items.get(JOURNAL_KEY, "")) for _ in range(400)]
    assert max(sizes) < 1500
    assert sizes.count(0) == 2
    assert reloaded(storage).saves.profile == tab.saves.profile


def test_a_game_that_outgrows_its_log_goes_on_in_the_journal(storage, tab, monkeypatch):
    monkeypatch.setattr(game_module, "MAX_RECORDED_MOVES", 6)
    assert tab.move(3).log is None
    assert JOURNAL_KEY in storage.items
    assert reloaded(storage).saves.profile == tab.saves.profile


def test_what_a_move_spends_and_earns_on_the_trail_is_in_the_journal(storage):
    keep(storage, OLD)
    tab = Tab(storage).open("trail")
    tab.move()
    tab.saves.update(lambda profile: profile._replace(periods=nearly_done(profile.periods)))
    tab.session.play(Shuffle())
    tab.move(6)
    changes = json.loads(storage.items[JOURNAL_KEY])["data"]
    assert all(changes[name] for name in ("games", "spent", "earned", "periods"))
    assert reloaded(storage).saves.profile == tab.saves.profile


def nearly_done(periods):
    colours = ("red", "orange", "green", "blue", "purple")
    return periods | {"day": periods["day"]._replace(tallies=dict.fromkeys(colours, 119))}


_ACTIONS = ["move", "move", "move", "restart", "setting", "reload", "cascade", "drop", "trail"]


@settings(max_examples=25)
@given(st.lists(st.tuples(st.integers(0, 1), st.sampled_from(_ACTIONS)), min_size=8, max_size=25))
def test_whatever_two_tabs_do_a_reload_finds_what_the_last_of_them_holds(steps):
    storage = MemoryStorage()
    keep(storage, OLD)
    tabs = [Tab(storage, 1).open(), Tab(storage, 100).open("trail")]
    for step, (number, action) in enumerate(steps, 2):
        tab = tabs[number]
        tab.saves.refresh()
        if tab.session.is_superseded:
            tab.session.resume()
        if action == "move":
            tab.move(3)
        elif action == "restart":
            tab.session.restart()
        elif action == "setting":
            tab.saves.update(lambda profile: profile.with_setting("hints", False))
        elif action == "reload":
            tab = tabs[number] = Tab(storage, 100 * step).open()
        else:
            tab.open(action)
        assert reloaded(storage).saves.profile == tab.saves.profile
        assert (tab.notices, tab.saves.profile.put_by) == ([], {})


@pytest.mark.parametrize(
    "keys", [[JOURNAL_KEY], [PROFILE_KEY], [PROFILE_KEY, JOURNAL_KEY]], ids=" and ".join
)
def test_a_damaged_record_is_set_aside_and_its_copy_has_every_move(storage, tab, keys):
    storage.items |= {key: storage.items[key][:90] for key in keys}
    damaged = sorted(storage.items[key] for key in keys)
    again = Tab(storage)
    assert again.saves.profile == tab.saves.profile
    assert ["last good copy was restored" in notice for notice in again.notices] == [True]
    aside = [text for key, text in storage.items.items() if key.startswith(SET_ASIDE_PREFIX)]
    assert sorted(aside) == damaged
    assert (Tab(storage).notices, Tab(storage).saves.profile) == ([], tab.saves.profile)


@pytest.mark.parametrize("key", [JOURNAL_KEY, PROFILE_KEY])
def test_a_missing_record_comes_back_from_its_copy(storage, tab, key):
    del storage.items[key]
    assert Tab(storage).saves.profile == tab.saves.profile


def test_if_the_save_and_its_copy_are_lost_the_game_goes_on_without_its_log(storage, tab):
    storage.items |= {PROFILE_KEY: "{one", BACKUP_KEY: "{two"}
    again = Tab(storage).open()
    assert "start afresh" in again.notices[0]
    assert again.session.game == tab.session.game._replace(log=None)


def test_a_journal_left_behind_does_not_bring_back_a_game_that_was_given_up(storage, tab):
    left = storage.items[JOURNAL_KEY]
    tab.session.restart()
    storage.items[JOURNAL_KEY] = left
    assert Tab(storage).saves.profile == tab.saves.profile


def test_a_newer_journal_is_never_overwritten(storage, tab):
    storage.items[JOURNAL_KEY] = sealed(FORMAT, 99, {})
    before = dict(storage.items)
    tab.move()
    assert (tab.notices, storage.items) == ([messages.NEWER], before)


def test_full_storage_keeps_the_last_journal_and_catches_up_later(storage, tab):
    saved, storage.quota = tab.saves.profile, 10
    tab.move()
    assert (tab.notices, reloaded(storage).saves.profile) == ([messages.FULL], saved)
    storage.quota = 100_000
    assert tab.move() == reloaded(storage).open().session.game
    assert tab.saves.trouble is None


def test_the_journal_s_copy_makes_room_for_the_save(storage, tab):
    storage.quota = sum(map(len, storage.items.values()))
    tab.saves.update(lambda profile: profile.with_setting("hints", False))
    assert (tab.notices, reloaded(storage).saves.profile) == ([], tab.saves.profile)


@pytest.mark.parametrize(
    "entry",
    [{"after": 3}, {"after": "x"}, {"after": "0:00000000", "value": {"log": 1}}, {"clock": "1"}],
)
def test_a_malformed_journal_is_refused(entry):
    game = {"clock": 1, "value": played(1).to_json()} | entry
    with pytest.raises(MalformedError):
        with_journal(OLD, sealed(FORMAT, 1, {"games": {"cascade": game}}))


def test_a_save_that_carries_a_version_1_journal_opens_whole():
    profile = read_file((FIXTURES / "save-4-with-journal-1.json").read_bytes())
    assert profile.game("cascade")["log"] == played(5).log
    assert profile.bests["cascade"] == played(5).state.score
