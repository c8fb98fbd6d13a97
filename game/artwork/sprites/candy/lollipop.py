"""A rainbow lollipop, wound from a rope of sugar and tied with a bow."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze, stage
from game.artwork.sprites.candy.flavours import BERRY, CREAM
from game.artwork.sprites.candy.orb import rainbow
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import mix
from game.artwork.sprites.fields import Points, fade
from game.ui.look import palette

_RADIUS = 0.76


def lollipop(size: int, degrees: float) -> Image.Image:
    canvas = stage.stage(size)
    local = shapes.turned(canvas.points, 24 + 0.3 * degrees) + 0.27j
    stick = shapes.stroke(local, [0.6j, 1.3j], 0.07)
    stage.paint_halo(canvas, shapes.union(shapes.circle(local, _RADIUS), stick), palette.PINK)
    glaze.fondant(canvas, balloon(canvas, stick), CREAM)
    _paint_head(canvas, shapes.turned(local, 1.2 * degrees))
    _paint_bow(canvas, local - 0.85j)
    return stage.finish(canvas, -0.34 - 0.7j, degrees)


def _paint_head(canvas: Canvas, local: Points) -> None:
    radius = np.abs(local)
    turns = np.angle(local) / (2 * np.pi) + 1.05 * radius
    ridge = np.abs(np.sin(6 * np.pi * turns))
    solid = balloon(canvas, radius - _RADIUS + 0.02 - 0.03 * ridge, 0.6)
    solid = solid.embossed(canvas, 0.03 * ridge * fade(radius, -0.05, 0.4))
    sugar = rainbow(turns, glaze.clear_tone(solid) + 0.04, 0.02)
    cream = CREAM(glaze.opaque_tone(solid) + 0.1)
    canvas.fill(glaze.shade(BERRY, 0), solid.shape - 0.014)
    canvas.fill(mix(sugar, cream, fade(ridge, 0.36, 0.28)), solid.shape)
    glaze.polish(canvas, solid)


def _paint_bow(canvas: Canvas, local: Points) -> None:
    side = shapes.mirrored(local)
    loops = shapes.polygon(side, [0.04, 0.33 - 0.1j, 0.35 + 0.14j]) - 0.075
    crease = fade(shapes.stroke(side, [0.05, 0.24 + 0.01j], 0), 0.05, 0)
    glaze.gummy(canvas, loops, BERRY, 0.05 - 0.3 * crease)
    glaze.gummy(canvas, shapes.box(local, 0.09, 0.105, 0.07), BERRY, 0.08)
