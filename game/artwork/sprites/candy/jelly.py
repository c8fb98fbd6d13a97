"""Jelly, which lies under a candy: a thin film, or a thick double-rimmed cushion."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import BERRY
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import bell, fade


def jelly(layers: int) -> Image.Image:
    canvas = Canvas(glaze.CELL)
    tile = shapes.box(canvas.points, 0.965, 0.965, 0.2)
    solid = slab(canvas, tile, 0.18)
    tone = 0.62 + 0.3 * np.abs(glaze.lightward(solid)) + 0.06 * canvas.points.imag
    opacity = 0.46 + 0.4 * fade(tile, -0.14, 0) if layers == 1 else 0.92
    canvas.paint(BERRY(tone + 0.2 * (layers - 1)), opacity * canvas.cover(tile))
    glaze.polish(canvas, solid, 0.7)
    if layers > 1:
        _paint_piping(canvas)
    return canvas.image(2 * glaze.SHADOW_LEVELS)


def _paint_piping(canvas: Canvas) -> None:
    points = canvas.points
    track = shapes.box(points, 0.875, 0.875, 0.14)
    along = np.minimum(np.abs(points.real), np.abs(points.imag))
    beads = shapes.outline(track, 0.068 + 0.016 * np.cos(23 * along))
    canvas.paint(glaze.shade(BERRY, 0.35), 0.6 * bell(track + 0.06, 0.07))
    solid = balloon(canvas, beads)
    canvas.fill(BERRY(glaze.clear_tone(solid) + 0.16), beads)
    glaze.polish(canvas, solid)
