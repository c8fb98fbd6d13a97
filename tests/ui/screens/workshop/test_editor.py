import pytest

from game.levels.brushes import BRUSHES
from game.ui.core.draw_list import Op
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Focus, Key, Pointer, Signal
from game.ui.screens.workshop.pictures import brush_name
from tests.games import ARABIC, FAMILY, keep
from tests.progress.test_slow_levels import TANGLE, chained
from tests.ui.screens.workshop.made import (
    EDIT,
    OPEN,
    SHELF,
    draft_in,
    kept_in,
    level_text,
    paint,
    play_to_the_end,
    shared_query,
    type_in,
)

RED = 0xFF3B4E
FINGER = 7


def cells_with(player, words):
    return [name.split(",")[0] for name in player.names("gridcell") if words in name]


def ringed(player):
    player.step()
    strokes = [values for op, values in player.top_commands() if op == Op.STROKE]
    middles = [Rect(*values[:4]).centre for values in strokes if values[5] == RED]
    cells = [cell for cell in player.nodes("gridcell") if any(map(cell.rect.contains, middles))]
    return [cell.name.split(",")[0] for cell in cells]


def tab_to(player, name):
    for _ in range(60):
        if player.focus == name:
            return
        player.press("Tab")
    raise AssertionError(f"Tab never reaches {name}")


def test_each_stroke_is_saved_and_is_one_undo(storage, edit, visit):
    player = edit()
    paint(player, "Jelly", "a4-c4", "e5")
    assert cells_with(visit(EDIT), "jelly") == ["a4", "b4", "c4", "e5"]
    assert player.state("Goals", "description") == "Score 10, Jelly 4"
    player.choose("Undo", "Undo")
    assert cells_with(visit(EDIT), "jelly") == []
    assert player.state("Undo", "disabled") == "true"
    player.choose("Redo")
    assert cells_with(visit(EDIT), "jelly") == ["a4", "b4", "c4"]


def test_every_brush_has_its_own_name_and_changes_its_cell(edit):
    player = edit(level_text(OPEN.replace("? ? ? ? ?", "? ? F ? ?")))
    for brush in BRUSHES:
        before = player.node("c3").name
        paint(player, brush_name(brush), "c3")
        pressed = [one.name for one in player.nodes() if ("pressed", "true") in one.states]
        assert pressed == [brush_name(brush)]
        assert player.node("c3").name != before, brush
        player.tap("Undo")


def test_the_mirror_paints_both_sides(edit):
    player = edit()
    player.choose("Mirror")
    paint(player, "Hole", "a1-b1")
    assert cells_with(player, "hole") == ["a1", "b1", "d1", "e1"]


def test_a_mouse_paints_only_while_its_button_is_down(edit):
    player = edit()
    for phase, cell in (("move", "a1"), ("down", "a2"), ("up", "b2"), ("move", "c2")):
        player.send(Pointer(phase, *player.centre(cell)))
    assert cells_with(player, "jelly") == ["a2", "b2"]


def test_a_cancelled_touch_keeps_what_it_painted_and_paints_no_more(storage, edit, visit):
    player = edit()
    for phase, cell in (("down", "a2"), ("move", "b2"), ("cancel", "b2"), ("move", "d2")):
        player.send(Pointer(phase, *player.centre(cell), FINGER))
    assert cells_with(player, "jelly") == cells_with(visit(EDIT), "jelly") == ["a2", "b2"]


def test_a_level_is_made_and_opened_for_play_by_keys_alone(storage, visit):
    player = visit("screen=workshop")
    for name in ("New level", "Blank board"):
        tab_to(player, name)
        player.press("Enter")
        player.wait(0.6)
    tab_to(player, "Jelly")
    player.press("ArrowDown", "ArrowDown", "Enter")
    assert player.focus == "Conveyor"
    tab_to(player, "Board")
    player.press("ArrowDown")
    player.send(Key("ArrowRight", shift=True))
    assert cells_with(player, "conveyor going right") == ["a2", "b2"]
    player.press("z")
    assert cells_with(player, "conveyor") == []
    player.press("y")
    tab_to(player, "Play")
    player.press("Enter")
    player.wait(1)
    assert "test=" in player.host.location[0]
    assert cells_with(player, "conveyor") == ["a2", "b2"]


def test_a_screen_reader_makes_a_portal_and_hears_each_step(edit):
    player = edit()
    player.activate("Portal")
    player.activate("a5")
    assert "way out" in player.announcement
    assert (ringed(player), cells_with(player, "fault")) == ([], [])
    player.activate("d3")
    assert "portal to d3" in player.node("a5").name
    assert "Ready to play" in player.announcement


def test_the_dialogs_change_the_level_s_rules(storage, edit):
    player = edit()
    player.choose("Goals", "Score", "Red", "More: Goal: red", "Done")
    player.choose("Moves", "More: Moves", "Less: Score for two stars", "Done")
    player.choose("Colours", "Less: Colours", "More: New eggs", "Done")
    player.choose("Size", "More: Columns", "Less: Rows", "Less: Rows", "Done")
    draft = draft_in(storage)
    wanted = {"goals": "red 30", "moves": "16", "stars": "1000 4000", "colours": "4"}
    assert draft.fields.items() >= (wanted | {"eggs": "2% up to 4"}).items()
    assert draft.size == (6, 4)
    assert len(player.nodes("gridcell")) == 24


def test_a_fifth_goal_is_refused(storage, edit):
    player = edit()
    player.choose("Goals", "Red", "Green", "Blue", "Orange")
    assert "at most 4 goals" in player.status
    assert list(draft_in(storage).goals) == ["score", "red", "green", "blue"]


