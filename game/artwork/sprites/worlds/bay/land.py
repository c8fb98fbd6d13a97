"""A summer sky, the soda and the beach."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import mix, rgb, spread
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.worlds import paving, ridges, sky, water
from game.artwork.sprites.worlds.noise import fractal
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE

_CLOUD = 0x88C8F0, 0xB8DCF8, 0xF4F4FC, 0xFFFFFF
_AIR = 0xA8E8F0
_SORBETS = (
    (0xD078B8, 0xF8A8C8, 0xFFE0E8),
    (0x38A8A8, 0x80E0B8, 0xE0FFD8),
    (0xE09878, 0xFFD098, 0xFFF8D0),
)


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.wash((0x1470D0, 0x2498E8, 0x58C8F4, 0xA8ECF4, 0xF4FCE0), 0, 450)
    sky.wisps(picture, 2, 0xFFFFFF, 0.3 * bell(picture.y - 200, 130))
    picture.pool(330 + 90j, 260, 200, 0xFFF8D0, 0.6)
    picture.pool(330 + 90j, 50, 50, 0xFFFFF0, 1.6)
    sky.shafts(picture, 330 + 90j, 560, 0xFFFFE0, 0.2)
    for foot, size in (
        (1420 + 410j, (170, 120)),
        (130 + 410j, (200, 170)),
        (480 + 330j, (110, 80)),
        (1130 + 130j, (90, 60)),
    ):
        sky.cloud(picture, foot, size, _CLOUD)
    back = ridges.skyline(
        picture,
        {
            0: 340,
            180: 375,
            340: 365,
            520: 415,
            660: 455,
            900: 455,
            1060: 405,
            1230: 380,
            1400: 350,
            1536: 365,
        },
        20,
    )
    ridges.hill(picture, back, 70, (0xC0F4E0, 0x70C8D0, 0x90D8E0), 1)
    _headlands(picture)
    sea = picture.area(0, 440, 1536, 512)
    sea.wash((0x1890D0, 0x10A8D0), 440, 470)
    return picture.panorama()


def middle() -> Image.Image:
    picture = Picture(*MIDDLE_SIZE)
    picture.wash((0x14B0D4, 0x08A4C4, 0x049CBC, 0x0CB0C0, 0x20C8C4, 0x48E0C8), 0, 512)
    across, away = paving.level(picture, -14, 90, 0.3)
    swell = fractal(picture.shape, 22, 4, 3, 7)
    picture.darken(0x60B0E0, 0.5 * fade(swell, 0, 1.8))
    net = water.caustics(across + 0.1 * swell, away + 0.25 * swell) * fade(swell, 1.2, -1.2)
    picture.lighten(0xB0FFF0, 0.42 * net * fade(picture.y, 20, 160))
    glitter = fade(fractal(picture.shape, 2.5, 6, 1, 5), 1.1, 1.9) * fade(picture.y, 110, 0)
    picture.lighten(0xFFFFF0, glitter * (0.25 + 0.7 * bell(picture.x - 330, 110)))
    random = np.random.default_rng(2)
    for x, y in random.uniform((0, 110), (768, 500), (34, 2)).tolist():
        reach = 7 + y / 14
        for dx, dy, size in random.uniform((-1, -0.4, 0.2), (1, 0.3, 0.55), (6, 3)).tolist():
            water.bubble(
                picture, complex(x, y) + complex(dx, dy) * reach, 1 + size**2 * reach, 0.75
            )
    picture.keep(fade(picture.y, 0, 8))
    return picture.panorama()


def _headlands(picture: Picture) -> None:
    """Scoops of sorbet, which dwindle towards the mouth of the bay."""
    for i, (x, size) in enumerate(
        (
            (40, 130),
            (1500, 125),
            (200, 100),
            (1340, 95),
            (330, 70),
            (1200, 72),
            (450, 56),
            (1100, 46),
            (545, 34),
        )
    ):
        part = picture.around(x + 440j, 1.3 * size, 1.2 * size)
        points = (part.points - complex(x, 450)) / size
        crumb = fractal(part.shape, size / 5, i, 3)
        scoop = np.abs(points) - 1 + 0.02 * crumb
        ruffle = 0.24 + 0.05 * np.sin(17 * points.real) + points.imag
        shape = np.minimum(scoop, np.maximum(-ruffle, np.abs(points.real) - 1.12))
        tone = (
            0.95
            - 0.62 * np.abs(points + 0.4 + 0.7j)
            + 0.05 * crumb
            + 0.3 * fade(ruffle, -0.02, 0.03) * fade(ruffle, 0.15, 0.03)
        )
        part.paint(
            mix(spread(tone, _SORBETS[i % 3]), rgb(_AIR), np.array(0.22)), part.cover(shape * size)
        )
