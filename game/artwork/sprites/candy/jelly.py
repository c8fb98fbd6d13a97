"""Jelly, which lies under a candy: a raspberry cushion, or two tiers of milk jelly."""

from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import chips, glaze
from game.artwork.sprites.candy.flavours import BERRY
from game.artwork.sprites.candy.solid import slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE
from game.artwork.sprites.fields import Field, Points, bell, fade

# Mostly in the corners, where no candy hides them.
_BUBBLES = ((0.66 + 0.6j, 0.1), (0.46 + 0.73j, 0.05), (-0.66 + 0.66j, 0.06), (0.68 - 0.62j, 0.06))
_INNER_BUBBLES = ((0.2 + 0.18j, 0.12), (-0.1 + 0.36j, 0.06), (0.34 - 0.1j, 0.05))


def jelly(layers: int) -> Image.Image:
    """Opaque, and far apart in lightness, since a candy leaves little of either in view."""
    canvas = Canvas(glaze.CELL)
    outline = _cushion(canvas.points, 0.955, 0.3)
    if layers == 1:
        _paint_gel(canvas, outline, 0.4, (0.08, 0.8))
        _paint_bubbles(canvas, _BUBBLES)
    else:
        _paint_gel(canvas, outline, 0.26, (0.66, 1.2))
        canvas.paint(WHITE, 0.62 * fade(outline, -0.05, -0.2))
        upper = _cushion(canvas.points, 0.6, 0.34)
        canvas.paint(glaze.shade(BERRY, 0.5), 0.5 * fade(upper, 0.12, 0))
        _paint_gel(canvas, upper, 0.4, (0.24, 0.95))
    _paint_bubbles(canvas, _INNER_BUBBLES)
    return canvas.image(glaze.SHADOW_LEVELS)


def _cushion(points: Points, size: float, rounding: float) -> Field:
    """A square that has slumped a little, with full corners."""
    sag = 0.016 * np.cos(8 * np.angle(points))
    return np.asarray(shapes.box(points, size, size, rounding) + sag - 0.012)


def _paint_gel(canvas: Canvas, shape: Field, bevel: float, tones: tuple[float, float]) -> None:
    """It is deepest in colour where the light goes in, and glows where the light comes out."""
    points, size = canvas.points, -shape.min()
    facing = glaze.lightward(slab(canvas, shape, bevel))
    pool = 0.62 * fade(facing, -0.05, -0.45) * fade(shape, -0.03, -0.12)
    depth = 0.08 + 0.42 * fade(shape, -0.05, -0.55) + 0.12 * points.imag
    share = depth + pool + 0.4 * bell(shape + 0.025, 0.022)
    canvas.fill(glaze.shade(BERRY, tones[0] * 0.5), shape - 0.015)
    canvas.fill(BERRY(tones[0] + (tones[1] - tones[0]) * share), shape)
    local = points / size
    gloss = fade(local.imag + 0.25 * local.real + 0.3 * local.real**2, -0.22, -0.26)
    canvas.paint(WHITE, canvas.cover(shape + 0.1) * gloss * (0.08 + 0.3 * fade(shape, -0.5, -0.1)))
    corner = shapes.stroke(local, shapes.curve(-0.52 - 0.52j, 0.3, -96, 4)[::3], 0.055)
    glint = shapes.union(corner, shapes.circle(local + 0.3 + 0.82j, 0.05))
    canvas.paint(WHITE, 0.95 * canvas.cover(glint * size))


def _paint_bubbles(canvas: Canvas, bubbles: tuple[tuple[complex, float], ...]) -> None:
    for place, radius in bubbles:
        local = canvas.points - place
        film = 0.55 * bell(shapes.circle(local, radius), 0.012)
        canvas.paint(WHITE, film + 0.8 * bell(np.abs(local + radius * (0.3 + 0.4j)), radius / 3))


SPRITES = {f"jelly/{layers}": partial(jelly, layers) for layers in (1, 2)}
CRUMBS = {"jelly": partial(chips.droplet, BERRY)}
