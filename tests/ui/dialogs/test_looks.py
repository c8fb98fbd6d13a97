"""A dialog looks like the screen that it covers, and a candy one grows with a large screen."""

import pytest

from game.ui.core.draw_list import Op
from game.ui.core.host_events import Device, Pointer
from game.ui.look import theme
from tests.ui.access.screens import visiting


@pytest.mark.parametrize(
    ("name", "look"),
    [
        ("candy settings", theme.CANDY),
        ("candy rules", theme.CANDY),
        ("daily done", theme.CANDY),
        ("how to play", theme.NEON),
        ("drop over", theme.NEON),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_dialog_s_title_is_lettered_like_the_screen_under_it(name, look):
    with visiting(name) as player:
        title = next(values for op, values in player.top_commands() if op == Op.TEXT)
        assert title[6] == look.heading.colour


def test_an_enlarged_panel_takes_a_touch_where_its_button_is_drawn():
    with visiting("level won") as player:
        on_a_phone = player.node("Map").rect.width
        player.send(Device(1440, 900))
        player.wait(0.5)
        button, zoom = player.node("Map").rect, player.host.mirror.zoom
        assert button.width > 1.3 * on_a_phone
        assert any(
            name == "icon/flag" and abs(x - button.centre.x) < 1
            for name, x, *_rest in player.drawn_sprites()
        )
        for phase in ("down", "up"):
            player.send(Pointer(phase, (button.right - 4) * zoom, button.centre.y * zoom))
        player.wait(1)
        assert player.host.location[0] == "?screen=map"
