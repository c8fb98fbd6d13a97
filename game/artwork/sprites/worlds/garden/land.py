"""The sky, its rainbow and the candyfloss woods."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import fade
from game.artwork.sprites.trail.sweets import (
    LILAC,
    MINT,
    PINK,
    TOFFEE,
    Sweet,
)
from game.artwork.sprites.worlds import ridges, sky
from game.artwork.sprites.worlds.garden import plants
from game.artwork.sprites.worlds.garden.plants import MORNING
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Part
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import tube
from game.artwork.sprites.worlds.picture import Picture

_CLOUD = 0xB8B0F0, 0xF0D0F4, 0xFFF0F8, 0xFFFFFF
_RAINBOW = 0xB080FF, 0x60C8FF, 0x88F0A0, 0xFFF080, 0xFFA868, 0xFF78A8
_CLOUDS = (
    (90 + 250j, (140, 96)),
    (480 + 292j, (76, 56)),
    (810 + 292j, (84, 60)),
    (960 + 110j, (90, 50)),
    (270 + 110j, (70, 40)),
)
_AIR = 0xE0E4FC


def far() -> Image.Image:
    picture = Picture(1152, 384)
    picture.wash((0x2868E0, 0x3890F4, 0x58B4FF, 0x98D8FF, 0xFCE0F4), 0, 320)
    picture.pool(200 + 150j, 260, 150, 0xC0F0FF, 0.4)
    _rainbow(picture.area(420, 120, 860, 300))
    for foot, size in _CLOUDS:
        sky.cloud(picture, foot, size, _CLOUD)
    heights = {0.0: 272.0, 180: 256, 420: 296, 640: 284, 820: 292, 1020: 258, 1152: 272}
    ridges.hill(picture, ridges.skyline(picture, heights), 70, (0xF0E8FF, 0xA0B0F4, 0xD0D8FC), 1)
    crest = ridges.skyline(picture, {0: 296, 250: 308, 576: 314, 900: 304, 1152: 290}, 50)
    ridges.hill(picture, crest, 50, (0xE0FCD0, 0x90DCB0, 0xA8E4B8), 2)
    trees = [_floss_tree(sweet) for sweet in (MINT, LILAC, PINK, MINT)]
    random = np.random.default_rng(2)
    for grove in (30, 120, 230, 350, 450, 700, 800, 900, 1010, 1120):
        for below in range(6, 32, 6):
            foot = ridges.on(crest, grove + random.normal(0, 34), below)
            height = (30 + below) * random.uniform(0.7, 1.3)
            picture.stand(trees[random.integers(4)], foot, height, (_AIR, 0.62 - below / 90))
    return picture.panorama()


def _rainbow(picture: Picture) -> None:
    """A sugared belt, with its ends in the clouds."""
    band = (np.abs(picture.points - (640 + 366j)) - 152) / 42
    stripe = (np.floor(6 * band) + fade(6 * band % 1, 0.8, 1)) / 5
    picture.paint(
        spread(stripe, _RAINBOW),
        0.85 * fade(np.abs(band - 0.5), 0.53, 0.48) * fade(picture.y, 285, 262),
    )
    sky.stars(picture, 900, 1, fade(np.abs(band - 0.5), 0.5, 0.4) * (picture.y < 262))


def _floss_tree(sweet: Sweet) -> Image.Image:
    puffs = plants.swirl().sized((0.8, 0.72, 0.8)).at(0, 0.45)
    model = [Part(puffs, sweet), Part(tube([(0, 0, 0), (0, 1, 0)], 0.08), TOFFEE)]
    return render(model, Camera((72, 72), 2, 0.98, 3), MORNING, shadow=0)
