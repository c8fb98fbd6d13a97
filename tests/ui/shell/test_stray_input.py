"""A panel that opens by itself takes no input that was meant for the board."""

import pytest

from game.ui.core.host_events import Key, Pointer
from game.ui.play.scene import PlayScene
from tests.attempts import WINNING
from tests.games import (
    about_to_lose,
    board_move,
    drop_game,
    gem11_game,
    played,
    store,
    timed,
)

FULL_COLUMN = "1/2/1/2/1/2/1/2"


def hint_of(game):
    return board_move(game, str(game.mode.hint(game.state)))


def last_move(game, cell=None):
    def bring_about(storage, open_game):
        store(storage, game)
        player = open_game(f"mode={game.mode.name}", rate=20)
        player.tap(cell) if cell else player.play(hint_of(game))
        return player

    return bring_about


def time_runs_out(storage, open_game):
    store(storage, timed(clock=1000))
    player = open_game("mode=time", rate=20)
    player.press("ArrowUp")
    return player


def another_tab_moves(storage, open_game):
    store(storage, played(1))
    player = open_game("mode=cascade", rate=20)
    store(storage, played(1), played(4))
    return player


PANELS = {
    "Game over": last_move(drop_game(FULL_COLUMN), "a1"),
    "Gem 11!": last_move(gem11_game("_ 10", next=10), "a1"),
    "Level 9 complete!": last_move(WINNING),
    "Out of moves": last_move(about_to_lose()),
    "Daily done!": last_move(played(39, 1, "daily")),
    "Time's up!": time_runs_out,
    "Open elsewhere": another_tab_moves,
}


def tap_the_first_button(player):
    """Until there is a panel, the middle of the board."""
    player.tap(player.focus if player.nodes("dialog") else "Board")


def press_space(player):
    player.press(" ")


def steer(player):
    player.press("ArrowRight", "ArrowDown", "Enter")


def keep_on(player, act):
    """Twice a second, until the panel has been open for two."""
    since_it_opened = 0
    while since_it_opened < 4:
        began = player.now
        act(player)
        player.wait(began + 0.5 - player.now)
        since_it_opened += bool(since_it_opened or player.nodes("dialog"))
        assert player.now < 60


@pytest.fixture
def drop_ends(storage, open_game):
    """The moment when the panel opens, for a player who has been keeping still."""
    player = PANELS["Game over"](storage, open_game)
    while not player.nodes("dialog"):
        player.step()
    return player


@pytest.mark.parametrize("act", [tap_the_first_button, press_space, steer])
@pytest.mark.parametrize("title", PANELS)
def test_a_panel_waits_for_the_player_to_stop(storage, open_game, title, act):
    player = PANELS[title](storage, open_game)
    keep_on(player, act)
    assert (player.names("dialog"), player.asked("play").count("tap")) == ([title], 0)
    player.wait(0.4)
    act(player)
    assert player.asked("play").count("tap") == 1


@pytest.mark.parametrize(("delay", "is_taken"), [(0.2, False), (0.45, True)])
@pytest.mark.parametrize("act", [tap_the_first_button, press_space])
def test_a_lone_input_counts_once_the_panel_can_have_been_seen(drop_ends, act, delay, is_taken):
    drop_ends.wait(delay)
    act(drop_ends)
    assert drop_ends.names("dialog") == ([] if is_taken else ["Game over"])


def test_a_player_who_was_only_too_quick_gets_through_by_tapping_again(drop_ends):
    for pause in (0.3, 0.15):
        drop_ends.wait(pause)
        drop_ends.tap("Play Again")
    assert drop_ends.names("dialog") == []


def test_a_swipe_along_a_button_does_not_press_it(drop_ends):
    drop_ends.wait(1)
    x, y = drop_ends.centre("Play Again")
    for phase, across in (("down", 0), ("move", 40), ("up", 40)):
        drop_ends.send(Pointer(phase, x + across, y))
    assert drop_ends.names("dialog") == ["Game over"]


def test_a_screen_reader_never_waits(drop_ends):
    drop_ends.press(" ")
    drop_ends.activate("Play Again")
    assert drop_ends.names("dialog") == []


def test_nor_does_a_player_who_tabs_to_a_button(drop_ends):
    drop_ends.press("Tab")
    drop_ends.send(Key("Tab", shift=True))
    drop_ends.press("Enter")
    assert drop_ends.names("dialog") == []


def test_nor_does_a_panel_that_was_asked_for(open_game):
    player = open_game("mode=drop")
    player.press(" ", "p", " ")
    assert (player.names("dialog"), player.asked("play").count("tap")) == ([], 1)


def test_nor_do_those_that_were_asked_for_and_take_a_moment_to_open(open_game):
    player = open_game(server=lambda *_: (503, ""), height=1200)
    for button in ("Settings", "Online", "Enter a code"):
        player.tap(button)
        player.wait(0.35)
    assert player.names("textbox") == ["Code"]


def test_the_crash_screen_is_not_dismissed_unread(open_game, monkeypatch):
    player = open_game("mode=cascade", rate=20)
    player.expects_errors = True
    monkeypatch.setattr(PlayScene, "notice_input", None)
    keep_on(player, press_space)
    assert (player.names("dialog"), player.asked("reload")) == (["Something went wrong"], [])
