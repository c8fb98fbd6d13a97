"""A gummy fish, facing right."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.badge import paint_mark
from game.artwork.sprites.candy.flavours import FLAVOURS
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import INK, WHITE, Shades
from game.artwork.sprites.fields import Field, Points, fade

FLANK = -0.03 + 0.1j  # Where its mark goes.
_EYE = 0.46 - 0.14j


def fish(colour: str) -> Image.Image:
    canvas = Canvas(glaze.CELL)
    paint_fish(canvas, FLAVOURS[colour])
    paint_mark(canvas, colour, FLANK, 0.28)
    return canvas.image(glaze.SHADOW_LEVELS)


def paint_fish(canvas: Canvas, shades: Shades) -> None:
    points = canvas.points
    body, fins = _body(points), _fins(points)
    glaze.ground(canvas, shapes.union(body, fins))
    rays = np.cos(17 * np.angle(np.where(points.real < -0.42, -0.3 - points, points - 0.3)))
    glaze.gummy(canvas, fins, shades, 0.12 + 0.1 * rays)
    glaze.gummy(canvas, body, shades, 0.04 + 0.1 * fade(points.imag, 0.1, 0.45))
    _paint_face(canvas, shades)


def _body(points: Points) -> Field:
    local = points - (0.2 + 0.02j)
    oval = shapes.circle(local.real * 0.84 + 1j * local.imag, 0.55)
    return shapes.blend(oval, shapes.circle(points + 0.42, 0.14), 0.2)


def _fins(points: Points) -> Field:
    folded = points.real + 1j * np.abs(points.imag)
    lobe = shapes.circle(folded - (-0.7 + 0.29j), 0.19)
    tail = shapes.blend(lobe, shapes.stroke(folded, [-0.48, -0.66 + 0.24j], 0.16), 0.06)
    back = shapes.polygon(points, [0.3 - 0.45j, 0.06 - 0.66j, -0.2 - 0.69j, -0.14 - 0.35j]) - 0.1
    belly = shapes.stroke(points, [0.18 + 0.48j, -0.02 + 0.63j], 0.13)
    return shapes.union(tail, back, belly)


def _paint_face(canvas: Canvas, shades: Shades) -> None:
    points, dark = canvas.points, glaze.shade(shades, 0)
    canvas.fill(dark, shapes.stroke(points, shapes.curve(0.64 + 0.06j, 0.2, 135, 215), 0.026))
    canvas.fill(dark, shapes.circle(points - _EYE, 0.195))
    canvas.fill(WHITE, shapes.circle(points - _EYE, 0.172))
    canvas.fill(INK, shapes.circle(points - _EYE - 0.035, 0.112))
    canvas.fill(WHITE, shapes.circle(points - _EYE + 0.05j, 0.045))
    canvas.fill(WHITE, shapes.circle(points - _EYE - (0.08 + 0.045j), 0.02))
