"""Jelly, which lies under a candy: a pink sheet, or a white cushion with a beaded rim."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import chips, glaze
from game.artwork.sprites.candy.flavours import BERRY, ICING
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE
from game.artwork.sprites.fields import bell

# In the corners, where no candy hides them.
_BUBBLES = ((0.73 + 0.72j, 0.07), (0.56 + 0.8j, 0.04), (-0.74 + 0.72j, 0.05), (0.74 - 0.73j, 0.05))
_GOAL_BUBBLES = ((0.3 + 0.25j, 0.13), (0.02 + 0.42j, 0.08), (0.4 - 0.08j, 0.06))


def jelly(layers: int) -> Image.Image:
    canvas = Canvas(glaze.CELL)
    tile = shapes.box(canvas.points, 0.965, 0.965, 0.2)
    solid = slab(canvas, tile, 0.2)
    # Opaque, and far apart in lightness, since a candy leaves little of either in view.
    tone = 0.46 + 0.12 * glaze.lightward(solid) + 0.05 * canvas.points.imag
    canvas.paint(BERRY(tone + 0.6 * (layers - 1)), canvas.cover(tile))
    if layers == 1:
        glaze.polish(canvas, solid, 0.45)
        _paint_bubbles(canvas, _BUBBLES)
    else:
        _paint_piping(canvas)
    return canvas.image(2 * glaze.SHADOW_LEVELS)


def jelly_goal() -> Image.Image:
    """The same sheet as a plump lozenge, since a flat tile says nothing away from the board."""
    canvas = Canvas(glaze.CELL)
    local = shapes.turned(canvas.points, -8)
    wobble = 0.03 * np.cos(8 * np.angle(local))
    shape = shapes.box(local, 0.76, 0.76, 0.32) - wobble
    solid = balloon(canvas, shape, depth=0.75)
    glaze.ground(canvas, shape)
    canvas.fill(glaze.shade(BERRY, 0.1), shape - 0.025)
    canvas.fill(BERRY(glaze.clear_tone(solid) + 0.08), shape)
    glaze.polish(canvas, solid)
    _paint_bubbles(canvas, _GOAL_BUBBLES)
    return canvas.image(glaze.SHADOW_LEVELS)


def _paint_bubbles(canvas: Canvas, bubbles: Sequence[tuple[complex, float]]) -> None:
    for place, radius in bubbles:
        local = canvas.points - place
        film = 0.45 * bell(shapes.circle(local, radius), 0.012)
        canvas.paint(WHITE, film + 0.8 * bell(np.abs(local + radius * (0.3 + 0.4j)), radius / 3))


def _paint_piping(canvas: Canvas) -> None:
    points = canvas.points
    track = shapes.box(points, 0.87, 0.87, 0.14)
    along = np.minimum(np.abs(points.real), np.abs(points.imag))
    beads = shapes.outline(track, 0.05 + 0.045 * np.abs(np.cos(11.2 * along)))
    canvas.paint(glaze.shade(BERRY, 0.35), 0.8 * bell(track + 0.08, 0.05) * (track < 0))
    solid = balloon(canvas, beads)
    canvas.fill(ICING(glaze.clear_tone(solid) + 0.4), beads)
    glaze.polish(canvas, solid)


SPRITES = {
    **{f"jelly/{layers}": partial(jelly, layers) for layers in (1, 2)},
    "jelly/goal": jelly_goal,
}
CRUMBS = {"jelly": partial(chips.droplet, BERRY)}
