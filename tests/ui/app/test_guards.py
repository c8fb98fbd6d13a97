"""Progress survives stale tabs, hasty fingers and slow networks."""

import asyncio

from game.progress.game import Game
from game.progress.imports import take_in
from game.progress.record import write_record
from game.rules.cascade import MODE as CASCADE
from game.rules.drop.mode import MODE as DROP
from game.rules.drop.mode import Column
from game.rules.notation import Cell
from game.ui.core.host_events import FileChosen, Pointer, Signal
from tests.games import cell_names, played, profile_with, store


def test_restart_behind_a_stale_dialog_leaves_the_other_tabs_game(storage, open_game):
    game = store(storage, played(1))
    here, there = open_game("mode=cascade"), open_game("mode=cascade")
    here.choose("Pause")
    there.drag(*CASCADE.hint(game.state))
    here.send(Signal("storage"))
    here.choose("Restart")
    assert here.names("gridcell") == cell_names(played(2).state)
    assert open_game("mode=cascade").figure("Moves") == 2


def test_a_tab_that_heard_nothing_still_does_not_overwrite(storage, open_game):
    store(storage, played(1))
    here = open_game("mode=cascade")
    store(storage, played(6))
    here.drag(*CASCADE.hint(played(1).state))
    assert here.names("dialog") == ["Open elsewhere"]
    assert open_game("mode=cascade").figure("Moves") == 6


def test_an_imported_game_beats_an_untouched_board_with_a_later_clock(storage, open_game):
    game = store(storage, played(5))
    player = open_game("mode=cascade")
    player.press("r", "r")
    player.choose("Pause")
    player.send(FileChosen(write_record(profile_with(game)).encode()))
    player.wait(0.5)
    player.choose("Resume")
    assert player.figure("Moves") == 5


def test_an_import_never_replaces_a_game_under_newer_rules():
    newer = played(2).to_json() | {"rules": 99}
    here = profile_with(played(2)).with_game("cascade", newer)
    imported = (
        profile_with(played(9)).with_setting("a", 1).with_game("cascade", played(9).to_json())
    )
    assert take_in(here, imported, prefers_imported=True).game("cascade") == newer


def test_a_double_tap_cannot_overflow_a_column_unwarned(storage, open_game):
    game = Game.start(DROP, 1)
    while Cell(0, 0) not in game.play(Column(0))[0].state.now.board.gems:
        game, _ = game.play(Column(0))
    store(storage, game)
    player = open_game("mode=drop")
    player.tap("a1")
    player.tap("a1")
    player.wait(3)
    assert player.names("dialog") == []
    assert "cross" in [name for name, *_ in player.drawn_sprites()]


def test_a_double_tap_on_undo_restart_spends_no_undo(storage, open_game):
    store(storage, played(5, mode="drop"))
    player = open_game("mode=drop")
    player.choose("Restart")
    at = player.centre("Undo restart")
    for phase in ("down", "up", "down", "up"):
        player.send(Pointer(phase, *at))
    assert player.state("Undo", "description") == "3 left"


def test_undo_restart_waits_for_a_finger_that_is_on_it(storage, open_game):
    store(storage, played(5))
    player = open_game("mode=cascade")
    player.press("r")
    player.wait(4.8)
    at = player.centre("Undo restart")
    player.send(Pointer("down", *at))
    player.wait(0.5)
    player.send(Pointer("up", *at))
    assert player.figure("Moves") == 5


def test_a_slow_download_says_so_and_back_gives_it_up(open_game, monkeypatch):
    player = open_game()
    monkeypatch.setattr(player.host, "load_code", lambda _: asyncio.Event().wait())
    player.tap("Drop")
    player.wait(1.5)
    assert player.status == "Loading…"
    player.send(Signal("back"))
    player.wait(0.5)
    assert (player.status, player.host.location) == ("", ("", False))
    player.choose("Settings")
    assert player.names("dialog") == ["Settings"]
