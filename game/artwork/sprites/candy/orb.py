"""The colour bomb: a glass orb with every flavour swirled inside."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import FLAVOURS
from game.artwork.sprites.candy.solid import Solid, balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, mix, rgb
from game.artwork.sprites.fields import Field, Points, bell, fade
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
    rays = 0.8 + 0.2 * np.cos(12 * np.angle(points))
    canvas.paint(rgb(0xFFE078), 1.2 * rays * fade(radius, 1, 0.76))
    canvas.fill(WHITE, solid.shape - 0.016)
    canvas.fill(_whirl(points, solid), solid.shape)
    _paint_glass(canvas, solid)
    for place, size in _GLINTS:
        canvas.paint(WHITE, twinkle(points - place, size))
    return canvas.image(glaze.SHADOW_LEVELS)


def _whirl(points: Points, solid: Solid) -> Field:
    radius = np.abs(points)
    turns = np.angle(points) / (2 * np.pi) + 0.55 * np.arcsin(np.minimum(radius / 0.84, 1))
    ribbons = 0.16 * np.sin(12 * np.pi * turns)
    colour = rainbow(turns, 0.9 * glaze.clear_tone(solid) + ribbons + 0.4 * bell(radius, 0.3), 0.1)
    depth = 0.6 * fade(radius, 0.56, 0.82) * fade(glaze.lightward(solid), -0.9, 0.3)
    return mix(mix(colour, rgb(0x4A14C8), depth), WHITE, 1.2 * bell(radius, 0.15))


def _paint_glass(canvas: Canvas, solid: Solid) -> None:
    points = canvas.points
    window = shapes.circle((points.real + 0.06) * 0.76 + 1j * (points.imag + 0.4), 0.35)
    canvas.paint(WHITE, 0.55 * fade(points.imag, 0.05, -0.85) * canvas.cover(window))
    glaze.polish(canvas, solid)
    for index in range(4, 26):
        place = shapes.bearing(137.5 * index, 0.145 * index**0.5)
        canvas.paint(WHITE, bell(np.abs(points - place), 0.012 + 0.005 * (index % 3)))
