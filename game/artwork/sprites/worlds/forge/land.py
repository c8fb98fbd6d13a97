"""The smoky sky, the cocoa volcanoes and the skyline of chimneys."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.worlds import ridges, sky
from game.artwork.sprites.worlds.forge.props import distant
from game.artwork.sprites.worlds.noise import fractal, wander
from game.artwork.sprites.worlds.picture import Picture

_SMOKE = 0x48205C, 0x783470, 0xC05878, 0xFFA078
_GLARE = 0xA04878


def far() -> Image.Image:
    picture = Picture(1152, 384)
    picture.wash((0x1C0C38, 0x38144C, 0x60205C, 0xC04050, 0xFF9840), 0, 310)
    picture.pool(560 + 310j, 330, 70, 0xFF9030, 0.6)
    sky.wisps(picture, 7, 0x301444, 0.6 * fade(picture.y, 260, 60))
    _volcano(picture, 560, 190)
    _volcano(picture, 120, 120)
    for haze, height, foot, xs in (
        (0.8, 66, 320, range(30, 1152, 97)),
        (0.55, 112, 338, (70, 250, 370, 700, 880, 1120)),
    ):
        for i, x in enumerate(xs):
            size = height * (0.85 + 0.3 * (i * 0.618 % 1))
            _plume(picture, x - 0.1 * size + 1j * (foot - 0.88 * size), size, 1 - haze)
            picture.stand(
                distant(i % 2), x + 1j * foot, size, (_GLARE if haze > 0.5 else 0x582860, haze)
            )
        picture.mist(0xD86060, 0.8 * haze * fade(picture.y, foot - 40, foot + 5))
    picture.bloom(0xFFB040, 8, 0.4)
    return picture.panorama()


def _volcano(picture: Picture, x: float, top: float) -> None:
    """A mountain of cocoa, with hot caramel running down it."""
    heights = {
        x - 330: 320,
        x - 120: top + 95,
        x - 30: top,
        x + 30: top + 3,
        x + 130: top + 100,
        x + 340: 320,
    }
    crest = ridges.skyline(picture, heights, 7) + 2 * wander(1152, 30, 2)
    picture.pool(x + 1j * top, 70, 50, 0xFF9030, 0.9)
    ridges.hill(picture, crest, 170, (0xF08050, 0x4C1C44, 0x642850, 0xB04860), 4)
    part = picture.area(x - 130, top, x + 130, 320)
    down = part.y - top
    spoke = (part.x - x) / (30 + 0.8 * down) + 0.07 * fractal(part.shape, 22, 3, 2)
    runs = (
        fade(np.cos(9 * spoke + 1) + 1.6 * fade(down, 26, 0), 0.55, 0.9)
        * bell(spoke, 0.8)
        * fade(down, 130, 0)
        * fade(down, 0, 6)
    )
    part.tint(0xFF6818, 1.4 * runs)
    part.tint(0xFFE070, runs**3)


def _plume(picture: Picture, mouth: complex, size: float, opacity: float) -> None:
    """Smoke that leans with the wind, lit from below."""
    part = picture.area(
        mouth.real - 20, mouth.imag - 1.5 * size, mouth.real + 1.6 * size, mouth.imag + 2
    )
    up = ((mouth.imag - part.y) / size).clip(0)
    curl = fractal(part.shape, 0.22 * size, int(mouth.real), 2)
    off = ((part.x - mouth.real) / size - 0.55 * up**1.6) / (0.04 + 0.3 * up)
    cover = fade(np.abs(off) + 0.22 * curl, 1, 0.5) * fade(up, 1.3, 0.1) * (up > 0)
    tone = 0.85 - 0.55 * up + 0.2 * off + 1.5 * np.gradient(-curl, axis=0) * size / 160
    part.paint(spread(tone, _SMOKE), cover * (0.3 + opacity))
