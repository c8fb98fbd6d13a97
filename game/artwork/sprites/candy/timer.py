"""The countdown bomb. The game writes its number on the dial."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.badge import paint_mark
from game.artwork.sprites.candy.flavours import FLAVOURS, GOLD, LICORICE, WAFER
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, Shades, rgb
from game.artwork.sprites.fields import bell
from game.artwork.sprites.lights import twinkle

CORNER = -0.55 + 0.55j  # Where its mark goes.
_DIAL = 0.45
_SPARK = 0.75 - 0.72j


def timer(colour: str) -> Image.Image:
    canvas = Canvas(glaze.CELL)
    paint_timer(canvas, FLAVOURS[colour])
    paint_mark(canvas, colour, CORNER, 0.29)
    return canvas.image(glaze.SHADOW_LEVELS)


def paint_timer(canvas: Canvas, shades: Shades) -> None:
    points = canvas.points
    shell = shapes.circle(points - 0.02j, 0.78)
    glaze.ground(canvas, shell)
    _paint_fuse(canvas)
    glaze.gummy(canvas, shell, shades, 0.08)
    canvas.fill(LICORICE(0.28 + 0.4 * points.imag), shapes.circle(points, _DIAL + 0.02))
    bezel = shapes.outline(shapes.circle(points, _DIAL + 0.03), 0.03)
    glaze.metal(canvas, balloon(canvas, bezel), GOLD)
    _paint_spark(canvas)


def _paint_fuse(canvas: Canvas) -> None:
    points = canvas.points
    cord = shapes.stroke(points, shapes.curve(0.6 - 0.68j, 0.19, 270, 430), 0.045)
    twist = np.sin(45 * (points.real + 0.5 * points.imag))
    glaze.coat(canvas, balloon(canvas, cord), WAFER, 0.7 + 0.25 * twist)
    cap = shapes.box(shapes.turned(points, 27) + 0.76j, 0.2, 0.13, 0.05)
    glaze.metal(canvas, balloon(canvas, cap), GOLD)


def _paint_spark(canvas: Canvas) -> None:
    local = canvas.points - _SPARK
    canvas.paint(rgb(0xFF7A14), 1.1 * bell(np.abs(local), 0.14))
    canvas.paint(rgb(0xFFE23C), twinkle(shapes.turned(local, 45), 0.25))
    canvas.paint(WHITE, twinkle(local, 0.26))
