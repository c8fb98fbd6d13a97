import pytest

from game.progress.trail.standing import stars_on
from game.rules.notation import parse_cell
from game.ui.core.draw_list import Op
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Focus, Key
from game.ui.look import theme
from game.ui.play.coach import HINT_DELAY
from game.ui.play.controls import UNDO_RESTART_TIME
from tests.games import played, saved, store
from tests.ui.access.screens import SCREENS, visiting

CONTROLS = ("button", "switch", "textbox", "grid", "list")
MOST_STOPS = 40


def focused(player):
    return next((node for node in player.nodes() if node.id == player.host.mirror.focus), None)


def rings(player):
    strokes = (values for op, values in player.top_commands() if op == Op.STROKE)
    return [Rect(*stroke[:4]) for stroke in strokes if stroke[5] == theme.FOCUS_RING.top]


def check_focus_is_seen(player):
    node = focused(player)
    assert node is not None, "the focus is lost"
    (ring,) = rings(player)
    parts = [part for part in player.nodes() if part.id.partition("-")[0] == node.id]
    assert any(part.rect.contains(ring.centre) for part in parts), node
    assert Rect(0, 0, 390, 844).contains(ring.centre), node


def tab_stops(player):
    """One lap. Off the end of a scene, Tab is left to the browser and the next one comes back."""
    stops = {}
    for _ in range(MOST_STOPS):
        if not player.send(Key("Tab")):
            assert not player.nodes("dialog")
            continue
        player.wait(1 if player.nodes("group") else 0)
        check_focus_is_seen(player)
        if focused(player).id in stops:
            return stops
        stops[focused(player).id] = player.focus
    raise AssertionError(f"Tab never comes round: {stops}")


@pytest.mark.parametrize("name", SCREENS)
def test_tab_shows_and_reaches_every_control_and_escape_leaves(name):
    with visiting(name, prefers_reduced_motion=True) as player:
        assert focused(player)
        stops = tab_stops(player)
        controls = [node for node in player.nodes() if node.role in CONTROLS]
        wanted = [node for node in controls if "roving" not in dict(node.states)]
        assert [node.name for node in wanted if node.id not in stops] == []

        before = player.host.location, player.names("dialog")
        player.press("Escape", *["Escape"] * (name == "booster in hand"))
        player.wait(0.8)
        has_left = (player.host.location, player.names("dialog")) != before
        assert has_left or before == (("", False), []) or player.asked("reload")
        player.press("ArrowDown")
        player.wait(1)
        check_focus_is_seen(player)


@pytest.mark.parametrize(
    ("name", "button"),
    [
        ("rewards", "Claim: Day 1"),
        ("rewards", "Open chest"),
        ("missions done", "Claim"),
        ("event", "Claim"),
        ("album", "Open pack"),
        ("trail", "Got it"),
        ("undo restart", "Undo restart"),
        ("level 30", "Mix"),
        ("level lost", "Rescue"),
        ("ranks", "Top"),
        ("replay", "From the start"),
    ],
)
def test_the_focus_outlives_a_button_that_goes(name, button):
    with visiting(name, prefers_reduced_motion=True) as player:
        player.send(Focus(next(n.id for n in player.nodes("button") if n.name.startswith(button))))
        player.press("Enter")
        player.wait(1)
        check_focus_is_seen(player)
        if player.nodes("dialog"):
            player.press("Escape")
            player.wait(1)
            check_focus_is_seen(player)


def test_the_focus_returns_to_the_board_when_undo_restart_expires(storage, open_game):
    store(storage, played(3))
    player = open_game("mode=cascade", rate=10)
    player.press("r", "Tab", "Tab", "Tab")
    assert player.focus == "Undo restart"
    player.wait(UNDO_RESTART_TIME + 1)
    assert player.focus == "Board"
    check_focus_is_seen(player)


def arrows(start, end):
    down, across = end.row - start.row, end.column - start.column
    upright = ["ArrowDown"] * down + ["ArrowUp"] * -down
    return upright + ["ArrowRight"] * across + ["ArrowLeft"] * -across


def test_the_first_level_is_won_from_home_by_keys_and_what_is_announced(storage, open_game):
    player = open_game(rate=10)
    assert player.focus == "Play"
    player.press("Enter")
    player.wait(1)
    for _ in range(30):
        player.press("h")
        player.wait(HINT_DELAY)
        *_, source, _, target = player.announcement.rstrip(".").split()
        source, target = parse_cell(source), parse_cell(target)
        cursor = parse_cell(player.state("Board", "activedescendant").split("-")[1])
        player.press(*arrows(cursor, source), "Enter", *arrows(source, target))
        player.settle()
        if stars_on(saved(storage), 1):
            break
    assert player.await_dialog() == "Level 1 complete!"
    player.press("Enter")
    # By way of the hop along the map.
    player.wait(3)
    assert "level=2" in player.host.location[0]
