"""Plain and striped candies."""

import numpy as np
from PIL import Image

from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import CREAM, FLAVOURS
from game.artwork.sprites.candy.moulds import MOULDS
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import Shades
from game.artwork.sprites.fields import Field

ROW, COLUMN = 1j, 1 + 0j  # The direction that crosses the stripes.
_PITCH = 0.44


def paint_sweet(canvas: Canvas, colour: str, scale: float = 1) -> None:
    mould = MOULDS[colour]
    relief, tint = mould.pattern(canvas.points / scale)
    solid = balloon(canvas, mould.shape(canvas.points, scale)).embossed(canvas, relief * scale)
    glaze.coat(canvas, solid, FLAVOURS[colour], glaze.clear_tone(solid) + tint)
    glaze.polish(canvas, solid)


def plain(colour: str) -> Image.Image:
    canvas = Canvas(glaze.CELL)
    glaze.ground(canvas, MOULDS[colour].outline(canvas.points))
    paint_sweet(canvas, colour)
    return canvas.image(glaze.SHADOW_LEVELS)


def striped(colour: str, across: complex) -> Image.Image:
    canvas = Canvas(glaze.CELL)
    paint_striped(canvas, MOULDS[colour].outline(canvas.points), FLAVOURS[colour], across)
    return canvas.image(glaze.SHADOW_LEVELS)


def paint_striped(canvas: Canvas, shape: Field, shades: Shades, across: complex) -> None:
    solid = balloon(canvas, shape)
    # Stripes bow over the thick middle, as lines of latitude do.
    place = (canvas.points / across).real
    latitude = place * (1.16 - 0.22 * solid.fullness) - 0.07 * (solid.fullness - 0.7)
    stripes = np.abs((latitude + _PITCH / 2) % _PITCH - _PITCH / 2) - 0.085
    glaze.ground(canvas, solid.shape)
    # Darker than the plain candy, or cream would be lost on yellow.
    glaze.coat(canvas, solid, shades, 0.86 * glaze.clear_tone(solid))
    edging = glaze.shade(shades, 0.1)
    canvas.paint(edging, 0.75 * canvas.cover(np.maximum(stripes - 0.02, solid.shape)))
    canvas.fill(CREAM(glaze.opaque_tone(solid) + 0.14), np.maximum(stripes, solid.shape))
    glaze.polish(canvas, solid, 0.9)
