import pytest

from game.progress import game as game_module
from game.progress import saves as messages
from game.progress.record import MAX_SIZE, read_record, write_record
from game.progress.saves import BACKUP_KEY, PROFILE_KEY, Saves
from game.progress.session import Session
from game.progress.set_aside import SET_ASIDE_PREFIX
from game.rules.cascade import MODE
from game.rules.modes import table_for
from tests.games import played, profile_with, store

NEWER = '{"format":"gem-cascade-save","version":99,"anything":"else"}'


class Tab:
    def __init__(self, storage, practice_seed=None):
        self.notices = []
        self.saves = Saves(storage, self.notices.append)
        self.session = Session(table_for("cascade"), self.saves, lambda: 5, practice_seed)

    def move(self):
        self.session.play(MODE.hint(self.session.game.state))
        return self.session.game


def set_aside(storage):
    return [text for key, text in storage.items.items() if key.startswith(SET_ASIDE_PREFIX)]


def test_every_move_is_saved_with_the_best(storage):
    game = Tab(storage).move()
    reopened = Tab(storage)
    assert (reopened.session.game, reopened.session.best) == (game, game.state.score)
    assert reopened.notices == []
    assert all(key.startswith("gem-cascade:") for key in storage.items)


def test_practice_stores_nothing(storage):
    store(storage, played(2))
    before = dict(storage.items)
    practice = Tab(storage, practice_seed=9)
    practice.move()
    practice.session.restart()
    assert practice.session.game.seed == 9
    assert storage.items == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:50],
        lambda text: text.replace("A", "B"),
        lambda _: "",
        lambda text: text + " " * MAX_SIZE,
    ],
    ids=["cut", "altered", "emptied", "oversized"],
)
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_used(storage, damage):
    game = Tab(storage).move()
    damaged = storage.items[PROFILE_KEY] = damage(storage.items[PROFILE_KEY])
    storage.quota = sum(map(len, storage.items.values())) + 1000
    tab = Tab(storage)
    assert tab.session.game == game
    assert "last good copy was restored" in tab.notices[0]
    assert set_aside(storage) == [damaged]
    assert Tab(storage).notices == []


def test_with_no_good_copy_both_are_set_aside(storage):
    storage.items |= {PROFILE_KEY: "{one", BACKUP_KEY: "{two"}
    assert "set aside" in Tab(storage).notices[0]
    assert sorted(set_aside(storage)) == ["{one", "{two"]


def test_a_missing_save_comes_back_from_the_copy(storage):
    game = Tab(storage).move()
    del storage.items[PROFILE_KEY]
    assert Tab(storage).session.game == game


def test_a_newer_save_is_never_overwritten(storage):
    tab = Tab(storage)
    storage.items[PROFILE_KEY] = NEWER
    before = dict(storage.items)
    for either in (tab, Tab(storage)):
        either.move()
        assert either.move().state.moves == 2
        assert either.notices == [messages.NEWER]
    assert storage.items == before


def test_blocked_storage_plays_on_from_memory(storage):
    storage.is_blocked = True
    tab = Tab(storage)
    assert tab.move().state.score == tab.session.best > 0
    assert tab.notices == [messages.BLOCKED]


def test_full_storage_keeps_the_old_save_and_catches_up_later(storage):
    tab = Tab(storage)
    saved = tab.move()
    storage.quota = 10
    tab.move()
    assert tab.notices == [messages.FULL]
    assert Tab(storage).session.game == saved
    storage.quota = 100_000
    assert tab.move() == Tab(storage).session.game
    assert tab.saves.trouble is None


def test_a_stale_tab_merges_before_it_writes(storage):
    stale, busy = Tab(storage), Tab(storage)
    game = busy.move()
    stale.saves.update(lambda profile: profile.with_setting("hints", False))
    assert stale.session.is_superseded
    assert not busy.session.is_superseded
    assert Tab(storage).session.game == game
    assert read_record(storage.items[PROFILE_KEY]).settings["hints"].value is False


def store_changed(storage, game, **changes):
    profile = profile_with(game).with_game("cascade", game.to_json() | changes)
    storage.items[PROFILE_KEY] = write_record(profile)


def test_a_game_under_older_rules_resumes_from_its_snapshot(storage, monkeypatch):
    store(storage, played(4))
    monkeypatch.setattr(MODE, "rules_version", 2)
    game = Tab(storage).session.game
    assert (game.state, game.log) == (played(4).state, None)


def test_a_game_under_newer_rules_is_left_alone(storage):
    store_changed(storage, played(4), rules=99)
    before = dict(storage.items)
    tab = Tab(storage)
    tab.move()
    assert "newer version" in tab.notices[0]
    assert storage.items == before


def test_a_game_that_cannot_resume_is_set_aside_and_the_best_kept(storage):
    store_changed(storage, played(4), state={"board": "A A A"})
    tab = Tab(storage)
    assert "the board is not 8 by 9" in tab.notices[0]
    assert '"A A A"' in set_aside(storage)[0]
    assert (tab.session.game.state.moves, tab.session.best) == (0, played(4).state.score)


def test_resuming_replays_no_moves(storage, monkeypatch):
    game = store(storage, played(50))
    monkeypatch.setattr(type(MODE), "apply", None)
    assert Tab(storage).session.game == game


def test_past_the_limit_a_game_plays_on_unrecorded(storage, monkeypatch):
    monkeypatch.setattr(game_module, "MAX_RECORDED_MOVES", 2)
    tab = Tab(storage)
    assert [tab.move().log is None for _ in range(4)] == [False, False, True, True]
    assert Tab(storage).session.game.state.moves == 4
