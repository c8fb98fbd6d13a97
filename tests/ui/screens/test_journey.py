from math import inf

import pytest

from game.ui.core.host_events import Key, Pointer
from tests.games import on_level, saved, store
from tests.player import manifest


@pytest.fixture
def after_winning(storage, open_game):
    """On the level's panel, or wherever `query` leads."""

    def open_at(level, query=None, reached=None, **device):
        store(storage, on_level(level, outcome="won"), reached=reached or level + 1)
        player = open_game(query or f"level={level}", rate=20, **device)
        if not query:
            player.await_dialog()
        return player

    return open_at


def place(player):
    return player.host.location[0]


def gate_is_shut(player):
    drawn = player.drawn_sprites()
    return any(name == "node/padlock" and x == 195 for name, x, _, _ in drawn)


def test_next_shows_the_hop_and_goes_on_by_itself(after_winning):
    player = after_winning(9)
    player.choose("Next")
    assert (place(player), player.sprites_on("Level 10")) == ("?screen=map", ["node/locked"])
    assert "Level 10 is unlocked." in player.announcement
    player.wait(0.65)
    assert "node/open" in player.sprites_on("Level 10")
    player.wait(0.7)
    assert (place(player), player.focus) == ("?mode=trail&level=10", "Board")


@pytest.mark.parametrize("won", [9, 20])
@pytest.mark.parametrize("event", [Pointer("down", 30, 200), Key("x")])
def test_a_tap_or_a_key_goes_on_at_once(after_winning, won, event):
    player = after_winning(won)
    player.choose("Next")
    player.send(event)
    player.wait(0.3)
    assert (place(player), player.focus) == (f"?mode=trail&level={won + 1}", "Board")


def test_back_in_the_hop_stays_on_the_map(after_winning):
    player = after_winning(9)
    player.choose("Next")
    player.press("Escape")
    player.wait(3)
    assert place(player) == "?screen=map"
    assert "node/open" in player.sprites_on("Level 10")


@pytest.mark.parametrize("how", [{"reached": 30}, {"prefers_reduced_motion": True}])
def test_an_old_level_and_reduced_motion_go_straight_on(after_winning, how):
    player = after_winning(9, **how)
    player.choose("Next")
    assert (place(player), player.focus) == ("?mode=trail&level=10", "Board")


def test_a_chapters_last_win_opens_the_gate_once_and_a_reload_loses_nothing(
    storage, after_winning, open_game
):
    player = after_winning(20, "screen=map")
    stars = saved(storage).stars
    assert gate_is_shut(player)
    player.wait(1)
    player = open_game("screen=map", rate=20)
    assert "The gate to Soda Bay is open." in player.announcement
    player.wait(2)
    assert not gate_is_shut(player)
    assert ("New chapter!" in player.drawn_text(), "trophy" in player.asked("play")) == (True, True)
    player.wait(3)
    assert (place(player), saved(storage).stars) == ("?screen=map", stars)
    assert "gate" not in open_game("screen=map").announcement


def test_reduced_motion_is_shown_the_open_gate_and_told(after_winning):
    player = after_winning(20, "screen=map", prefers_reduced_motion=True)
    assert "The gate to Soda Bay is open." in player.announcement
    assert not gate_is_shut(player)
    assert "node/open" in player.sprites_on("Level 21")
    player.wait(0.6)
    assert player.frame.wait == inf


def test_the_gate_opens_without_any_sheet_that_loads_late(after_winning):
    late = [sheet for sheet in manifest()["sheets"] if sheet.endswith("-extras")]
    player = after_winning(20, "screen=map", unreachable=late)
    player.wait(2)
    assert "New chapter!" in player.drawn_text()


def test_a_cheer_that_is_skipped_still_ends(after_winning):
    player = after_winning(20, "screen=map")
    player.wait(1.6)
    player.press("x")
    assert "mascot/sparkle" in [name for name, *_ in player.drawn_sprites()]
    player.wait(2)
    assert "mascot/sparkle" not in [name for name, *_ in player.drawn_sprites()]


def test_next_goes_on_even_if_the_map_cannot_be_fetched(after_winning):
    player = after_winning(9, unreachable=["map"])
    player.go_on()
    assert place(player) == "?mode=trail&level=10"
