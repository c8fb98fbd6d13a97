"""The night sky, the lane that winds away under it, and the cobbles underfoot."""

from itertools import pairwise

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import paving, ridges, sky
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.noise import fractal, wander
from game.artwork.sprites.worlds.picture import Picture
from game.artwork.sprites.worlds.starlight import shops
from game.artwork.sprites.worlds.starlight.props import MOONLIGHT, SPEARMINT
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE

_AIR, _LAMP = 0x7C48C4, 0xFFB860
_CLOUD = 0x7038B0, 0x9048C0, 0xC070D8, 0xF8C0F0
_STONES = 0xD078F0, 0xE880E0, 0xB878F8
_CRESTS = 10, 38, 80, 142, 228, 340, 520


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.wash((0x0C0838, 0x140E54, 0x1E1468, 0x242080, 0x5030A0, 0xC050B8, 0xFFA0B8), 0, 450)
    _milky_way(picture.area(0, 0, 1536, 400))
    for foot, size in (
        (130 + 350j, (210, 130)),
        (1400 + 340j, (220, 150)),
        (470 + 385j, (130, 75)),
        (1030 + 390j, (160, 80)),
    ):
        sky.floss(picture, foot - 0.4j * size[1], (size[0], 0.5 * size[1]), _CLOUD)
    back = ridges.skyline(
        picture, {0: 350, 200: 385, 400: 365, 600: 415, 900: 420, 1130: 370, 1330: 392, 1536: 345}
    )
    ridges.hill(picture, back, 70, (0xC888E8, 0x7C4CC4, 0x9C58CC), 1)
    front = ridges.skyline(
        picture,
        {0: 420, 250: 410, 540: 442, 640: 425, 730: 385, 830: 425, 950: 442, 1250: 412, 1536: 425},
        24,
    )
    ridges.hill(picture, front, 90, (0xB080F0, 0x5838B0, 0x6840B8), 2)
    _town(picture, back, front)
    return picture.panorama()


def _milky_way(picture: Picture) -> None:
    off = picture.y - (300 - 0.2 * picture.x + 0.00002 * picture.x**2)
    dust = fractal(picture.shape, 60, 3, 4, 1.8)
    band = bell(off + 16 * dust, 70)
    picture.lighten(0x5840E0, 0.5 * band)
    picture.lighten(0xFF90D8, 0.28 * band**3 * fade(dust, -1.6, 1.2))
    picture.lighten(0x30B0E0, 0.3 * bell(off + 70 - 20 * dust, 45) * fade(picture.x, 300, 1100))
    sky.stars(picture, 2000, 1, (0.25 + 0.75 * band) * fade(picture.y, 390, 250))
    random = np.random.default_rng(5)
    for x, y, size in random.uniform((0, 10, 4), (1536, 310, 12), (34, 3)).tolist():
        sky.twinkle(picture, complex(x, y), size, 0xFFF0C8)


def _town(picture: Picture, back: Field, front: Field) -> None:
    cottage = render(shops.sweet_shop(), Camera((60, 80), 2.3), MOONLIGHT)
    tree = render(parts.swirl(SPEARMINT), Camera((36, 48), 0.85), MOONLIGHT)
    random = np.random.default_rng(8)
    for crest, size, air in ((back, 20, 0.6), (front, 30, 0.4)):
        for x in random.uniform(0, 1536, 26).tolist():
            foot, is_house = ridges.on(crest, x, 9), random.random() < 0.5
            picture.stand(
                cottage if is_house else tree, foot, size * random.uniform(0.8, 1.2), (_AIR, air)
            )
            if is_house:
                picture.pool(foot - 0.3j * size, 0.3 * size, 0.22 * size, _LAMP, 0.7)
    _palace(picture)


def middle() -> Image.Image:
    picture = Picture(*MIDDLE_SIZE)
    picture.wash((0x6040B8, 0x3830A0), 0, 40)
    for i, (top, bottom) in enumerate(pairwise(_CRESTS)):
        crest = top + (3 + 0.1 * top) * wander(768, 60 + 0.3 * top, i + 3, 1).clip(-1.2, 1.2)
        ridges.hill(picture, crest, 20 + 0.42 * top, (0xC8C0FF, 0x5C58D0, 0x2C44B0, 0x1C3490), i)
        band = picture.area(0, 0.85 * top - 4, 768, 1.15 * bottom + 4)
        _lane(band, crest, (top, bottom), (-1) ** i)
    picture.mist(0x9058C8, 0.4 * fade(picture.y, 36, 0))
    picture.darken(0x8888D8, 0.7 * fade(picture.y, 60, 200))
    picture.keep(fade(picture.y, 0, 8))
    return picture.panorama()


def _lane(band: Picture, crest: Field, rows: tuple[int, int], side: int) -> None:
    """It comes over a crest, swings to one side as it widens, and dips behind the next."""
    top, bottom = rows
    down = (band.y - top) / (bottom - top)
    half = (6 + 0.14 * top) * (1 + 0.9 * down)
    off = (band.x - 378 - side * (10 + 0.2 * top) * (1.8 * np.sin(1.5 * down) - 0.8)) / half
    below = np.clip(band.y - crest + 0.5, 0, 1)
    stones = paving.cobbles(*_courses(band), _STONES, 0x9050C0)
    band.tint(0xE0D0FF, below * fade(np.abs(off), 1.2, 1.12))
    band.paint(stones, below * fade(np.abs(off), 1.03, 0.97))
    band.mist(0xFFC070, below * bell(off, 1.2) * fade(down, 1, 0) * 0.75 * 0.994**top)


def _palace(picture: Picture) -> None:
    picture.smudge(738 + 310j, 120, 80, 0x281880, 0.75)
    floodlight = MOONLIGHT._replace(
        sunlit=0xFFF0F0, shaded=0x9060D0, sun=(0.8, 0.5, 0.4), haziness=0
    )
    palace = render(
        shops.palace(),
        Camera((250, 220), 4.07, 0.95, 6),
        floodlight,
        [Lamp((0, 0.3, 1.2), 1.5, strength=0.25)],
        shadow=0,
    )
    picture.stand(palace, 738 + 428j, 200)
    ridges.hill(
        picture.area(560, 0, 900, 512),
        412 + ((picture.x[:, 560:900] - 730) / 24) ** 2,
        70,
        (0xE0B8F8, 0x7050C8, 0x5038B0),
        3,
    )
    road = picture.area(660, 412, 820, 470)
    down = (road.y - 412) / 42
    off = np.abs(road.x - 738 + 20 * down * np.sin(6.6 * down))
    road.tint(0xFFC090, np.clip(5 + 7 * down - off, 0, 1))


def _courses(band: Picture) -> tuple[Field, Field]:
    size = 5 + 0.05 * band.y
    return (band.x - 372) / size, -50 * np.log(size)
