"""The dispenser, and the parts of a conveyor, which all run to the right and are turned to suit."""

from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import FLAVOURS, GOLD, ICING, LICORICE, RUBBER
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.series import Painters

# From a belt's middle to each rail. A cell is two units wide.
_RAIL = 0.93
_RED = FLAVOURS["red"]


def dispenser(has_jar: bool) -> Image.Image:
    """A jar of sweets on a spout, centred on the top edge of its cell."""
    canvas = Canvas(176, 96, reach=0.6)
    points = canvas.points
    jar = shapes.box(points + 0.16j, 0.76, 0.38, 0.34)
    spout = shapes.box(points - 0.2j, 0.86, 0.1, 0.08)
    glaze.ground(canvas, shapes.union(jar, spout) if has_jar else spout)
    if has_jar:
        _paint_jar(canvas, jar)
    glaze.metal(canvas, balloon(canvas, spout), GOLD)
    canvas.fill(glaze.shade(LICORICE, 0.1), shapes.box(points - 0.245j, 0.7, 0.032, 0.03))
    glaze.fondant(canvas, balloon(canvas, shapes.box(points - 0.03j, 0.95, 0.125, 0.11)), _RED)
    pointer = shapes.polygon(points, [-0.17 - 0.02j, 0.17 - 0.02j, 0.17j]) - 0.04
    canvas.fill(glaze.shade(_RED, 0), pointer - 0.035)
    glaze.fondant(canvas, slab(canvas, pointer, 0.06), ICING)
    studs = shapes.circle(shapes.mirrored(points) - (0.76 + 0.03j), 0.05)
    glaze.metal(canvas, balloon(canvas, studs), GOLD)
    return canvas.image(glaze.SHADOW_LEVELS)


def _paint_jar(canvas: Canvas, jar: Field) -> None:
    glass = slab(canvas, jar, 0.22)
    glaze.coat(canvas, glass, ICING, 0.12 + 0.6 * fade(jar, -0.09, 0), line=0.018)
    flavours = list(FLAVOURS.values())
    places = [0.26 * number - 0.39 - 0.33j for number in range(4)]
    places += [0.27 * number - 0.54 - 0.16j for number in range(5)]
    for number, place in enumerate(places):
        sweet = shapes.circle(canvas.points - place, 0.13)
        glaze.gummy(canvas, sweet, flavours[(5 * number + 2) % len(flavours)], 0.1)
    glaze.polish(canvas, glass, 0.8)


def _belt(is_corner: bool) -> tuple[Canvas, Field, Field]:
    """With how far each pixel is from the middle line, and how far past the cell's ends.

    A corner comes in from the left and leaves by the bottom. Each piece reaches a little into the
    next, so that no seam shows.
    """
    canvas = Canvas(176, reach=1.1)
    x, y = canvas.points.real, canvas.points.imag
    if not is_corner:
        return canvas, np.abs(y), np.abs(x) - 1.03
    # The outer rail turns tightly, or a piece on the corner would hang over it.
    outside = shapes.box(canvas.points - (-2 + 2j), 3, 3, 0.9) + 1
    inside = 1 - np.abs(np.maximum(x + 1, 0) + 1j * np.minimum(y - 1, 0))
    return canvas, np.maximum(np.maximum(outside, inside), 0), np.maximum(-x, y) - 1.03


def tread(is_corner: bool) -> Image.Image:
    canvas, aside, past = _belt(is_corner)
    canvas.fill(RUBBER(0.5 - 0.4 * fade(aside, 0.55, _RAIL)), np.maximum(aside - _RAIL, past))
    return canvas.image(glaze.SHADOW_LEVELS)


def rails(is_corner: bool) -> Image.Image:
    """Lit from straight above, so that they look the same whichever way they are turned."""
    canvas, aside, past = _belt(is_corner)
    off = aside - _RAIL
    canvas.fill(glaze.shade(RUBBER, 0), np.maximum(np.abs(off) - 0.135, past + 0.02))
    # Coloured like the tread, since they are all that shows of a belt under pale jelly.
    tone = 0.56 + 0.32 * bell(off, 0.06)
    canvas.fill(RUBBER(tone), np.maximum(np.abs(off) - 0.095, past))
    return canvas.image(glaze.SHADOW_LEVELS)


def chevron() -> Image.Image:
    """As wide as the belt, so that it shows in the gaps between pieces."""
    canvas = Canvas(80, glaze.CELL, reach=0.5)
    arm = canvas.points.real + 1j * np.abs(canvas.points.imag)
    shape = shapes.stroke(arm, [0.16, -0.3 + 0.62j], 0.11)
    solid = slab(canvas, shape, 0.07)
    glaze.coat(canvas, solid, RUBBER, 0.62 + 0.26 * solid.fullness)
    return canvas.image(glaze.SHADOW_LEVELS)


def arrow() -> Image.Image:
    """For where jelly hides the chevrons."""
    canvas = Canvas(64)
    shape = shapes.stroke(canvas.points, [-0.25 - 0.55j, 0.3, -0.25 + 0.55j], 0.2)
    glaze.coat(canvas, slab(canvas, shape, 0.1), RUBBER, np.ones_like(shape), line=0.14)
    return canvas.image(glaze.SHADOW_LEVELS)


def tunnel() -> Image.Image:
    """Across the end of a belt that wraps. Its arrows point the way that pieces go through."""
    canvas = Canvas(64, 176, reach=0.4)
    points = canvas.points
    hood = shapes.box(points, 0.21, 1.02, 0.15)
    canvas.shadow(hood - 0.05, drop=0, softness=0.05, opacity=0.8)
    solid = slab(canvas, hood, 0.12)
    glaze.coat(canvas, solid, GOLD, 0.15 + 0.55 * solid.fullness, line=0.02)
    canvas.paint(WHITE, 0.6 * bell(hood + 0.055, 0.018))
    for y in (-0.56, 0, 0.56):
        pointer = shapes.polygon(points - y * 1j, [-0.08 - 0.15j, 0.1, -0.08 + 0.15j]) - 0.025
        canvas.fill(glaze.shade(RUBBER, 0.05), pointer)
    return canvas.image(glaze.SHADOW_LEVELS)


SPRITES: Painters = {
    "dispenser": partial(dispenser, has_jar=True),
    "dispenser/spout": partial(dispenser, has_jar=False),
    "belt/tread": partial(tread, is_corner=False),
    "belt/tread/corner": partial(tread, is_corner=True),
    "belt/rails": partial(rails, is_corner=False),
    "belt/rails/corner": partial(rails, is_corner=True),
    "belt/chevron": chevron,
    "belt/arrow": arrow,
    "belt/tunnel": tunnel,
}
