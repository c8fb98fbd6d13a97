"""The night sky, the lane that winds away under it, and the cobbles underfoot."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import mix, rgb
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
_STONES = 0xC868C8, 0xB060D0, 0xD878C8, 0x9C60D8


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.wash((0x0C0838, 0x140E54, 0x1E1468, 0x30208C, 0x6030A8, 0xC050B8, 0xFFA0B8), 0, 450)
    _milky_way(picture.area(0, 0, 1536, 400))
    for foot, size in (
        (130 + 350j, (210, 130)),
        (1400 + 340j, (220, 150)),
        (520 + 385j, (150, 75)),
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
    sky.stars(picture, 3000, 1, (0.25 + 0.75 * band) * fade(picture.y, 390, 250))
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
    picture.wash((0x7850C8, 0x5840B8), 0, 60)
    for i, top in enumerate((14, 40, 84, 150, 240, 350)):
        crest = top + (3 + 0.09 * top) * wander(768, 70 + 0.3 * top, i + 3, 1)
        ridges.hill(picture, crest, 22 + 0.4 * top, (0xC0A8F8, 0x7460D4, 0x4038B0), i)
    _lane(picture)
    picture.mist(0xA868D0, 0.55 * fade(picture.y, 50, 0))
    picture.darken(0x8878D8, 0.7 * fade(picture.y, 60, 200))
    picture.keep(fade(picture.y, 0, 10))
    return picture.panorama()


def _lane(picture: Picture) -> None:
    down = picture.y / 512
    centre = (
        368
        + 8 * down
        + (8 + 210 * down * fade(down, 0.95, 0.1)) * np.sin(10 * np.sqrt(down + 0.002) - 0.7)
    )
    half = 4 + 92 * down**0.72
    across, away = paving.level(picture, -60, 34, 0.42)
    inside = np.abs(picture.x - centre) / half
    picture.darken(0x5840B0, 0.7 * fade(inside, 1.4, 1.05))
    picture.tint(0xE0D0FF, fade(inside, 1.15, 1.1))
    stones = paving.cobbles(
        across - (centre - 384) / (34 * (picture.y + 60) / 571),
        away + 0.8 * np.minimum(inside, 1) ** 2,
        _STONES,
        0x8848B0,
    )
    picture.paint(mix(rgb(0xC878D0), stones, 0.8 * fade(down, 0.06, 0.4)), fade(inside, 1.02, 0.97))
    for row in (3, 16, 36, 66, 120, 215):
        place = complex(centre[row, 0], row)
        picture.pool(place, 1.2 * half[row, 0], 3 + row / 6, 0xFFA850, 0.75 - row / 700)


def _palace(picture: Picture) -> None:
    picture.pool(730 + 335j, 130, 90, 0xFFA878, 0.6)
    floodlight = MOONLIGHT._replace(sunlit=0xFFF0F0, shaded=0xC890E0, haziness=0)
    palace = render(
        shops.palace(),
        Camera((210, 220), 3.6, 0.95, 6),
        floodlight,
        [Lamp((0, 0.3, 1.2), 2.6, strength=0.7)],
        shadow=0,
    )
    picture.stand(palace, 730 + 416j, 186, (0xD888E0, 0.12))
    ridges.hill(
        picture.area(560, 0, 900, 512),
        404 + ((picture.x[:, 560:900] - 730) / 24) ** 2,
        70,
        (0xE0B8F8, 0x9068D8, 0x7850C8),
        3,
    )
    road = picture.area(660, 404, 820, 470)
    down = (road.y - 404) / 46
    off = np.abs(road.x - 730 + 26 * down * np.sin(6.6 * down))
    road.tint(0xFFD8C8, np.clip(5 + 7 * down - off, 0, 1))
