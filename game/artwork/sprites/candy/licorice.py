"""Licorice: the straps that lock a candy, and the coil."""

from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import chips, glaze, sweets
from game.artwork.sprites.candy.flavours import BERRY, LICORICE, STEEL
from game.artwork.sprites.candy.solid import Solid, balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field, Points

_PITCH = 0.205


def lock() -> Image.Image:
    """The straps leave the corners open, where silhouettes differ and jelly shows."""
    canvas = Canvas(glaze.CELL)
    # Mirroring the upright strap, not turning it, keeps its ridges facing the light.
    for local in (1j * canvas.points.conj(), canvas.points):
        _paint_strap(canvas, local)
    _paint_padlock(canvas)
    return canvas.image(glaze.SHADOW_LEVELS)


def lock_goal() -> Image.Image:
    """On a candy, as it always is on the board."""
    return Image.alpha_composite(sweets.plain("orange"), lock())


def _paint_strap(canvas: Canvas, local: Points) -> None:
    twist = np.sin(24 * (local.real + 1.3 * local.imag))
    strap = shapes.box(local, 0.9, 0.082, 0.05) - 0.008 * twist
    canvas.shadow(strap, drop=0.04, softness=0.02, opacity=0.4)
    _paint_licorice(canvas, balloon(canvas, strap).embossed(canvas, 0.013 * twist))
    anchors = shapes.box(shapes.mirrored(local) - 0.87, 0.065, 0.2, 0.06)
    canvas.fill(glaze.shade(LICORICE, 0), anchors - 0.025)
    glaze.fondant(canvas, balloon(canvas, anchors), STEEL)


def _paint_padlock(canvas: Canvas) -> None:
    local = canvas.points - 0.04j
    shackle = shapes.outline(shapes.box(local + 0.1j, 0.1, 0.15, 0.1), 0.032)
    body = shapes.box(local, 0.175, 0.135, 0.05)
    canvas.fill(glaze.shade(LICORICE, 0), shapes.union(shackle, body) - 0.03)
    glaze.fondant(canvas, balloon(canvas, shackle), STEEL)
    glaze.fondant(canvas, slab(canvas, body, 0.07), STEEL)
    keyhole = shapes.union(
        shapes.circle(local + 0.025j, 0.042), shapes.stroke(local, [0, 0.06j], 0.02)
    )
    canvas.fill(glaze.shade(LICORICE, 0), keyhole)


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
    canvas.paint(glaze.shade(LICORICE, 0.95), 0.75 * canvas.cover(solid.shape - 0.034))
    glaze.coat(canvas, solid, LICORICE, glaze.opaque_tone(solid) + 0.02)
    glaze.polish(canvas, solid, 0.9)


SPRITES = {"lock": lock, "lock/goal": lock_goal, "swirl": swirl}
CRUMBS = {"lock": partial(chips.chip, LICORICE), "swirl": partial(chips.chip, LICORICE)}
