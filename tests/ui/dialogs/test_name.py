import pytest

from game.progress.names import clean_name
from game.tools.sample_ranks import sample_entries
from game.ui.core.draw_list import Op, commands
from game.ui.core.host_events import Edited, Focus, Key, Pointer, Signal, Typed
from tests.games import AWKWARD_NAMES, FAMILY, store, store_ranks


def start_typing(player, text):
    player.tap("Name")
    player.send(Edited(player.node("Name").id, text))


def test_settings_opens_without_raising_the_keyboard(open_game):
    player = open_game("screen=settings")
    assert (player.focus, player.node("Name").value) == ("Language", "Player")


@pytest.mark.parametrize(
    "ending",
    [Key("Enter"), Key("Tab"), Focus(""), Pointer("down", 1, 1), Signal("hidden"), Signal("back")],
    ids=str,
)
def test_a_name_is_kept_however_typing_ends(open_game, ending):
    player = open_game("screen=settings")
    start_typing(player, " Ada ")
    player.send(ending)
    assert player.focus != "Name"
    assert open_game("screen=ranks").node("Name").value == "Ada"


def test_escape_drops_the_edit_and_keeps_the_dialog(open_game):
    player = open_game("screen=settings")
    start_typing(player, "Ada")
    player.press("Escape")
    assert (player.node("Name").value, player.names("dialog")) == ("Player", ["Settings"])


def test_a_host_without_inputs_types_over_the_name_and_erases_whole_emoji(open_game):
    player = open_game("screen=ranks")
    player.tap("Name")
    for text in ("A", "da", FAMILY):
        player.send(Typed(text))
    player.press("Backspace", "Enter")
    assert player.node("Name").value == "Ada"


def test_no_key_is_a_shortcut_while_typing(open_game):
    player = open_game("screen=ranks")
    player.tap("Name")
    assert not any(player.send(Key(name)) for name in ("r", "p", " ", "ArrowRight", "End"))
    assert (player.focus, player.state("Cascade", "pressed")) == ("Name", "true")


@pytest.mark.parametrize("typed", AWKWARD_NAMES, ids=lambda name: ascii(name)[:14])
def test_any_name_is_drawn_as_one_run_that_stops_short_of_the_score(storage, open_game, typed):
    store_ranks(storage, sample_entries(1, names=["Player"]))
    player = open_game("screen=ranks", width=320, height=568)
    start_typing(player, typed)
    player.press("Enter")
    assert player.nodes("listitem")[0].value.startswith(f"1, {clean_name(typed)}, ")
    *_, name, _date, score = (
        args for op, args in commands(player.frame.draw_list) if op == Op.TEXT
    )
    left, _, face, size, tracking = name[:5]
    assert tracking == 0
    assert left + player.host.measure(name[10:], face, size) < score[0]


def names_on_runs(player):
    return sorted(row.value.split(", ")[1] for row in player.nodes("listitem"))


def rename(player, *names):
    for name in names:
        start_typing(player, name)
        player.press("Enter")
        player.wait(0.5)


def test_typing_a_name_again_corrects_it_on_the_runs_that_took_it(storage, open_game):
    store_ranks(storage, sample_entries(2, names=["Player"]))
    player = open_game("screen=ranks")
    rename(player, "Aad", "Ada")
    assert names_on_runs(player) == ["Ada", "Ada"]
    assert "Rename runs" not in player.names("button")


@pytest.mark.parametrize(
    ("answer", "names"),
    [("Close", "Aad Aad"), ("The latest run", "Aad Ada"), ("All 2 runs", "Ada Ada")],
)
def test_runs_under_an_earlier_name_are_renamed_only_on_request(storage, open_game, answer, names):
    store(storage, name="Aad")
    store_ranks(storage, sample_entries(2, names=["Aad"]))
    player = open_game("screen=ranks")
    rename(player, "Ada")
    player.choose("Rename runs", answer)
    assert names_on_runs(player) == names.split()
