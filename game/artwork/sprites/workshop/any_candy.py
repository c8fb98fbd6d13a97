"""A candy whose colour is left to chance: a pearl with a question mark, in each of its forms."""

from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import fish, glaze, sweets, timer
from game.artwork.sprites.candy.flavours import PEARL
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.candy.wrapper import in_wrapper
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, spread
from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.icons import ICONS
from game.artwork.sprites.series import Painters

_RADIUS = 0.8
# Smaller than a coloured candy, since a board is full of them and the others should stand out.
_PLAIN_SCALE = 0.84
_NACRE = (0x8CE6F0, 0xB8B4FF, 0xFFB4DC, 0xFFE6B4, 0xA4F0D8)


def _shape(points: Points, scale: float) -> Field:
    return shapes.circle(points, _RADIUS * scale)


def _question(points: Points, scale: float) -> Field:
    return (ICONS["help"](points / scale) - 0.02) * scale


def paint_pearl(canvas: Canvas, scale: float) -> None:
    solid = balloon(canvas, _shape(canvas.points, scale))
    glaze.coat(canvas, solid, PEARL, 0.74 * glaze.clear_tone(solid))
    x, y, upright = np.moveaxis(solid.normals, -1, 0)
    nacre = spread(0.5 + 0.42 * x + 0.3 * y + 0.12 * np.sin(5 * upright), _NACRE)
    canvas.paint(nacre, (0.1 + 0.3 * fade(upright, 1, 0.6)) * fade(solid.shape, 0, -0.08))
    glaze.polish(canvas, solid, 0.7)
    mark = _question(canvas.points - 0.02j * scale, 0.5 * scale)
    lowered = np.roll(canvas.cover(mark - 0.012), round(0.028 / canvas.pixel), axis=0)
    canvas.paint(glaze.shade(PEARL, 0.1), 0.6 * canvas.blur(lowered, 0.016))
    canvas.fill(PEARL(0.8 - 0.2 * canvas.points.imag), mark)


def _paint_mark(canvas: Canvas, place: complex, scale: float) -> None:
    """As bold as the mark of a colour."""
    mark = _question(canvas.points - place, scale)
    canvas.fill(glaze.shade(PEARL, 0), mark - 0.045)
    canvas.fill(WHITE, mark - 0.006)


def _plain() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    glaze.ground(canvas, _shape(canvas.points, _PLAIN_SCALE))
    paint_pearl(canvas, _PLAIN_SCALE)
    return canvas.image(glaze.SHADOW_LEVELS)


def _striped(across: complex) -> Image.Image:
    canvas = Canvas(glaze.CELL)
    sweets.paint_striped(canvas, _shape(canvas.points, 1), PEARL, across)
    canvas.fill(glaze.shade(PEARL, 0.05), shapes.circle(canvas.points, 0.37))
    canvas.fill(WHITE, _question(canvas.points, 0.33))
    return canvas.image(glaze.SHADOW_LEVELS)


def _fish() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    fish.paint_fish(canvas, PEARL)
    _paint_mark(canvas, fish.FLANK, 0.32)
    return canvas.image(glaze.SHADOW_LEVELS)


def _timer() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    timer.paint_timer(canvas, PEARL)
    _paint_mark(canvas, timer.CORNER, 0.34)
    return canvas.image(glaze.SHADOW_LEVELS)


SPRITES: Painters = {
    "candy/any": _plain,
    "candy/any/row": partial(_striped, sweets.ROW),
    "candy/any/column": partial(_striped, sweets.COLUMN),
    "candy/any/wrapped": partial(in_wrapper, PEARL, _shape, paint_pearl),
    "candy/any/fish": _fish,
    "candy/any/timer": _timer,
}
