"""Home's sky by day, at twilight and by night, each for an upright screen and a wide one."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, blur, fade
from game.artwork.sprites.home.clouds import Bank, model
from game.artwork.sprites.home.islands import ISLANDS, island
from game.artwork.sprites.worlds import sky
from game.artwork.sprites.worlds.noise import fractal, resized
from game.artwork.sprites.worlds.picture import Picture


class View(NamedTuple):
    width: int
    height: int
    # Behind the logo, from where light streams.
    halo: complex
    # Where the moon hangs, and where the sun sets.
    moon: complex
    horizon: complex
    # Its centre and radius.
    rainbow: tuple[complex, float]
    # Each far island's name, tip and height.
    islands: tuple[tuple[str, complex, float], ...]
    banks: tuple[Bank, ...]


class Light(NamedTuple):
    air: tuple[int, ...]
    # From shade to light.
    vapour: tuple[int, ...]
    lining: int
    haze: int
    paint_distance: Callable[[Picture, View], None]


VIEWS = {
    "tall": View(
        440,
        900,
        halo=220 + 150j,
        moon=368 + 142j,
        horizon=220 + 690j,
        rainbow=(220 + 560j, 290),
        islands=(("gem11", 46 + 150j, 30), ("drop", 404 + 276j, 22)),
        banks=(
            Bank((0.3, 0.45, 0.66, 0.75, 0.76, 0.74, 0.62, 0.42, 0.36), 34, 0.55),
            Bank((0.5, 0.68, 0.78, 0.8, 0.8, 0.79, 0.77, 0.68, 0.56), 32, 0.25),
            Bank((0.74, 0.81, 0.85, 0.86, 0.85, 0.82, 0.76), 44, 0.05),
            Bank((0.88, 0.94, 0.97, 0.96, 0.89), 56, 0),
        ),
    ),
    "wide": View(
        1000,
        540,
        halo=500 + 105j,
        moon=770 + 100j,
        horizon=500 + 385j,
        rainbow=(500 + 520j, 400),
        islands=(
            ("gem11", 232 + 130j, 44),
            ("drop", 300 + 78j, 22),
            ("cascade", 690 + 62j, 26),
            ("drop", 856 + 170j, 34),
        ),
        banks=(
            Bank((0.14, 0.26, 0.52, 0.66, 0.72, 0.73, 0.72, 0.64, 0.56, 0.34, 0.22), 38, 0.55),
            Bank((0.38, 0.56, 0.72, 0.77, 0.79, 0.79, 0.78, 0.76, 0.7, 0.6, 0.42), 38, 0.25),
            Bank((0.66, 0.76, 0.84, 0.87, 0.87, 0.86, 0.83, 0.74, 0.68), 48, 0.05),
            Bank((0.82, 0.93, 1, 1.02, 0.99, 0.94, 0.84), 58, 0),
        ),
    ),
}
_RAINBOW = (0xC090FF, 0x80D8FF, 0x90FFB8, 0xFFFA80, 0xFFB870, 0xFF80B8)


def picture_of(light: Light, view: View) -> Image.Image:
    picture = Picture(view.width, view.height)
    picture.wash(light.air, 0, view.horizon.imag * 1.06)
    light.paint_distance(picture, view)
    for name, tip, height in view.islands:
        picture.stand(island(ISLANDS[name]), tip, height, (light.haze, 0.72 - height / 130))
    clouds = model(view.width, view.height, view.banks, view.halo)
    picture.paint(spread(clouds.tone, light.vapour), clouds.cover)
    picture.lighten(light.lining, 0.75 * clouds.lining * np.sqrt(clouds.cover.clip(0, 1)))
    picture.pool(view.horizon + 30j, 0.3 * view.width, 70, light.lining, 0.4)
    return picture.panorama()


def _day(picture: Picture, view: View) -> None:
    _rainbow(picture, view)
    picture.pool(view.halo, 190, 150, 0xB8F0FF, 0.75)
    picture.pool(view.halo, 110, 80, 0xFFF6C8, 0.9)
    _rays(picture, view.halo, 0xFFF8D8, 0.3)


def _twilight(picture: Picture, view: View) -> None:
    sky.stars(picture, 160, 2, fade(picture.y, 0.3 * view.height, 0))
    sky.wisps(picture, 5, 0xFFB0A0, 0.45 * bell(picture.y - 0.6 * view.horizon.imag, 150))
    _rays(picture, view.horizon, 0xFFD890, 0.34)
    picture.pool(view.halo, 170, 110, 0xFF70C0, 0.45)
    picture.pool(view.horizon, 190, 130, 0xFFD060, 0.9)
    sun = picture.around(view.horizon - 14j, 70, 70)
    sun.tint(0xFFFBE0, fade(np.abs(sun.points - view.horizon + 14j), 60, 52))


def _night(picture: Picture, view: View) -> None:
    small = view.height // 2, view.width // 2
    across = (picture.points[::2, ::2] - view.halo - 130j) * np.exp(0.62j)
    gas, dust = (fractal(small, 60, seed, 5) for seed in (11, 4))
    for colour, offset, width in ((0xE838B8, 45, 85), (0x18B8F0, -60, 70), (0xFFC0E8, 0, 30)):
        band = bell(across.imag - offset + 26 * dust, width) * fade(gas, -2.6, 2.4)
        picture.lighten(colour, 0.62 * resized(band, picture.shape).clip(0, 1))
    sky.stars(picture, 420, 7, fade(picture.y, view.horizon.imag, 0.4 * view.height))
    picture.pool(view.halo, 170, 110, 0x8858FF, 0.5)
    _rays(picture, view.halo, 0xA890FF, 0.14)
    _moon(picture, view.moon, 42)


def _rays(picture: Picture, source: complex, colour: int, amount: float) -> None:
    away = picture.points[::3, ::3] - source
    turn = np.angle(away)
    beams = fade(np.sin(17 * turn + 1.4 * np.sin(5 * turn)), -0.3, 0.7) * bell(np.abs(away), 380)
    picture.lighten(colour, amount * resized(blur(beams, 0.8, extend=True), picture.shape))


def _rainbow(picture: Picture, view: View) -> None:
    centre, radius = view.rainbow
    across = (np.abs(picture.points - centre) - radius) / 30
    picture.paint(spread(0.5 + 0.5 * across, _RAINBOW), 0.72 * fade(np.abs(across), 1.15, 0.8))


def _moon(picture: Picture, place: complex, radius: float) -> None:
    picture.pool(place, 1.9 * radius, 1.9 * radius, 0xB8A8FF, 0.7)
    part = picture.around(place, 1.1 * radius, 1.1 * radius)
    points = (part.points - place) / radius
    tone = 1.05 - 0.5 * np.abs(points + 0.35 + 0.4j) ** 1.6
    for centre, size in (
        (0.3 - 0.3j, 0.2),
        (-0.3 + 0.25j, 0.26),
        (0.4 + 0.45j, 0.14),
        (-0.35 - 0.45j, 0.1),
    ):
        crater = (points - centre) / size
        tone += fade(np.abs(crater), 1.1, 0.85) * (0.1 * (crater.real + crater.imag) - 0.13)
    part.paint(
        spread(tone, (0x8868D8, 0xD8B8F0, 0xFFF0D8, 0xFFFFF0)), fade(np.abs(points), 1.02, 0.98)
    )


LIGHTS = {
    "day": Light(
        (0x1560E0, 0x2490F8, 0x50BCFF, 0x9CDCFF, 0xFFF0C8),
        (0x6470E0, 0x9888EC, 0xE0A4E8, 0xFFD8E4, 0xFFFDF0),
        0xFFF8D8,
        0x8CD0FF,
        _day,
    ),
    "twilight": Light(
        (0x281C88, 0x6A2CB0, 0xC83C9C, 0xFF6E70, 0xFFC060),
        (0x3C1C80, 0x7A2C9C, 0xD04C9C, 0xFF8C88, 0xFFD8A0),
        0xFFD890,
        0xB048B8,
        _twilight,
    ),
    "night": Light(
        (0x080A34, 0x141058, 0x28147C, 0x4C1C9C, 0xB040B8),
        (0x100C48, 0x28187C, 0x4C30B0, 0x8C58DC, 0xE0A0F8),
        0xFFA8E8,
        0x4030A8,
        _night,
    ),
}
