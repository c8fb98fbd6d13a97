import pytest

from game.progress.record import write_record
from game.progress.saves import PROFILE_KEY
from game.progress.set_aside import SET_ASIDE_PREFIX
from game.rules.cascade import MODE
from game.ui.core.host_events import FileChosen, Key, Pointer, Signal
from game.ui.play.scene import PlayScene
from tests.games import cell_names, played, profile_with, store


def export_of(game):
    return FileChosen(write_record(profile_with(game)).encode())


def test_home_offers_continue_once_a_game_has_a_move(open_game):
    player = open_game()
    player.choose("Drop", "Pause", "Home")
    assert "Continue" not in player.names("button")
    player.choose("Drop", "a1")
    player.settle()
    board = player.names("gridcell")
    player.choose("Pause", "Home", "Continue")
    assert player.names("gridcell") == board
    assert player.asked("mark").count("playable") == 1


@pytest.mark.parametrize("back", [Key("Escape"), Signal("back")])
def test_back_closes_one_layer_at_a_time(open_game, back):
    player = open_game("mode=cascade")
    player.choose("Pause", "How to play")
    for dialogs, location in (
        (["Paused"], ("?mode=cascade", 2)),
        ([], ("?mode=cascade", 1)),
        ([], ("", 0)),
    ):
        player.send(back)
        player.wait(0.5)
        assert (player.names("dialog"), player.host.location) == (dialogs, location)


@pytest.mark.parametrize("query", ["level=1", "screen=album"])
def test_a_screen_that_lies_on_the_map_is_two_backs_from_home_however_quick(open_game, query):
    player = open_game(query)
    assert player.host.location[1] == 2
    player.send(Signal("back"))
    assert player.host.location == ("?screen=map", 1)
    player.send(Signal("back"))
    player.wait(0.5)
    assert player.host.location == ("", 0)
    assert "Daily" in player.names("button")


