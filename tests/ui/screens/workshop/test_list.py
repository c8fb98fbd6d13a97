import pytest

from game.levels.campaign import text_of
from game.levels.chapters import LEVEL_NUMBERS
from game.progress.record import write_record
from game.progress.workshop.kept import MOST_LEVELS
from game.rules.trail.level_text import MAX_LEVEL_BYTES
from game.ui.core.host_events import FileChosen, Signal
from tests.games import keep, profile_with, saved
from tests.ui.screens.workshop.made import (
    CODE,
    EDIT,
    OPEN,
    QUICK,
    SHELF,
    draft_in,
    kept_in,
    paint,
    with_levels,
)

LIST = "screen=workshop"


def test_a_new_level_is_listed_and_back_leads_home_a_step_at_a_time(visit):
    player = visit()
    player.choose("Workshop")
    player.wait(1)
    for _ in range(2):
        player.choose("New level", "Blank board")
        assert "edit=" in player.host.location[0]
        player.send(Signal("back"))
        player.wait(0.6)
    assert player.names("button")[1:3] == ["My level 2", "My level 1"]
    assert player.state("My level 1", "description") == "Not won yet"
    player.send(Signal("back"))
    player.wait(0.6)
    assert player.host.location[0] == ""


def test_only_a_level_that_has_been_won_can_be_copied(storage, visit):
    keep(storage, profile_with(reached=3))
    player = visit(LIST)
    player.choose("New level")
    notes = [dict(node.states).get("description") for node in player.nodes("button")]
    assert list(filter(None, notes)) == ["Level 1", "Level 2"]
    player.choose("Shooting Stars")
    assert draft_in(storage).text == text_of(2)


def test_every_campaign_level_leaves_the_editor_as_it_came(storage, visit):
    for number in LEVEL_NUMBERS:
        keep(storage, with_levels(own=text_of(number)))
        player = visit(EDIT)
        assert "Pick a piece" in player.status, number
        for step in ("Details", "Export level"):
            player.activate(step)
        player.step()
        assert list(player.host.files.values()) == [text_of(number)]


def test_an_exported_level_is_imported_once(storage, edit, visit):
    maker = edit()
    paint(maker, "Jelly", "b2")
    maker.choose("Details", "Export level")
    file = FileChosen(maker.host.files["level-quick.txt"].encode("utf-16"))
    storage.items.clear()
    player = visit(LIST)
    player.choose("New level", "Import level")
    assert player.asked("choose_file") == [MAX_LEVEL_BYTES]
    for _ in range(2):
        player.send(file)
        player.wait(0.6)
        assert "jelly" in player.node("b2").name
    assert (player.status, len(kept_in(storage))) == ("You already have that level.", 1)


BAD_FILES = {
    "could not be opened": None,
    "not saved as UTF-8": b"\x89PNG\r\n\x1a\n",
    "'board' is missing": b"",
    "over the limit": b"#" * (MAX_LEVEL_BYTES + 1),
    "'lasers' is not a field": b"lasers: 3\n" + QUICK.encode(),
    "limit is 9 by 9": (QUICK + f"{OPEN}\n").encode(),
    "it is a save": write_record(profile_with()).encode(),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_named_and_changes_nothing(storage, visit, cause):
    keep(storage, SHELF)
    player = visit(LIST)
    before = dict(storage.items)
    player.send(FileChosen(BAD_FILES[cause]))
    player.wait(0.6)
    assert cause in player.status
    assert (storage.items, player.host.location[0]) == (before, f"?{LIST}")


def test_a_copy_is_a_level_of_its_own(storage, edit):
    player = edit()
    player.choose("Details", "Copy")
    assert player.status == "You are now editing a copy."
    paint(player, "Jelly", "b2")
    assert [level.text == QUICK for level in kept_in(storage)] == [False, True]


def test_deleting_asks_first_and_the_level_s_address_then_gives_a_notice(storage, edit, visit):
    player = edit()
    player.choose("Details", "Delete", "Keep it")
    assert len(kept_in(storage)) == 1
    player.choose("Delete", "Delete")
    assert (kept_in(storage), player.host.location[0]) == ([], f"?{LIST}")
    assert "not one of yours" in visit(EDIT).status


def test_an_unreadable_level_says_why_and_can_be_exported_whole(storage, visit):
    keep(storage, SHELF)
    player = visit(LIST)
    player.choose("Unreadable level", "Export level")
    assert "'lasers' is not a field" in player.words
    assert list(player.host.files.values()) == ["lasers: 3\n" + QUICK]
    assert saved(storage).levels == SHELF.levels


@pytest.mark.parametrize(
    ("query", "steps"),
    [
        (LIST, ("New level", "Blank board")),
        (EDIT, ("Details", "Copy")),
        (f"custom={CODE}", ("Pause", "Keep level")),
    ],
    ids=["new", "copy", "keep"],
)
def test_at_the_limit_nothing_is_added_or_dropped(storage, visit, query, steps):
    full = with_levels(own=QUICK, **{str(number): QUICK for number in range(MOST_LEVELS - 1)})
    keep(storage, full)
    player = visit(query)
    player.wait(1)
    player.choose(*steps)
    assert "limit is 100 levels" in player.status
    assert saved(storage).levels == full.levels
