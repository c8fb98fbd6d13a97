"""The moulded chocolate block, and the fountain that it comes from."""

from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import chips, glaze
from game.artwork.sprites.candy.flavours import CHOCOLATE, GOLD, STEEL
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field, Points, bell, fade


def chocolate() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    points = canvas.points
    block = shapes.box(points, 0.94, 0.94, 0.14)
    glaze.coat(canvas, slab(canvas, block, 0.1), CHOCOLATE, 0.22 - 0.06 * points.imag)
    local = _quarter(points + 0.015j) - (0.445 + 0.435j)
    squares = slab(canvas, shapes.box(local, 0.415, 0.405, 0.1), 0.17)
    stamp = fade(shapes.box(shapes.turned(local, 45), 0.13, 0.13, 0.04), 0.035, -0.035)
    solid = squares.embossed(canvas, -0.025 * stamp)
    satin = 0.1 * bell(points.real + points.imag + 0.5, 0.7) - 0.07 * stamp
    glaze.coat(canvas, solid, CHOCOLATE, glaze.opaque_tone(solid) + satin)
    glaze.polish(canvas, solid, 0.55)
    return canvas.image(glaze.SHADOW_LEVELS)


def fountain() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    points = canvas.points
    _paint_housing(canvas)
    glaze.metal(canvas, balloon(canvas, shapes.box(points - 0.15j, 0.07, 0.55, 0.03)), GOLD)
    _paint_streams(canvas, 0.04, 0.46, 0.46)
    _paint_streams(canvas, -0.36, 0.27, 0.4)
    glaze.fondant(canvas, balloon(canvas, _jet(points)), CHOCOLATE)
    for top, half_width in ((0.52, 0.68), (0.04, 0.43), (-0.36, 0.24)):
        _paint_dish(canvas, points - top * 1j, half_width)
    return canvas.image(glaze.SHADOW_LEVELS)


def _quarter(points: Points) -> Points:
    return np.asarray(np.abs(points.real) + 1j * np.abs(points.imag))


def _paint_housing(canvas: Canvas) -> None:
    """Riveted steel says that nothing will break it."""
    points = canvas.points
    glaze.metal(canvas, slab(canvas, shapes.box(points, 0.94, 0.94, 0.16), 0.08), STEEL)
    niche = shapes.box(points, 0.83, 0.83, 0.36)
    canvas.fill(glaze.shade(STEEL, 0.05), niche - 0.02)
    canvas.fill(STEEL(0.3 + 0.55 * fade(niche, 0.05, -0.3)), niche)
    glaze.metal(
        canvas, balloon(canvas, shapes.circle(_quarter(points) - (0.8 + 0.8j), 0.058)), GOLD
    )


def _jet(points: Points) -> Field:
    path = [-0.4j, *shapes.curve(0.12 - 0.6j, 0.11, 270, 440)[::3]]
    return shapes.stroke(shapes.mirrored(points), path, 0.048)


def _paint_streams(canvas: Canvas, top: float, reach: float, fall: float) -> None:
    side = shapes.mirrored(canvas.points - top * 1j)
    arc = [
        reach - 0.08 + 0.17 * t - 0.04j + 1j * fall * t**2.4 for t in (0, 0.3, 0.5, 0.7, 0.85, 1)
    ]
    glaze.fondant(canvas, balloon(canvas, shapes.stroke(side, arc, 0.062)), CHOCOLATE)


def _paint_dish(canvas: Canvas, local: Points, half_width: float) -> None:
    depth = 0.1 + 0.25 * half_width
    bowl = shapes.circle(local.real * depth / half_width + 1j * local.imag, depth)
    glaze.metal(canvas, balloon(canvas, np.maximum(bowl, -local.imag)), GOLD)
    drips = 0.05 * fade(np.cos(13 * local.real), -0.4, 1) * (local.imag > 0)
    pool = shapes.box(local + 0.01j, half_width + 0.02, 0.07, 0.07) - drips
    glaze.fondant(canvas, balloon(canvas, pool), CHOCOLATE)


SPRITES = {"chocolate": chocolate, "fountain": fountain}
CRUMBS = {"chocolate": partial(chips.chip, CHOCOLATE)}
