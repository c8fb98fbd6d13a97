"""A tear-off calendar of sugar, with a gold star for the day."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze, stage
from game.artwork.sprites.candy.flavours import CREAM, FLAVOURS, GOLD
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field, Points
from game.ui.look import palette

_HALF, _ROUNDING = 0.78, 0.22
# Where the header ends.
_FOLD = -0.34


def calendar(size: int, degrees: float) -> Image.Image:
    canvas = stage.stage(size)
    local = shapes.turned(canvas.points - 0.06j, 0.4 * degrees - 6)
    page, pad = (shapes.box(local - down, _HALF, _HALF, _ROUNDING) for down in (0, 0.11j))
    stage.paint_halo(canvas, shapes.union(page, pad, _rings(local)), palette.GOLD)
    canvas.fill(glaze.shade(FLAVOURS["purple"], 0.12), pad - 0.02)
    canvas.fill(CREAM(0.3 + 0.12 * np.sin(page * 150)), pad + 0.01)
    _paint_page(canvas, local, page)
    glaze.metal(canvas, balloon(canvas, _rings(local)), GOLD)
    _paint_star(canvas, shapes.turned(local - 0.25j, 1.2 * degrees), 0.4)
    return stage.finish(canvas, -0.55 - 0.5j, degrees)


def star() -> Image.Image:
    canvas = Canvas(128)
    _paint_star(canvas, canvas.points - 0.04j, 0.78)
    return canvas.image(glaze.SHADOW_LEVELS)


def _paint_page(canvas: Canvas, local: Points, page: Field) -> None:
    paper = slab(canvas, page, 0.12)
    canvas.fill(CREAM(glaze.opaque_tone(paper) + 0.1 - 0.12 * local.imag), page)
    header = balloon(canvas, -shapes.blend(0.025 - page, _FOLD - local.imag, 0.08), depth=0.7)
    canvas.shadow(np.maximum(header.shape, page + 0.04), drop=0.05, softness=0.03, opacity=0.4)
    canvas.fill(glaze.shade(FLAVOURS["purple"], 0.05), header.shape - 0.014)
    canvas.fill(FLAVOURS["purple"](glaze.clear_tone(header) + 0.04), header.shape)
    glaze.polish(canvas, header)


def _rings(local: Points) -> Field:
    return shapes.box(shapes.mirrored(local) - (0.38 - 0.8j), 0.085, 0.2, 0.085)


def _paint_star(canvas: Canvas, local: Points, radius: float) -> None:
    shape = shapes.polygon(local, shapes.corners(10, radius, radius * 0.5)) - radius * 0.14
    canvas.shadow(shape, drop=0.04, softness=0.025, opacity=0.45)
    glaze.metal(canvas, balloon(canvas, shape), GOLD)
