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
from game.artwork.sprites.worlds.noise import fractal
from game.artwork.sprites.worlds.picture import Picture
from game.artwork.sprites.worlds.starlight import shops
from game.artwork.sprites.worlds.starlight.props import MOONLIGHT, SPRUCE
from game.ui.look.worlds.world import FAR_SIZE, MIDDLE_SIZE, NEAR_SIZE

_AIR, _LAMP = 0x7C48C4, 0xFFB860
_CLOUD = 0x5430A8, 0x8448C4, 0xD078D8, 0xFFC8E8
_STONES = 0x8C68D0, 0x9C70D4, 0x7C60C8, 0xB478D0, 0x8C70DC


def far() -> Image.Image:
    picture = Picture(*FAR_SIZE)
    picture.wash((0x120C48, 0x1E1468, 0x38208C, 0x6C34B0, 0xC858C0, 0xFFA0B8), 0, 450)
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
    picture.lighten(0x7048E0, 0.6 * band)
    picture.lighten(0xFF90D8, 0.36 * band**3 * fade(dust, -1.6, 1.2))
    picture.lighten(0x30B0E0, 0.3 * bell(off + 70 - 20 * dust, 45) * fade(picture.x, 300, 1100))
    sky.stars(picture, 3600, 1, (0.25 + 0.75 * band) * fade(picture.y, 390, 250))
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
    picture.stand(_cut(shops.palace(), (150, 180), 3.1), 730 + 410j, 142, (0xA060D0, 0.2))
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
    picture.wash((0x6440B8, 0x44309C, 0x34288C, 0x2C2078), 0, 512)
    down = picture.y / 512
    swell = fractal(picture.shape, 40, 4, 3, 5)
    picture.lighten(0x6870E0, 0.2 * fade(swell, -0.5, 1.5))
    centre = 368 + (14 + 250 * down * (1 - down)) * np.sin(9.5 * np.sqrt(down + 0.002) - 0.4)
    half = 9 + 250 * down**0.8
    across, away = paving.level(picture, -16, 46, 0.5)
    inside = np.abs(picture.x - centre) / half
    picture.darken(0x382080, 0.7 * fade(inside, 1.3, 1.05))
    picture.paint(paving.cobbles(across, away, _STONES, 0x50349C), fade(inside, 1.02, 0.98))
    kerb = spread(fade(np.sin(2.2 * away), -0.3, 0.3) + 0 * inside, (0xD8C0F8, 0xD060B8))
    picture.paint(kerb, fade(np.abs(inside - 1.04), 0.06, 0.04))
    picture.mist(0xB878D8, 0.7 * fade(down, 0.12, 0))
    picture.darken(0x6858B8, 0.75 * fade(down, 0.1, 0.4))
    for share in (0.03, 0.07, 0.13, 0.24, 0.42, 0.66):
        row = int(512 * share)
        place = centre[row, 0] + half[row, 0] * (0.5 if row % 2 else -0.5) + 1j * row
        picture.pool(place, 0.6 * half[row, 0], 3 + 70 * share, _LAMP, 0.55 - 0.5 * share)
    picture.keep(fade(picture.y, 0, 10))
    return picture.panorama()


def near() -> Image.Image:
    picture = Picture(*NEAR_SIZE)
    ground = picture.area(0, 110, 1536, 384)
    across, away = paving.level(ground, -260, 84, 0.42)
    bowed = away + 0.5 * np.cos((ground.x - 768) / 300)
    ground.paint(paving.cobbles(across, bowed, _STONES, 0x38207C), fade(ground.y, 112, 190))
    ground.darken(0x5848A8, 0.5 + 0.45 * fade(ground.y, 240, 384))
    for x, y, width in ((520, 270, 150), (1010, 280, 150), (190, 300, 170), (1370, 300, 170)):
        ground.pool(complex(x, y), width, 52, 0xFFA040, 0.62)
    _furnish(picture)
    return picture.panorama()


def _furnish(picture: Picture) -> None:
    lamp = _cut(shops.lamp_post(), (190, 290), 0.78, Lamp((0.22, 0.7, 0.2), 0.9))
    cart = _cut(
        placed(shops.barrow(), (0, 0, 0), yaw=-20), (290, 200), 2.1, Lamp((0, 1.1, 0.5), 1.3)
    )
    warm = Lamp((1.2, 1.4, 0.8), 2.8)
    beds = [
        _cut(_bed(*colours), (260, 230), 2.7, warm)
        for colours in ((sweets.PINK, sweets.MINT), (sweets.SKY, sweets.GRAPE))
    ]
    for image, foot, height in (
        (beds[1], 410 + 250j, 170),
        (beds[0], 1135 + 255j, -180),
        (lamp, 450 + 296j, 285),
        (cart, 1020 + 290j, 165),
        (lamp, 1450 + 330j, -320),
        (beds[0], 50 + 390j, 270),
        (beds[1], 1520 + 410j, -250),
    ):
        picture.stand(image, foot, height)


def _bed(sweet: sweets.Sweet, other: sweets.Sweet) -> Model:
    return [
        *placed(parts.fir(SPRUCE), (-0.55, 0, -0.5), 1.9),
        *placed(parts.lollipop(sweet, 3), (0.15, 0, -0.2), 0.4, roll=-8),
        *placed(parts.gumdrop(other), (-0.3, 0, 0.3), 0.6),
        *placed(parts.gumdrop(sweet), (0.35, 0, 0.4), 0.42),
        *placed(parts.gumdrop(sweets.LILAC), (0.75, 0, 0.3), 0.28),
    ]