def test_the_focus_stays_in_a_dialog_whose_rows_are_renewed(edit, visit):
    player, other = edit(), visit(EDIT)
    player.choose("Goals")
    player.send(Focus(player.node("Red").id))
    player.press("Enter")
    assert (player.focus, player.figure("Goal: red")) == ("Red", 25)
    player.send(Focus(player.node("More: Goal: red").id))
    other.send(Signal("storage"))
    other.choose("Goals", "Red")
    player.send(Signal("storage"))
    player.step()
    assert player.focus in player.names("button")


FAULTS = {
    "match": ([("Red", "a2-c2")], ["a2", "b2", "c2"], "already match"),
    "empty": ([("Empty cell", "c3")], ["c3"], "Put a block above it"),
    "lone conveyor": ([("Conveyor", "c3")], ["c3"], "two cells or more"),
    "looped portal": ([("Portal", "c4", "c2")], ["c2", "c4"], "for ever"),
    "island": (
        [("Hole", "a1-a4", "b1-b5", "c5-e5"), ("Jelly", "a5")],
        ["a5"],
        "No match can reach",
    ),
    "covered": ([("Chocolate fountain", "a5"), ("Jelly", "a5")], ["a5"], "under a fountain"),
    "cherry at home": ([("Cherry", "c5")], ["c5"], "already at the bottom"),
    "cherries": ([("Cherry", "a1-c1")], ["a1", "b1", "c1"], "2 cherries at most"),
    "cherry shut out": ([("Cherry", "c1"), ("Chocolate fountain", "a1")], ["a1"], "cannot come in"),
    "no move": ([("Hole", "a2-e2", "a4-e4", "b1-b5", "d1-d5")], [], "no move to make"),
}


@pytest.mark.parametrize(("strokes", "cells", "words"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_ringed_and_named_plainly(edit, strokes, cells, words):
    player = edit()
    for stroke in strokes:
        paint(player, *stroke)
    assert words in player.status
    assert ringed(player) == cells_with(player, "has a fault") == cells


@pytest.mark.parametrize(
    ("steps", "words"),
    [
        (("Goals", "Score"), "needs a goal"),
        (("Goals", "Frosting"), "paint some frosting"),
        (("Goals", "Yellow"), "No yellow candy will fall"),
        (("Dispenser", "c3", "Size", "Candy slides"), "need “Candy slides”"),
    ],
)
def test_a_fault_in_the_rules_says_where_to_mend_it(edit, steps, words):
    player = edit()
    player.choose(*steps, "Done")
    assert words in player.status


def test_portals_that_would_never_let_the_board_rest_are_all_ringed(edit):
    player = edit(chained(TANGLE))
    paint(player, "Jelly", "e5")
    assert "cascades too long" in player.status
    assert ringed(player) == [f"{column}9" for column in "abcdefgi"]


def test_cherries_can_be_kept_out_of_a_blocked_column(edit):
    player = edit()
    paint(player, "Cherry", "c1")
    paint(player, "Chocolate fountain", "a1")
    player.choose("Goals")
    player.activate("Column 1")
    player.press("Escape")
    assert "Ready to play" in player.status


@pytest.mark.parametrize("action", ["Play", "Share", "How hard?"])
def test_a_level_with_a_fault_goes_no_further(edit, action):
    player = edit()
    paint(player, "Red", "a2-c2")
    before = player.host.location
    player.choose(action)
    assert (player.host.location, player.nodes("dialog")) == (before, [])
    assert "not ready yet. The ringed candies already match" in player.status


def test_two_tabs_on_one_level_lose_neither_s_strokes(storage, edit, visit):
    one, other = edit(), visit(EDIT)
    paint(one, "Jelly", "a1")
    other.send(Signal("storage"))
    paint(other, "Jelly", "b2")
    one.send(Signal("storage"))
    assert cells_with(one, "jelly") == ["a1", "b2"]
    assert len(kept_in(storage)) == 1
    paint(one, "Hole", "e5")
    paint(other, "Chocolate", "e4")
    texts = [level.text for level in kept_in(storage)]
    assert any(" .\n" in text for text in texts)
    assert any(" c\n" in text for text in texts)


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=a()>", "{name} {0} %s", f"{FAMILY} #1: a/b", ARABIC, "Home"]
)
def test_a_name_stays_text_all_the_way_to_a_friend(storage, visit, name):
    keep(storage, SHELF)
    player = visit(EDIT)
    player.choose("Details")
    type_in(player, "Name", name)
    player.choose("Done", "Share", "Share link")
    assert f"“{name}”" in player.asked("share")[0]
    assert name in visit("screen=workshop").names("button")
    friend = visit(shared_query(player))
    friend.wait(1)
    assert name in [node.value for node in friend.nodes("heading")]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  ", "Quick"), ("a\x00:  b", "a: b"), (FAMILY * 9, FAMILY * 3), ("\ud83dx", "x")],
    ids=ascii,
)
def test_a_name_that_a_file_could_not_hold_is_tidied(storage, edit, typed, name):
    player = edit()
    player.choose("Details")
    type_in(player, "Name", typed)
    assert draft_in(storage).name == player.node("Name").value == name


def test_a_tip_opens_the_level(edit):
    player = edit()
    player.choose("Details")
    type_in(player, "Tip", "Mind the {gap}")
    player.choose("Done", "Play")
    player.wait(1)
    assert player.status == "Mind the {gap}"
    assert play_to_the_end(player) == "You won it!"
