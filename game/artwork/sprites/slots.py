"""Gem 11's board, cell by cell: the sockets that its stones sit in, and what lies under them."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, rgb, spread
from game.artwork.sprites.fields import Field, bell, fade

SHAPES = ("hex", "square")
_GAP = 0.022
_ROUNDING = 0.12
_LIP = 0.085
_WALL = 0.1
_ENAMEL = (0x08062C, 0x181668, 0x302CA4, 0x6068E0, 0xC8D8FF)
_GOLD = (0x4A1C08, 0xA05810, 0xE8A428, 0xFFDC70, 0xFFFCE0)
_RIM_LIGHT = rgb(0x70D8FF)


def socket(shape: str) -> Image.Image:
    """A well of blue enamel, lit at the bottom so that a dark stone shows in it."""
    canvas, edge = _cell(shape)
    points, well = canvas.points, edge + _LIP
    upward = _towards_light(canvas, edge)
    lip = 0.62 + 0.3 * upward * (2 * fade(edge, -_LIP, 0) - 0.8)
    canvas.fill(spread(lip, _ENAMEL), edge)
    canvas.fill(spread(0.26 - 0.26 * upward, _ENAMEL), well)
    cut = 0.022 * np.sign(np.sin(np.angle(1j * points) * (3 if shape == "hex" else 4)))
    floor = 0.25 + 0.3 * bell(np.abs(points - (0.1 + 0.45j)), 0.7) + cut
    canvas.fill(spread(floor, _ENAMEL), well + _WALL)
    overhang = canvas.blur(np.roll(canvas.cover(-well), round(0.2 / canvas.pixel), axis=0), 0.09)
    canvas.paint(rgb(_ENAMEL[0]), 0.7 * overhang * canvas.cover(well))
    canvas.paint(_RIM_LIGHT, 0.8 * bell(well, 0.016) * fade(upward, 0.2, -1))
    return canvas.image()


def setting() -> Image.Image:
    """Gold, drawn a little larger under each hexagon. Together they make the inlay and the rim."""
    canvas, edge = _cell("hex")
    upward = _towards_light(canvas, edge)
    tone = 0.56 + 0.26 * upward * fade(edge, -0.12, 0) + 0.36 * bell(edge + 0.07, 0.035)
    canvas.fill(spread(tone - 0.3 * fade(edge, -0.03, 0), _GOLD), edge)
    return canvas.image()


def side() -> Image.Image:
    """A slice of the hexagon's thickness, of which only the lower edge is seen."""
    canvas, edge = _cell("hex")
    tone = (
        0.36
        - 0.16 * np.tanh(14 * canvas.points.real)
        + 0.3 * fade(np.abs(canvas.points.real), 0.8, 1)
    )
    canvas.fill(spread(tone, (0x10063C, 0x3C1898, 0x8048E8, 0xD0A0FF)), edge)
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
