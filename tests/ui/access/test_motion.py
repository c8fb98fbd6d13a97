from math import inf

import pytest

from game.ui.core.draw_list import Op, commands
from tests.ui.access.screens import PATIENCE, SCREENS, visiting


@pytest.mark.parametrize("name", SCREENS)
def test_under_reduced_motion_a_screen_left_alone_stops_drawing(name):
    with visiting(name, prefers_reduced_motion=True) as player:
        player.wait(PATIENCE)
        # Trying an unreachable server again takes a frame, seconds after the last.
        assert player.frame.wait >= (5 if SCREENS[name].has_server else inf)
        still = player.frame.draw_list
        player.wait(1.3)
        player.host.request_frame()
        player.step()
        assert player.frame.draw_list == still


@pytest.mark.parametrize("is_reduced", [False, True])
def test_a_refused_swap_shakes_the_board_unless_motion_is_reduced(open_game, is_reduced):
    player = open_game("mode=cascade&seed=1", prefers_reduced_motion=is_reduced)
    player.drag("a1", "b1")
    shifts = set()
    for _ in range(60):
        player.step()
        shifts |= {still[1] for op, still in commands(player.frame.draw_list) if op == Op.STILL}
    assert player.figure("Moves") == 0
    assert (shifts == {0}) == is_reduced
