"""The colour bomb: a glass orb with every flavour swirled inside."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import FLAVOURS
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, mix, rgb
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.lights import twinkle

_RAINBOW = ("red", "orange", "yellow", "green", "blue", "purple")
_GLINTS = ((0.56 - 0.58j, 0.38), (-0.64 + 0.52j, 0.28), (0.36 + 0.34j, 0.15), (-0.02, 0.36))


def rainbow(turns: Field, tone: Field, softness: float) -> Field:
    """Every flavour in turn, once for each whole number of `turns`."""
    colour = np.zeros((*tone.shape, 3), np.float32)
    for index, name in enumerate(_RAINBOW):
        away = np.abs((6 * turns - index - 0.5 + 3) % 6 - 3)
        share = fade(away, 0.5 + softness, 0.5 - softness)
        used = share > 0
        colour[used] += FLAVOURS[name](tone[used]) * share[used][:, None]
    return colour


def orb() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    points, radius = canvas.points, np.abs(canvas.points)
    solid = balloon(canvas, shapes.circle(points, 0.82), 1)
    canvas.paint(rgb(0xFFE9A8), 0.9 * fade(radius, 1, 0.74))
    turns = np.angle(points) / (2 * np.pi) + 0.62 * np.arcsin(np.minimum(radius / 0.84, 1))
    seams = fade(np.cos(12 * np.pi * turns), 0.8, 1)
    colour = rainbow(turns, glaze.clear_tone(solid) + 0.06 + 0.3 * seams, 0.12)
    canvas.fill(WHITE, solid.shape - 0.02)
    canvas.fill(mix(colour, WHITE, 1.1 * bell(radius, 0.17)), solid.shape)
    glaze.polish(canvas, solid)
    for place, size in _GLINTS:
        canvas.paint(WHITE, twinkle(points - place, size))
    return canvas.image(glaze.SHADOW_LEVELS)
