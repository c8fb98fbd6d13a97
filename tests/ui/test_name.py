import pytest

from game.progress.names import clean_name
from game.tools.sample_ranks import sample_entries
from game.ui.draw import Op, commands
from game.ui.events import Edited, Focus, Key, Pointer, Signal, Typed
from tests.games import AWKWARD_NAMES, FAMILY, store_ranks


def start_typing(player, text):
    player.tap("Name")
    player.send(Edited(player.node("Name").id, text))


def test_settings_opens_without_raising_the_keyboard(open_game):
    player = open_game("screen=settings")
    assert (player.focus, player.node("Name").value) == ("Music", "Player")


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
