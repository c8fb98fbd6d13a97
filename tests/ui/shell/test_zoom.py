"""To the page, a browser's zoom is a smaller window at a higher density."""

from itertools import pairwise

import pytest

from game.ui.core.host_events import Device

STEPS = (1, 1.1, 1.25, 1.5, 1.75, 2)


def heights_on_screen(player, width, height, zooms):
    """Of a button, which holds words, in the screen's own pixels."""
    for zoom in zooms:
        player.send(Device(width / zoom, height / zoom, density=zoom))
        yield player.node("Pause").rect.height * player.host.mirror.zoom * zoom


def test_at_full_hd_a_quarter_more_zoom_is_a_quarter_larger(open_game):
    usual, zoomed = heights_on_screen(open_game("mode=cascade"), 1920, 1080, (1, 1.25))
    assert zoomed == pytest.approx(1.25 * usual)


@pytest.mark.parametrize("size", [(1366, 650), (1920, 950), (2560, 1300), (3840, 2160)], ids=str)
def test_every_step_of_zoom_enlarges(open_game, size):
    heights = heights_on_screen(open_game("mode=cascade"), *size, STEPS)
    assert all(zoomed > 1.04 * before for before, zoomed in pairwise(heights))
