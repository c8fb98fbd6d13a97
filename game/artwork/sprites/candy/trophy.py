"""A gold cup with a ruby star."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze, stage
from game.artwork.sprites.candy.flavours import FLAVOURS, GOLD
from game.artwork.sprites.candy.solid import Solid, balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field, Points, fade
from game.ui.look import palette


def trophy(size: int, degrees: float) -> Image.Image:
    canvas = stage.stage(size)
    points, turn = canvas.points, degrees / 14
    cup, handles = _cup(points), _handles(points, degrees)
    plinth = shapes.box(points - 0.85j, 0.5, 0.14, 0.06)
    stage.paint_halo(canvas, shapes.union(cup, handles, plinth), palette.GOLD)
    glaze.metal(canvas, balloon(canvas, shapes.union(handles, _stem(points))), GOLD, turn)
    glaze.fondant(canvas, slab(canvas, plinth, 0.08), FLAVOURS["purple"])
    plate = shapes.box(points - 0.85j - degrees / 150, 0.24, 0.055, 0.03)
    collar = shapes.box(points - 0.36j, 0.19, 0.055, 0.055)
    glaze.metal(canvas, _bowl(canvas, cup), GOLD, turn)
    _paint_mouth(canvas, shapes.union(plate, collar), turn)
    _paint_star(canvas, points + 0.2j - degrees / 110)
    return stage.finish(canvas, -0.45 - 0.7j, degrees)


def _cup(points: Points) -> Field:
    bowl = np.hypot(points.real, 0.55 * (points.imag + 0.75)) - 0.6
    return np.asarray(np.maximum(bowl, -0.8 - points.imag))


def _bowl(canvas: Canvas, cup: Field) -> Solid:
    """Inflated as if it went on upwards, since an open cup does not curve in at its lip."""
    x, y = canvas.points.real / 0.6, 0.55 * np.maximum(canvas.points.imag + 0.75, 0) / 0.6
    height = np.sqrt(np.maximum(1 - x**2 - y**2, 0))
    return Solid(cup, np.stack([x, 0.8 * y - 0.2 * height, height], axis=-1), height)


def _handles(points: Points, degrees: float) -> Field:
    """The one that swings towards the viewer sits lower."""
    side = shapes.mirrored(points + 1j * points.real * degrees / 260)
    loop = shapes.turned(side - (0.58 - 0.31j), 36)
    return shapes.outline(np.hypot(loop.real, 0.7 * loop.imag) - 0.27, 0.058)


def _stem(points: Points) -> Field:
    foot = shapes.box(points - 0.68j, 0.38, 0.06, 0.05)
    return shapes.blend(shapes.box(points - 0.45j, 0.085, 0.22, 0.02), foot, 0.2)


def _paint_mouth(canvas: Canvas, trim: Field, turn: float) -> None:
    local = canvas.points + 0.8j
    reach = np.hypot(local.real / 0.6, local.imag / 0.13)
    slope = np.hypot(local.real / 0.6**2, local.imag / 0.13**2)
    mouth = (reach - 1) * reach / slope
    canvas.fill(GOLD(0.12 + 0.4 * fade(local.real, -0.4, 0.5)), np.where(reach < 0.8, -0.1, mouth))
    lip = shapes.outline(np.where(reach < 0.3, -0.1, mouth), 0.042)
    glaze.metal(canvas, balloon(canvas, shapes.union(lip, trim)), GOLD, turn)


def _paint_star(canvas: Canvas, local: Points) -> None:
    star = shapes.polygon(local, shapes.corners(10, 0.27, 0.13)) - 0.04
    canvas.fill(GOLD(0.65 + 1.1 * local.imag), star - 0.04)
    glaze.gummy(canvas, star, FLAVOURS["red"], 0.05)
