"""A summer sky, the soda and the beach."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import paving, ridges, sky, water
from game.artwork.sprites.worlds.bay import things
from game.artwork.sprites.worlds.bay.props import SUNLIGHT
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.noise import fractal
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE

_CLOUD = 0x88C8F0, 0xB8DCF8, 0xF4F4FC, 0xFFFFFF
_AIR = 0xA8E8F0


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
        (740 + 425j, (150, 130)),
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
    front = ridges.skyline(
        picture,
        {
            0: 385,
            150: 395,
            330: 415,
            480: 426,
            580: 460,
            1000: 460,
            1120: 422,
            1330: 410,
            1536: 380,
        },
        16,
    )
    ridges.hill(picture, front, 40, (0xC8F8A8, 0x58C8A0, 0x48B0B0), 2)
    _villages(picture, front)
    sea = picture.area(0, 440, 1536, 512)
    sea.wash((0x68DCE0, 0x20B8D0), 440, 470)
    picture.area(0, 430, 1536, 446).tint(
        0xFFF0C8,
        fade(front, 438, 430)
        * fade(picture.y[430:446], 435, 437)
        * fade(picture.y[430:446], 443, 440),
    )
    return picture.panorama()


def _villages(picture: Picture, crest: Field) -> None:
    palm = render(things.palm(0.2), Camera((64, 64), 1.5), SUNLIGHT, shadow=0)
    hut = render(things.hut(sweets.CREAM, sweets.RED), Camera((48, 56), 1.6), SUNLIGHT, shadow=0)
    random = np.random.default_rng(3)
    for x, below, size in random.uniform((0, 5, 20), (1536, 18, 34), (64, 3)).tolist():
        if (foot := ridges.on(crest, x, below)).imag < 440:
            image, height = (hut, 0.65 * size) if random.random() < 0.4 else (palm, size)
            picture.stand(image, foot, height * random.choice((-1, 1)), (_AIR, 0.3))


def middle() -> Image.Image:
    picture = Picture(*MIDDLE_SIZE)
    picture.wash((0x38CCDC, 0x08A4C4, 0x049CBC, 0x0CB0C0, 0x20C8C4, 0x48E0C8), 0, 512)
    across, away = paving.level(picture, -14, 90, 0.3)
    swell = fractal(picture.shape, 22, 4, 3, 7)
    picture.darken(0x60B0E0, 0.5 * fade(swell, 0, 1.8))
    net = water.caustics(across + 0.1 * swell, away + 0.25 * swell) * fade(swell, 1.2, -1.2)
    picture.lighten(0xB0FFF0, 0.42 * net * fade(picture.y, 20, 160))
    glitter = fade(fractal(picture.shape, 2.5, 6, 1, 5), 1.1, 1.9) * fade(picture.y, 110, 0)
    picture.lighten(0xFFFFF0, glitter * (0.25 + 0.7 * bell(picture.x - 330, 110)))
    random = np.random.default_rng(2)
    for x, y in random.uniform((0, 24), (768, 500), (34, 2)).tolist():
        reach = 7 + y / 14
        picture.pool(complex(x, y), 1.2 * reach, 0.4 * reach, 0xC0FFF0, 0.3)
        for dx, dy, size in random.uniform((-1, -0.4, 0.2), (1, 0.3, 0.55), (6, 3)).tolist():
            water.bubble(
                picture, complex(x, y) + complex(dx, dy) * reach, 1 + size**2 * reach, 0.75
            )
    picture.keep(fade(picture.y, 0, 8))
    return picture.panorama()
