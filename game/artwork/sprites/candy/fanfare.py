"""The light and the stars that burst from a word of praise."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import FLAVOURS
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import fade


def burst() -> Image.Image:
    canvas = Canvas(256)
    radius, angle = np.abs(canvas.points), np.angle(canvas.points)
    reach = fade(radius - 0.09 * np.cos(9 * angle), 0.9, 0.45)
    beams = 0.9 * fade(np.cos(18 * angle) - 0.5 * radius, -0.35, 0.1) * reach
    core = fade(radius, 0.8, 0.15)
    colour = spread(radius, (0xFFFFFF, 0xFFFFF0, 0xFFF2A0, 0xFFD04A, 0xFFA82E))
    canvas.paint(colour, beams + core * (1 - beams))
    return canvas.image(40)


def star() -> Image.Image:
    canvas = Canvas(88)
    shape = shapes.polygon(canvas.points, shapes.corners(10, 0.74, 0.38)) - 0.14
    glaze.gummy(canvas, shape, FLAVOURS["yellow"], 0.18)
    return canvas.image(glaze.SHADOW_LEVELS)
