"""The moulded chocolate block, and the fountain that it comes from."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import CHOCOLATE, GOLD, STEEL
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Points, bell, fade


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
    for top, half_width in ((0.02, 0.55), (-0.38, 0.36)):
        _paint_tier(canvas, points - top * 1j, half_width)
    glaze.fondant(canvas, balloon(canvas, shapes.circle(points + 0.56j, 0.15)), CHOCOLATE)
    bowl = shapes.box(points - 0.3j, 0.68, 0.46, 0.4)
    glaze.metal(canvas, balloon(canvas, shapes.without(bowl, points.imag - 0.48)), GOLD)
    glaze.metal(canvas, balloon(canvas, shapes.box(points - 0.48j, 0.72, 0.06, 0.06)), GOLD)
    return canvas.image(glaze.SHADOW_LEVELS)


def _quarter(points: Points) -> Points:
    return np.asarray(np.abs(points.real) + 1j * np.abs(points.imag))


def _paint_housing(canvas: Canvas) -> None:
    """Riveted steel says that nothing will break it."""
    points = canvas.points
    glaze.metal(canvas, slab(canvas, shapes.box(points, 0.94, 0.94, 0.16), 0.08), STEEL)
    niche = shapes.box(points, 0.8, 0.8, 0.42)
    canvas.fill(glaze.shade(STEEL, 0.05), niche - 0.02)
    canvas.fill(STEEL(0.22 + 0.6 * fade(niche, 0.05, -0.4)), niche)
    glaze.metal(
        canvas, balloon(canvas, shapes.circle(_quarter(points) - (0.79 + 0.79j), 0.062)), GOLD
    )


def _paint_tier(canvas: Canvas, local: Points, half_width: float) -> None:
    dome = shapes.box(local - 0.35j, half_width, 0.45, 0.3)
    curtain = shapes.without(dome, 0.5 - local.imag)
    folds = 0.012 * np.cos(15 * local.real / half_width) * fade(local.imag, 0, 0.3)
    hem = 0.4 + 0.05 * np.cos(15 * local.real / half_width) if half_width < 0.5 else 0.5
    solid = balloon(canvas, shapes.without(curtain, hem - local.imag)).embossed(canvas, folds)
    glaze.ground(canvas, solid.shape)
    glaze.fondant(canvas, solid, CHOCOLATE)
