"""Licorice: the straps that lock a candy, and the coil."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import BERRY, LICORICE, STEEL
from game.artwork.sprites.candy.solid import Solid, balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field

_PITCH = 0.205


def lock() -> Image.Image:
    """The straps cross the corners, leaving the candy's middle in view."""
    canvas = Canvas(glaze.CELL)
    for degrees in (45, -45):
        local = shapes.turned(canvas.points, degrees)
        straps = shapes.box(local.real + 1j * (np.abs(local.imag) - 0.5), 0.8, 0.085, 0.07)
        glaze.ground(canvas, straps)
        twist = 0.012 * np.sin(30 * (local.real + 1.2 * local.imag))
        _paint_licorice(canvas, balloon(canvas, straps).embossed(canvas, twist))
    folded = np.abs(canvas.points.real) + 1j * np.abs(canvas.points.imag)
    studs = shapes.union(*(shapes.circle(folded - place, 0.075) for place in (0.707, 0.707j)))
    glaze.metal(canvas, balloon(canvas, studs), STEEL)
    return canvas.image(glaze.SHADOW_LEVELS)


def swirl() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    coil = _coil(canvas)
    glaze.ground(canvas, coil - 0.02)
    _paint_licorice(canvas, slab(canvas, coil, 0.1))
    glaze.gummy(canvas, shapes.circle(canvas.points, 0.22), BERRY, 0.1)
    return canvas.image(glaze.SHADOW_LEVELS)


def _coil(canvas: Canvas) -> Field:
    angles = np.linspace(0, 6.3 * np.pi, 130)
    path = (0.115 + _PITCH * angles / (2 * np.pi)) * np.exp(1j * angles)
    return shapes.stroke(canvas.points + 0.04, path.tolist(), 0.096)


def _paint_licorice(canvas: Canvas, solid: Solid) -> None:
    # A pale edge keeps black from sinking into the dark board.
    canvas.paint(glaze.shade(LICORICE, 0.95), 0.7 * canvas.cover(solid.shape - 0.032))
    glaze.coat(canvas, solid, LICORICE, glaze.opaque_tone(solid) - 0.06)
    glaze.polish(canvas, solid, 0.75)
