import numpy as np
import pytest

from game.artwork.sprites.trail.sweets import RED, SKY, SUGAR
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Part
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, block

FROM_THE_LEFT = Light((-1, 0.01, 1), (0, 0, -1), 0xFFFFFF, 0x808080, 0, 0)
# Straight on, at 25 pixels to the unit.
CAMERA = Camera((100, 100), 4, 0.5, 0, 1000)


def painted(*parts):
    return np.asarray(render(list(parts), CAMERA, FROM_THE_LEFT, shadow=0), int)


def test_a_ball_is_a_disc_without_pinholes():
    alpha = painted(Part(ball(1, 48), RED))[..., 3]
    y, x = np.mgrid[-50:50, -50:50]
    assert alpha[np.hypot(x, y) < 23].min() == 255
    assert not alpha[np.hypot(x, y) > 27].any()


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_part_shows_whichever_comes_first(order):
    parts = Part(ball(1), RED), Part(ball(0.5).at(0, 0, 1), SKY)
    red, _, blue, _ = painted(*parts[::order])[50, 50]
    assert blue > red


def test_a_shadow_falls_away_from_the_sun():
    wall = Part(block((4, 4, 0.2)).at(0, -2, -0.1), SUGAR)
    picture = painted(wall, Part(ball(0.3).at(0, 0, 1), RED))
    assert picture[50, 75, :3].sum() < 0.6 * picture[50, 25, :3].sum()
