import pytest

from game.ui.core.geometry import Rect
from game.ui.core.host_events import Device
from tests.ui.access.screens import WORKSHOP_SCREENS, visiting
from tests.ui.test_layout import SIZES, check_layout, either_text_size


@either_text_size
@pytest.mark.parametrize("name", WORKSHOP_SCREENS)
def test_nothing_is_clipped_overlapping_or_too_small(name, is_big):
    with visiting(name, is_big) as player:
        for width, height in SIZES:
            player.send(Device(width, height))
            zoom = player.host.mirror.zoom
            check_layout(player, Rect(0, 0, width / zoom, height / zoom))
