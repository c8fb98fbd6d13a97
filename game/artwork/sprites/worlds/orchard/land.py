"""The sky, the hills and the grass."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.worlds import ridges, sky
from game.artwork.sprites.worlds.models import foliage
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Part
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.noise import fractal
from game.artwork.sprites.worlds.orchard.props import mill
from game.artwork.sprites.worlds.orchard.trees import DUSK, GRASS, sapling
from game.artwork.sprites.worlds.picture import Picture

_SUN = 440 + 250j
_CLOUD = 0x5C2878, 0x94388C, 0xEC6C94, 0xFFC498
_SLOPES = 0xF8E488, 0xB0D060, 0x78B858, 0x60986C, 0x6C708C
_MIST = 0xD878A0


def far() -> Image.Image:
    picture = Picture(1152, 384)
    picture.wash((0x2C1458, 0x54207C, 0x98348C, 0xE8608C, 0xFFB07C), 0, 290)
    sky.stars(picture, 420, 3, fade(picture.y, 150, 0))
    picture.pool(_SUN, 300, 110, 0xFFA850, 0.75)
    _streaks(picture)
    picture.pool(_SUN - 20j, 60, 50, 0xFFD060, 1.1)
    picture.ink(0xFFFFF0, np.abs(picture.points - _SUN + 20j) - 24)
    _hills(picture)
    return picture.panorama()


def _streaks(picture: Picture) -> None:
    """Long clouds, whose undersides catch the sun."""
    thick = fractal(picture.shape, 30, 6, 4, 7) + 1.3 * bell(picture.y - 135, 70) - 1.4
    below = (thick - np.roll(thick, -5, axis=0)) * 0.5
    tone = 0.25 + below + 0.5 * bell(picture.x - _SUN.real, 420) * fade(picture.y, 40, 220)
    picture.paint(spread(tone, _CLOUD), 0.85 * fade(thick, -0.3, 0.9))


def _hills(picture: Picture) -> None:
    heights = {0.0: 215.0, 170: 195, 340: 250, 460: 258, 700: 225, 900: 195, 1152: 240}
    ridges.hill(picture, ridges.skyline(picture, heights), 70, (0xFFB098, 0xC060A0, 0xF088A0), 1)
    crest = ridges.skyline(picture, {0: 270, 200: 245, 480: 292, 640: 280, 930: 244, 1152: 268}, 45)
    ridges.hill(picture, crest, 80, (0xFFB890, 0x9858A0, 0xC878A0), 2)

    picture.stand(mill(), ridges.on(crest, 566, 6), 84, (_MIST, 0.25))
    for row, height in enumerate((14, 19, 26)):
        for x in np.arange(7 * row, 1152, 1.5 * height).tolist():
            foot = ridges.on(crest, x, 8 + 15 * row)
            picture.stand(sapling(int(x) % 3), foot, height, (_MIST, 0.68 - 0.08 * row))
    crest = ridges.skyline(picture, {0: 304, 300: 322, 576: 326, 850: 318, 1152: 300}, 60)
    ridges.hill(picture, crest, 60, (0xFFD088, 0xA8A868, 0x78906C), 3)


def middle() -> Image.Image:
    """Rolling grass, gold on each crest and violet in each hollow."""
    picture = Picture(768, 512)
    picture.wash((0xC8B868, 0x98B858, 0x70A454), 0, 60)
    random = np.random.default_rng(3)
    model = [Part(foliage.grass(random, [(-0.3, 0, 0), (0.3, 0, 0)], 0.9), GRASS)]
    tuft = render(model, Camera((48, 28), 2.4, 0.9), DUSK, shadow=0)
    for seed, top in enumerate((34, 84, 146, 220, 305, 400)):
        crest = top + (6 + top / 16) * np.sin(picture.x / (60 + top / 9) + 2.3 * seed)
        ridges.hill(picture, crest, 44 + top / 3, _SLOPES, seed)
        for x in random.integers(0, 768, 26).tolist():
            picture.stand(tuft, ridges.on(crest, x, 2 + x % 3 * top / 20), 5 + top / 40)
    picture.darken(0xB8A0E0, 0.4 * fade(picture.y, 60, 460))
    picture.keep(fade(picture.y, 0, 18))
    return picture.panorama()


def rows() -> Image.Image:
    """Rows of trees that run towards the sunset."""
    picture, random = Picture(860, 164), np.random.default_rng(1)
    for away in (4.4, 3.2, 2.3, 1.6, 1.1):
        for across in (-10, -7, -4, -1.4, 1.4, 4, 7, 10):
            foot, height = 430 + 101 * across / away + 1j * (44 + 116 / away), 112 / away
            if abs(foot.real - 430) < 430 - height / 2:
                haze = _MIST, 0.66 - 0.66 / away
                picture.smudge(
                    foot + 0.1 * height - 0.06j * height,
                    0.36 * height,
                    0.05 * height,
                    0x403880,
                    0.9,
                )
                picture.stand(sapling(int(random.integers(3))), foot, height, haze)
    return picture.image(12)
