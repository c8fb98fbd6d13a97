"""The night sky, the lane that winds away under it, and the cobbles underfoot."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds import paving, ridges, sky
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Model, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.noise import fractal, wander
from game.artwork.sprites.worlds.picture import Picture
from game.artwork.sprites.worlds.starlight import shops
from game.artwork.sprites.worlds.starlight.props import MOONLIGHT, SPRUCE, lamp
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE, NEAR_SIZE

_AIR, _LAMP = 0x7C48C4, 0xFFB860
_CLOUD = 0x8040B0, 0x6038AC, 0x9058CC, 0xF0A8E8
_STONES = 0x8C68D0, 0x9C70D4, 0x7C60C8, 0xB478D0, 0x8C70DC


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
        sky.cloud(picture, foot, size, _CLOUD, 0.6 - 0.8j, 0.9)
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
    cottage, fir = _cut(shops.sweet_shop(), (72, 96), 2.3), _cut(parts.fir(SPRUCE), (48, 64), 0.85)
    random = np.random.default_rng(8)
    for crest, size, air in ((back, 20, 0.55), (front, 32, 0.3)):
        for x, below in sorted(
            random.uniform((0, 5), (1536, 26), (60, 2)).tolist(), key=lambda p: p[1]
        ):
            foot, is_house = ridges.on(crest, x, below), random.random() < 0.4
            picture.stand(
                cottage if is_house else fir,
                foot,
                size * random.uniform(0.8, 1.2) * random.choice((-1, 1)),
                (_AIR, air),
            )
            if is_house:
                picture.pool(foot - 0.3j * size, 0.3 * size, 0.22 * size, _LAMP, 0.7)
    picture.pool(730 + 345j, 90, 70, 0xFF98C8, 0.5)
    picture.stand(_cut(shops.palace(), (150, 180), 3.1), 730 + 410j, 142, (0xB068D8, 0.12))
    for step in range(12):
        picture.pool(
            complex(735 + (8 + 2 * step) * np.sin(step * 0.8), 402 + 4 * step),
            5,
            2.4,
            0xFFE0A0,
            0.9,
        )


def _cut(model: Model, size: tuple[int, int], span: float, *lamps: Lamp) -> Image.Image:
    return render(model, Camera(size, span, 0.9, 10), MOONLIGHT, lamps)


def middle() -> Image.Image:
    picture = Picture(*MIDDLE_SIZE)
    picture.wash((0x6440B8, 0x44309C), 0, 60)
    for i, top in enumerate((14, 40, 84, 150, 240, 350)):
        crest = top + (3 + 0.09 * top) * wander(768, 70 + 0.3 * top, i + 3, 1)
        ridges.hill(picture, crest, 22 + 0.4 * top, (0x7C68E0, 0x4434A8, 0x281C78), i)
    sky.stars(picture, 900, 2, 0.5 + 0 * picture.y)
    _lane(picture)
    picture.mist(0xA868D0, 0.55 * fade(picture.y, 50, 0))
    picture.darken(0x7060C0, 0.7 * fade(picture.y, 60, 200))
    picture.keep(fade(picture.y, 0, 10))
    return picture.panorama()


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    ground = picture.area(0, 110, 1536, 384)
    across, away = paving.level(ground, -260, 96, 0.42)
    bowed = away + 0.5 * np.cos((ground.x - 768) / 300)
    ground.paint(paving.cobbles(across, bowed, _STONES, 0x4C2C94), fade(ground.y, 112, 170))
    ground.darken(0x5040A0, 0.55 + 0.45 * fade(ground.y, 230, 384))
    for x, y, width in ((530, 225, 150), (990, 235, 150), (190, 290, 170), (1370, 300, 170)):
        ground.pool(complex(x, y), width, 50, 0xFF9830, 0.7)
    _furnish(picture)
    picture.darken(0x383080, 0.6 * fade(picture.y, 290, 384))
    return picture.panorama()


def _furnish(picture: Picture) -> None:
    stars, warm = Lamp((0, 1.2, 0.6), 1.8, strength=1.3), Lamp((1.2, 1.4, 0.8), 2.8)
    cart = _cut(placed(shops.barrow(), (0, 0, 0), yaw=-20), (290, 200), 2.1, stars)
    pink = _cut(_bed(sweets.PINK, sweets.MINT), (260, 230), 2.7, warm)
    blue = _cut(_bed(sweets.SKY, sweets.GRAPE), (260, 230), 2.7, warm)
    picture.stand(blue, 410 + 215j, 180)
    picture.stand(pink, 1130 + 215j, -190)
    picture.stand(lamp(), 505 + 272j, 280)
    picture.smudge(1000 + 130j, 70, 48, 0xFFB050, 0.6)
    picture.stand(cart, 1000 + 245j, 170)
    for place, size in ((950 + 88j, 11), (1020 + 66j, 14), (1056 + 104j, 8)):
        sky.twinkle(picture, place, size, 0xFFF4C0)
    picture.stand(pink, 95 + 390j, 290)
    picture.stand(blue, 1490 + 410j, -270)


def _bed(sweet: sweets.Sweet, other: sweets.Sweet) -> Model:
    return [
        *placed(parts.fir(SPRUCE), (-0.55, 0, -0.5), 1.9),
        *placed(parts.lollipop(sweet, 3), (0.15, 0, -0.2), 0.4, roll=-8),
        *placed(parts.gumdrop(other), (-0.3, 0, 0.3), 0.6),
        *placed(parts.gumdrop(sweet), (0.35, 0, 0.4), 0.42),
        *placed(parts.gumdrop(sweets.LILAC), (0.75, 0, 0.3), 0.28),
    ]


def _lane(picture: Picture) -> None:
    down = picture.y / 512
    centre = 368 + (10 + 250 * down * (1 - down)) * np.sin(11 * np.sqrt(down + 0.002) - 0.4)
    half = 5 + 235 * down**0.85
    across, away = paving.level(picture, -44, 58, 0.42)
    inside = np.abs(picture.x - centre) / half
    picture.darken(0x382080, 0.7 * fade(inside, 1.3, 1.05))
    picture.paint(paving.cobbles(across, away, _STONES, 0x6040AC), fade(inside, 1.02, 0.98))
    beads = np.abs(np.sin(1.6 * away))
    edge = np.abs(inside - 1.04) / (0.04 + 0.04 * beads)
    picture.paint(spread(beads - 0.5 * edge, (0x8058C8, 0xE8C8FF)), fade(edge, 1.1, 0.8))
    for row in (8, 20, 40, 66, 120, 215, 340):
        place = complex(centre[row, 0], row)
        picture.pool(place, 1.1 * half[row, 0], 3 + row / 6, 0xFFA850, 0.75 - row / 700)
