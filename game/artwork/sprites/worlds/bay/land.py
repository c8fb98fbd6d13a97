"""A summer sky, the soda and the beach."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import paving, ridges, sky, water
from game.artwork.sprites.worlds.bay import things
from game.artwork.sprites.worlds.bay.props import SUNLIGHT
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import lathe
from game.artwork.sprites.worlds.noise import fractal, wander
from game.artwork.sprites.worlds.picture import Picture
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE, NEAR_SIZE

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
        (1270 + 400j, (270, 230)),
        (170 + 410j, (230, 170)),
        (680 + 425j, (190, 120)),
        (930 + 150j, (90, 50)),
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


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    shore = (
        150
        + 50 * fade(np.abs(picture.x - 768), 330, 700)
        + 24 * np.cos((picture.x - 768) / 95)
        + 5 * wander(1536, 70, 3, 2)
    )
    inland = picture.y - shore
    picture.tint(0x90F8D8, 0.85 * fade(inland, -100, -10))
    dunes = fractal(picture.shape, 46, 5, 3, 3)
    sand = spread(inland / 210, (0xDCB480, 0xFCDCA0, 0xFFE8B0, 0xFFD898, 0xF4B880))
    picture.paint(sand, fade(inland, -50, 0))
    slope = (dunes - np.roll(dunes, 5, axis=0)) * fade(inland, 25, 70)
    picture.darken(0xF0C0B0, fade(-slope, 0, 0.7) * 0.6)
    picture.lighten(0xFFFFE8, fade(slope, 0, 0.6) * 0.4)
    sky.stars(picture, 2600, 3, fade(inland, 20, 60))
    _surf(picture, shore)
    for model, camera, foot in (
        (_picnic(), Camera((340, 300), 3.1, 0.86, 16), 490 + 295j),
        (_cooler(), Camera((290, 300), 2.9, 0.86, 16), 1035 + 292j),
        (_castle(), Camera((290, 250), 2.9, 0.82, 18), 130 + 384j),
        (_shells(), Camera((220, 110), 2.6, 0.6, 32), 1440 + 384j),
    ):
        picture.stand(render(model, camera, SUNLIGHT, shadow=0.35), foot, camera.size[1])
    picture.darken(0xE0A098, 0.5 * fade(picture.y, 290, 400))
    return picture.panorama()


def _surf(picture: Picture, shore: Field) -> None:
    """A head of froth, as on a glass, which thins to lace behind."""
    random, inland = np.random.default_rng(4), picture.y - shore
    lace = water.caustics(picture.x / 38 + 0 * inland, inland / 15)
    picture.tint(
        0xF4FFFC,
        fade(lace + 0.9 * fade(inland, -34, 0), 0.3, 1) * fade(inland, -70, -20) * (inland < 0),
    )
    picture.darken(0xC0A098, 0.6 * bell(inland - 7, 7))
    spots = random.uniform((0, -12, 2.5), (1536, 1, 8), (800, 3)).tolist()
    depth, edge = sky.billows(picture, [(ridges.on(shore, x, dy), size) for x, dy, size in spots])
    tone = 0.78 + 0.22 * np.clip(depth - np.roll(depth, 2, axis=0), -2, 1)
    picture.paint(spread(tone, (0x98E4E4, 0xE4FCF8, 0xFFFFFF)), fade(edge, 1, -1))
    for x, dy, size in random.uniform((0, -60, 2), (1536, -6, 4.2), (60, 3)).tolist():
        water.bubble(picture, ridges.on(shore, x, dy), size**2)


def _picnic() -> Model:
    return [
        *placed(things.parasol(sweets.RED), (-0.35, 0, -0.2), 1.1, 0, 8, -10),
        *placed(things.citrus(things.LIME), (0.5, 0.2, 0.3), 0.42, -20, -18),
        *placed(things.cap(sweets.SKY), (1.05, 0.02, 0.6), 0.2, 0, 14),
        *placed(things.ice_cube(0.34, 30), (-0.15, 0.03, 0.6)),
    ]


def _cooler() -> Model:
    return [
        *placed(
            [
                *things.bottle(sweets.ORANGE, things.LIME),
                *placed(things.straw(sweets.RED), (0, 2.1, 0), 0.9),
            ],
            (0.35, 0, 0),
            0.76,
            roll=-7,
        ),
        *placed(
            [
                *things.bottle(sweets.PINK, sweets.SKY),
                *placed(things.cap(sweets.GOLD), (0, 2.35, 0), 0.23),
            ],
            (-0.3, 0.02, 0.3),
            0.56,
            roll=14,
        ),
        *placed(things.ice_cube(0.32, 50), (0.2, 0.03, 0.65)),
        *placed(things.cap(sweets.RED), (-0.9, 0.02, 0.6), 0.2, 0, 14),
    ]


def _castle() -> Model:
    tower = lathe([0.36, 0.28 + 0.7j, 0.34 + 0.74j, 0.34 + 0.86j, 0.86j], 30, 10, 0.14)
    model = [
        Part(
            tower.copies([(-0.6, 0, 0.2), (0, 0, -0.1), (0.62, 0, 0.25)], (0.95, 1.45, 0.8)),
            things.SAND,
        )
    ]
    return [
        *model,
        *placed(things.cap(sweets.RED), (-0.6, 0.8, 0.2), 0.33),
        *placed(things.cap(sweets.SKY), (0.62, 0.68, 0.25), 0.28),
        *placed(things.parasol(sweets.PINK), (0, 1.1, -0.1), 0.44, roll=-8),
        *placed(parts.door(things.SODA), (0, 0, 0.42), 0.9),
    ]


def _shells() -> Model:
    return [
        Part(parts.star(0.5).turned(20, -80).at(-0.55, 0.08), sweets.PINK),
        *placed(things.citrus(sweets.ORANGE), (0.55, 0.12, -0.2), 0.45, 0, -65),
        *placed(things.cap(sweets.ORANGE), (0.1, 0, 0.5), 0.2),
    ]
