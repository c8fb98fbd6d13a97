"""The ingredient: a pair of cherries."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import FLAVOURS, WAFER
from game.artwork.sprites.candy.moulds import MOULDS
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import rgb
from game.artwork.sprites.fields import Field, Points, bell

_KNOT = 0.12 - 0.74j
_CHERRIES = ((0.42 + 0.3j, 0.42 - 0.4j), (-0.4 + 0.4j, -0.32 - 0.4j))  # Centre, and stalk's bend.


def cherries() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    points = canvas.points
    fruit = [_cherry(points - centre) for centre, _ in _CHERRIES]
    # The pale glow sets them apart from the red candy.
    canvas.paint(rgb(0xFFF0C0), 1.3 * canvas.blur(canvas.cover(shapes.union(*fruit) - 0.03), 0.035))
    for shape, (centre, bend) in zip(fruit, _CHERRIES, strict=True):
        dimple = bell(np.abs(points - centre + 0.27j), 0.1)
        glaze.gummy(canvas, shape, FLAVOURS["red"], -0.1 - 0.3 * dimple)
        glaze.fondant(
            canvas, balloon(canvas, _stalk(points, centre - 0.28j, bend)), FLAVOURS["green"], 0.4
        )
    _paint_leaf(canvas)
    glaze.fondant(canvas, balloon(canvas, shapes.box(points - _KNOT, 0.1, 0.07, 0.06)), WAFER)
    return canvas.image(glaze.SHADOW_LEVELS)


def _cherry(local: Points) -> Field:
    return shapes.circle(shapes.mirrored(local) - 0.045, 0.385) + 0.05 * bell(
        np.abs(local + 0.4j), 0.14
    )


def _stalk(points: Points, foot: complex, bend: complex) -> Field:
    t = np.linspace(0, 1, 12)
    path = (1 - t) ** 2 * foot + 2 * t * (1 - t) * bend + t**2 * _KNOT
    return shapes.stroke(points, path.tolist(), 0.042)


def _paint_leaf(canvas: Canvas) -> None:
    local, leaf = shapes.turned(canvas.points - (-0.29 - 0.65j), -145), MOULDS["green"]
    glaze.gummy(canvas, leaf.shape(local, 0.38), FLAVOURS["green"], leaf.pattern(local / 0.38)[1])


SPRITES = {"ingredient": cherries}
