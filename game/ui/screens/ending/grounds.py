"""The finale's still: the palace at dusk, over a polished floor."""

from math import pi

from game.rules.dice import Dice
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.style import Paint, fade
from game.ui.screens.ending.layout import Places

_NIGHT, _FLOOR, _MIST = fade(0x0A0630, 0x241270), 0x24106C, 0x9A48B8
# Each sprite's width over its height.
_HORIZON, _HALF_FLOOR, _LAMP = 1024 / 400, 560 / 300, 200 / 350
# Shares of the palace's height: where the floor begins behind it, and where it stands.
_SKYLINE, _FOOT = 0.86, 0.95
_STARS = 70


def draw_grounds(canvas: Canvas, screen: Rect, places: Places) -> None:
    palace, x = places.palace, places.palace.centre.x
    skyline, half = palace.y + _SKYLINE * palace.height, max(x, screen.width - x) + 4
    width = max(2 * half, 0.95 * palace.height * _HORIZON)
    height = min(width / _HORIZON, palace.height)
    with canvas.soft():
        canvas.fill(screen, fade(_NIGHT.bottom, _FLOOR))
        canvas.fill(screen.band(0, max(1, skyline - 0.8 * height)), _NIGHT)
    canvas.sprite("ending/horizon", x, skyline + 3 - height / 2, width, height)
    _draw_stars(canvas, screen.band(0, skyline - 0.55 * height))
    _draw_floor(canvas, Rect(x - half, skyline, 2 * half, screen.bottom - skyline), palace)
    _draw_mist(canvas, screen, skyline, 0.08 * palace.height)
    canvas.sprite("ending/palace", *palace.centre, palace.width, palace.height)
    _draw_lamps(canvas, places, half)


def _draw_stars(canvas: Canvas, sky: Rect) -> None:
    between = Dice(120).between
    for _star in range(_STARS):
        x, down, size = between(0, sky.width), between(0, 1), between(0, 1) ** 3
        canvas.sprite("spark", x, down * sky.height, 6 + 14 * size, alpha=1 - 0.7 * down)


def _draw_floor(canvas: Canvas, floor: Rect, palace: Rect) -> None:
    height = floor.height + 4
    width = max(floor.width / 2, 0.8 * height * _HALF_FLOOR)
    for side in (-1, 1):
        x = floor.centre.x + side * (width / 2 - 1.5)
        canvas.sprite("ending/floor", x, floor.centre.y, side * width, height)
    # Turned over and mirrored, the palace is its own reflection.
    y = palace.y + (2 * _FOOT - 0.54) * palace.height
    canvas.sprite("ending/palace", palace.centre.x, y, -palace.width, palace.height, 0.2, pi)
    shade = floor.band(0.3 * floor.height, 0.7 * floor.height)
    canvas.fill(shade, Paint(_FLOOR, 0, _FLOOR, 0.8))


def _draw_mist(canvas: Canvas, screen: Rect, skyline: float, depth: float) -> None:
    """It softens the floor's far edge."""
    canvas.fill(screen.band(skyline - depth, depth), Paint(_MIST, 0, _MIST, 0.7))
    canvas.fill(screen.band(skyline, depth), Paint(_MIST, 0.7, _MIST, 0))


def _draw_lamps(canvas: Canvas, places: Places, room: float) -> None:
    """An avenue of them, as far as the screen has room beside the palace."""
    palace = places.palace
    for out, down, size in ((0.58, 0.97, 0.46), (0.8, 1.08, 0.66), (1.04, 1.26, 0.88)):
        height = size * palace.height
        for side in (-1, 1) if out * palace.width < room and not places.is_beside else ():
            x, y = palace.centre.x + side * out * palace.width, palace.y + down * palace.height
            canvas.sprite("ending/lamp", x, y - 0.45 * height, -side * height * _LAMP, height)
