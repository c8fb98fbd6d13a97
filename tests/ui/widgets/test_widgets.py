import pytest

from game.ui.core.clock import Clock
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Focus, Pointer, Wheel
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font
from game.ui.core.typesetter import Typesetter
from game.ui.widgets.scroll_list import ScrollList
from game.ui.widgets.text import Label

FONT = Font(Face.BODY, 10, 0)
TYPE = Typesetter(lambda text, face, size: len(text) * size)


@pytest.fixture
def cramped(open_game):
    return open_game(
        "screen=settings", width=320, height=520, can_vibrate=True, can_fullscreen=True
    )


def is_in_view(player, name):
    return player.node(name).rect.bottom <= player.nodes("group")[0].rect.bottom


def by_drag(player):
    x, y = player.centre("Vibration")
    player.send(Pointer("down", x, y))
    for step in range(1, 8):
        player.send(Pointer("move", x, y - 35 * step))
    player.send(Pointer("up", x, y - 245))


@pytest.mark.parametrize(
    "scroll",
    [
        by_drag,
        lambda player: player.send(Wheel(160, 300, 900)),
        lambda player: player.press("PageDown", "PageDown"),
        lambda player: player.press("ArrowUp", "ArrowUp", "ArrowUp"),
        lambda player: player.send(Focus(player.node("Import save").id)),
    ],
    ids=["drag", "wheel", "page keys", "arrow keys", "focus"],
)
def test_a_list_that_overflows_scrolls_without_touching_its_rows(cramped, scroll):
    assert not is_in_view(cramped, "Import save")
    scroll(cramped)
    cramped.wait(0.7)
    assert is_in_view(cramped, "Import save")
    assert cramped.state("Vibration", "checked") == "true"


def test_sliding_off_a_button_does_not_press_it(open_game):
    player = open_game("mode=cascade")
    player.drag("Pause", "Restart")
    assert (player.names("dialog"), player.status) == ([], "Swap two gems to begin")


def test_a_long_list_shows_and_mirrors_only_rows_near_the_view(open_game):
    kit = Kit(Clock(), None, Typesetter(open_game().host.measure), None)
    rows = ScrollList(kit, [Label(kit, str(number), FONT) for number in range(10_000)])
    rows.place(Rect(0, 0, 300, 235))
    rows.scroll(23.5 * 5000)
    kit.clock.advance(1)
    assert [row.text for row in rows.shown()] == [str(number) for number in range(4999, 5010)]
    assert len(rows.describe()[0].children) < 40


def test_text_wraps_at_spaces_and_cuts_only_what_it_must():
    assert TYPE.wrap("to be or abcdefghijkl", FONT, 50) == ["to be", "or", "abcde", "fghij", "kl"]


def test_text_shrinks_only_when_it_would_not_fit():
    assert [TYPE.fitted("abcd", FONT, room).size for room in (100, 40, 20)] == [10, 10, 5]
