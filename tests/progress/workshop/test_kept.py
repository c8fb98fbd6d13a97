"""Made levels are progress: tabs, exports and imports lose none."""

import json
from contextlib import suppress

import pytest

from game.progress.imports import read_import, take_in
from game.progress.profile import Profile, Stamped, merge
from game.progress.record import MAX_SIZE, write_record
from game.progress.workshop.kept import (
    MOST_LEVELS,
    KeptLevel,
    current_key,
    level_at,
    levels_in,
    with_copy,
    with_level,
    without_level,
)
from game.progress.workshop.sending import MAX_CODE_LENGTH, proven_level
from game.rules.errors import RefusedError
from game.rules.fields import MAX_COUNT
from game.rules.trail.level_text import MAX_LEVEL_TEXT, parse_level
from tests.games import FIXTURES
from tests.workshop import CODE, TEXT, Maker, name_of, named, names_in, rename

SENT = KeptLevel(TEXT, CODE, is_sent=True)


@pytest.fixture
def maker():
    made = Maker()
    made.add("First")
    return made


def exported(maker):
    return write_record(maker.profile).encode()


def import_into(maker, content):
    maker.saves.update(lambda profile: take_in(profile, read_import(content), False))


def full_of(prefix, level=None):
    profile = Profile()
    for number in range(MOST_LEVELS):
        profile = with_level(profile, f"{prefix}-{number}", level or KeptLevel(f"{prefix}{number}"))
    return profile


def test_a_version_5_save_opens_whole():
    content = (FIXTURES / "save-5.json").read_bytes()
    profile, made = read_import(content), json.loads(content)["data"]
    assert {name: profile.to_json()[name] for name in made} == made
    sent, own = levels_in(profile).values()
    assert [(name_of(one), one.is_sent) for one in (sent, own)] == [
        ("Café 💎", True),
        ("Zoë's gate", False),
    ]
    assert all(proven_level(one.win) == parse_level(one.text) for one in (sent, own))
    assert (level_at(profile, "00000001-2"), level_at(profile, "00000001-3")) == (own, None)


def test_an_export_carries_levels_and_wins_and_an_import_adds_them_once(maker):
    maker.open(maker.key_of("First")).keep_win(CODE)
    maker.saves.update(lambda profile: with_copy(profile, SENT))
    other = Maker()
    other.add("Other")
    for _ in range(2):
        import_into(other, exported(maker))
        assert other.names == ["First", "Other", "Zoë's gate"]
    assert levels_in(maker.profile).items() <= levels_in(other.profile).items()


def test_an_older_backup_does_not_undo_an_edit(maker):
    backup = exported(maker)
    maker.rename("First", "Second")
    import_into(maker, backup)
    assert maker.names == ["Second"]


def test_an_import_takes_no_level_away(maker):
    other = Maker()
    import_into(other, exported(maker))
    other.delete("First")
    for _ in range(2):
        import_into(maker, exported(other))
        assert maker.names == ["First"]


def test_a_backup_brings_back_a_deleted_level_once(maker):
    backup = exported(maker)
    for _ in range(2):
        maker.delete("First")
        stale = maker.profile
        import_into(maker, backup)
        import_into(maker, backup)
        assert maker.names == names_in(merge(maker.profile, stale)) == ["First"]
    maker.rename("First", "Second")
    import_into(maker, backup)
    assert maker.names == ["Second"]


def test_a_sent_level_is_kept_once_by_any_number_of_devices_and_is_not_for_editing(maker):
    here, there = with_copy(maker.profile, SENT), with_copy(Profile(), SENT)
    both = with_copy(merge(here, there), SENT)
    assert list(levels_in(both).values()).count(SENT) == 1
    (key,) = levels_in(there)
    assert SENT in levels_in(with_copy(without_level(both, key), SENT)).values()
    maker.saves.update(lambda _: both)
    with pytest.raises(RefusedError, match="not one of yours"):
        maker.open(key)


def test_a_tab_takes_up_anothers_change_and_can_undo_it(maker):
    tab = Maker(maker.storage)
    editor = tab.open(tab.key_of("First"))
    maker.rename("First", "Second")
    tab.saves.refresh()
    editor.refresh()
    assert editor.draft.name == "Second"
    editor.undo()
    assert maker.names == ["First"]


def test_two_tabs_that_edit_unawares_keep_both_levels_and_make_no_more(maker):
    key = maker.key_of("First")
    one, other = maker.open(key), Maker(maker.storage).open(key)
    for turn in "123":
        rename(one, f"One {turn}")
        rename(other, f"Other {turn}")
    assert maker.names == ["One 3", "Other 3"]


def test_an_edit_outlasts_a_deletion_in_another_tab(maker):
    editor = Maker(maker.storage).open(maker.key_of("First"))
    maker.delete("First")
    rename(editor, "Second")
    assert maker.names == ["Second"]


def test_a_full_workshop_refuses_a_new_level_and_a_merge_past_it_drops_nothing():
    maker = Maker()
    maker.saves.update(lambda _: full_of("a"))
    with pytest.raises(RefusedError, match="limit is 100 levels, and it has 100"):
        maker.add("One more")
    maker.saves.update(lambda profile: without_level(profile, "a-0"))
    key = maker.add("One more")
    import_into(maker, write_record(full_of("b")).encode())
    with pytest.raises(RefusedError, match="limit is 100 levels, and it has 200"):
        maker.add("Yet another")
    rename(maker.open(key), "Still mine")
    assert len(levels_in(maker.profile)) == 200
    assert level_at(maker.profile, key) == named("Still mine")


def test_a_full_workshop_of_the_longest_levels_fits_in_a_save():
    longest = KeptLevel("x" * MAX_LEVEL_TEXT, "x" * MAX_CODE_LENGTH)
    assert len(write_record(full_of("a", longest))) < MAX_SIZE * 0.7


@pytest.mark.parametrize(
    "value",
    [None, "", "odd", "loop", "absent", {}, {"text": 5, "win": [], "is_sent": 0}, {"text": "?"}],
)
@pytest.mark.parametrize("clock", [0, MAX_COUNT])
def test_an_odd_entry_harms_no_other_level(maker, clock, value):
    odd = Profile(levels={"odd": Stamped(clock, value), "loop": Stamped(1, "odd")})
    import_into(maker, write_record(odd).encode())
    with suppress(RefusedError):
        maker.open("odd")
    maker.saves.update(lambda profile: without_level(profile, current_key(profile, "loop")))
    (key,) = (key for key, kept in levels_in(maker.profile).items() if kept == named("First"))
    rename(maker.open(key), "Second")
    assert level_at(Maker(maker.storage).profile, key) == named("Second")
