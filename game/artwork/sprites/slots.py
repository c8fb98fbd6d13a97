"""The sockets that Gem 11's stones sit in."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, rgb, spread
from game.artwork.sprites.fields import Field, bell, fade, noise

SHAPES = ("hex", "square")
_GAP = 0.035
_ROUNDING = 0.12
_LIP = 0.085
_WALL = 0.1
_STONE = (0x040409, 0x141626, 0x292D48, 0x48517C, 0x93A3DA)
_RIM_LIGHT = rgb(0x9DB8FF)


def socket(shape: str) -> Image.Image:
    canvas, edge = _cell(shape)
    points, well = canvas.points, edge + _LIP
    upward = _towards_light(canvas, edge)
    veins = 0.014 * noise(np.stack([points.real, points.imag], axis=-1), 7)
    lip = 0.5 + 0.06 * upward + 0.26 * upward * fade(edge, -0.045, 0) + veins
    canvas.fill(spread(lip, _STONE), edge)
    wall = 0.27 - 0.3 * upward * fade(well, -2 * _WALL, 0)
    canvas.fill(spread(wall, _STONE), well)
    floor = 0.2 + 0.16 * bell(np.abs(points - (0.1 + 0.35j)), 0.6) + veins
    canvas.fill(spread(floor, _STONE), well + _WALL)
    overhang = canvas.blur(np.roll(canvas.cover(-well), round(0.2 / canvas.pixel), axis=0), 0.09)
    canvas.paint(rgb(_STONE[0]), 0.8 * overhang * canvas.cover(well))
    canvas.paint(_RIM_LIGHT, 0.7 * bell(well, 0.014) * fade(upward, 0.2, -1))
    canvas.paint(_RIM_LIGHT, bell(edge + 0.012, 0.012) * (0.16 + 0.4 * fade(upward, 0, 1)))
    return canvas.image()


def highlight(shape: str) -> Image.Image:
    canvas, edge = _cell(shape)
    line = edge + 0.055
    canvas.paint(WHITE, 0.55 * fade(line, -0.26, 0.02) ** 2 * fade(line, 0.09, 0))
    canvas.fill(WHITE, shapes.outline(line, 0.024))
    return canvas.image()


def _towards_light(canvas: Canvas, edge: Field) -> Field:
    """1 along the side nearest the light, and -1 along the side opposite."""
    down, across = np.gradient(canvas.blur(edge, 0.012), canvas.pixel)
    return np.asarray(-0.92 * down - 0.38 * across)


def _cell(shape: str) -> tuple[Canvas, Field]:
    """A canvas over one cell, and the socket's outer edge in it."""
    if shape == "square":
        canvas = Canvas(208)
        return canvas, shapes.box(canvas.points, 1 - _GAP, 1 - _GAP, 0.3)
    canvas = Canvas(208, 240)
    radius = (1 - _GAP - _ROUNDING) * 2 / 3**0.5
    return canvas, shapes.polygon(canvas.points, shapes.corners(6, radius)) - _ROUNDING