def test_a_double_tap_does_not_land_on_what_has_just_opened(open_game):
    player = open_game("mode=cascade")
    player.choose("Pause")
    at = player.centre("Settings")
    for phase in ("down", "up", "down", "up"):
        player.send(Pointer(phase, *at))
    assert player.names("dialog") == ["Settings"]
    assert not any(sound.startswith("switch") for sound in player.asked("play"))


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("mode=chess", "there is no mode 'chess'"),
        ("mode=", "there is no mode ''"),
        ("mode=cascade&seed=-1", "the seed '-1' is not a whole number"),
        ("mode=cascade&seed=" + "9" * 5000, "is not a whole number from 0 to 4294967295"),
        ("seed=1", "a seed but no mode"),
        ("mode=cascade&level=3", "cascade has no levels"),
        ("level=0", "the level '0' is not a whole number from 1 to 120"),
        ("mode=trail&level=121", "the level '121' is not a whole number from 1 to 120"),
        ("mode=candy", "there is no mode 'candy'"),
        ("screen=<b>", "there is no screen '<b>'"),
        ("board=A+Z", "b1 is 'Z'"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_opens_home_with_a_notice(storage, open_game, query, cause):
    store(storage, played(2))
    before = dict(storage.items)
    player = open_game(query)
    assert cause in player.status
    assert "Continue" in player.names("button")
    assert storage.items == before


def test_a_link_can_open_settings_and_carry_other_parameters(open_game):
    player = open_game("screen=settings&utm_source=friend")
    assert (player.names("dialog"), player.status) == (["Settings"], "")


def test_settings_shows_only_what_the_device_has(open_game):
    optional = {"Vibration", "Full screen"}
    assert not optional & set(open_game("screen=settings").names("switch"))
    player = open_game("screen=settings", can_vibrate=True, can_fullscreen=True)
    assert optional <= set(player.names("switch"))
    player.choose("Full screen")
    assert player.asked("set_fullscreen") == [True]


def test_switches_are_kept_and_obeyed(open_game):
    open_game("screen=settings", can_vibrate=True).choose("Sound effects", "Vibration")
    player = open_game("mode=cascade&seed=1", can_vibrate=True)
    player.drag(*MODE.hint(played(0).state))
    player.settle()
    assert player.figure("Score") > 0
    assert player.asked("play") == player.asked("vibrate") == []


def test_reduced_motion_follows_the_system_until_it_is_set(open_game):
    player = open_game("screen=settings", prefers_reduced_motion=True)
    assert player.state("Reduced motion", "checked") == "true"
    player.choose("Reduced motion")
    reopened = open_game("screen=settings", prefers_reduced_motion=True)
    assert reopened.state("Reduced motion", "checked") == "false"


@pytest.mark.parametrize(
    ("query", "is_reduced", "frames"),
    [("mode=cascade", False, 30), ("mode=cascade", True, 0), ("", True, 0)],
)
def test_a_screen_at_rest_asks_for_few_frames_or_none(open_game, query, is_reduced, frames):
    player = open_game(query, prefers_reduced_motion=is_reduced)
    player.wait(12)
    before = player.frames
    player.wait(1)
    assert player.frames - before == frames


def test_the_keyboard_alone_reaches_every_button(open_game):
    player = open_game("mode=cascade")
    assert player.focus == "Board"
    player.press("Tab", "Enter")
    assert (player.names("dialog"), player.focus) == (["Paused"], "Resume")
    player.press("ArrowUp")
    assert player.focus == "Home"
    player.press("Tab", " ")
    assert player.focus == "Board"
    assert not player.send(Key("Tab", shift=True)), "Tab must be able to leave the game"


def test_an_export_imports_on_another_device(storage, open_game):
    game = store(storage, played(6))
    exporter = open_game("screen=settings")
    exporter.activate("Export save")
    storage.items.clear()
    player = open_game("mode=cascade")
    player.choose("Pause", "Settings")
    player.activate("Import save")
    player.send(FileChosen(exporter.host.files["gem-cascade-save.json"].encode()))
    assert "imported" in player.status
    player.choose("Close", "Resume")
    assert player.figure("Best") == game.state.score


@pytest.mark.parametrize(("answer", "moves"), [("Keep mine", 2), ("Use the file's", 9)])
def test_an_import_asks_before_it_replaces_a_game(storage, open_game, answer, moves):
    store(storage, played(2))
    player = open_game("mode=cascade")
    player.send(export_of(played(9)))
    player.wait(0.5)
    player.choose(answer)
    for either in (player, open_game("mode=cascade")):
        assert either.names("gridcell") == cell_names(played(moves).state)
        assert either.figure("Best") == played(9).state.score


@pytest.mark.parametrize(
    ("content", "cause"),
    [(export_of(played(1)).content[:-9], "cut short"), (None, "be opened")],
    ids=["cut", "unreadable"],
)
def test_a_bad_import_changes_nothing(storage, open_game, content, cause):
    store(storage, played(2))
    before = dict(storage.items)
    player = open_game("screen=settings")
    player.send(FileChosen(content))
    assert cause in player.status
    assert storage.items == before


def test_settings_goes_on_saying_that_saving_is_off(storage, open_game):
    storage.is_blocked = True
    player = open_game("screen=settings")
    player.wait(10)
    assert (player.status, "Saving is off" in player.words) == ("", True)


def test_a_game_that_moves_on_in_another_tab_pauses_here(storage, open_game):
    game = store(storage, played(1))
    here, there = open_game("mode=cascade"), open_game("mode=cascade")
    there.drag(*MODE.hint(game.state))
    here.send(Signal("storage"))
    here.await_dialog()
    here.choose("Play here")
    assert here.names("gridcell") == cell_names(played(2).state)


def broken(*_):
    raise RuntimeError("staged")


@pytest.mark.parametrize("method", ["draw", "update", "key"])
def test_an_error_stops_saving_and_offers_reload_and_export(
    storage, open_game, monkeypatch, method
):
    store(storage, played(3))
    player = open_game("mode=cascade")
    player.expects_errors = True
    monkeypatch.setattr(PlayScene, method, broken)
    player.press("x")
    player.wait(1)
    assert "RuntimeError: staged" in player.words
    before = dict(storage.items)
    player.send(export_of(played(0, seed=8)))
    player.choose("Export save", "Reload")
    assert player.host.files
    assert player.asked("reload")
    assert storage.items == before


def test_a_game_that_crashes_at_every_load_has_a_way_out(storage, open_game, monkeypatch):
    game = store(storage, played(3))
    player = open_game()
    player.expects_errors = True
    with monkeypatch.context() as patch:
        patch.setattr(PlayScene, "enter", broken)
        player.choose("Continue")
        player.await_dialog()
        player.choose("Start a new game")
    fresh = open_game("mode=cascade")
    assert (fresh.figure("Score"), fresh.figure("Best")) == (0, game.state.score)
    assert any(key.startswith(SET_ASIDE_PREFIX) for key in storage.items)
    assert PROFILE_KEY in storage.items
