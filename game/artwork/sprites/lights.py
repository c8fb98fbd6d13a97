"""Sprites that are only light: glows, shockwaves and stars."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, Shades, rgb
from game.artwork.sprites.fields import Field, Points, bell, fade, window

_TWINKLE_REACH = 1.6  # In radii. Its halo has died away by then.


def twinkle(points: Points, radius: float) -> Field:
    """The opacity of a four-point star with a halo."""
    near = window(np.abs(points) < _TWINKLE_REACH * radius)
    scaled, opacity = points[near] / radius, np.zeros_like(points.real)
    astroid = np.abs(scaled.real) ** 0.47 + np.abs(scaled.imag) ** 0.47
    opacity[near] = np.minimum(fade(astroid, 1.05, 0.78) + 0.55 * bell(np.abs(scaled), 0.36), 1)
    return opacity


def glow(colour: int) -> Image.Image:
    canvas = Canvas(96)
    radius = np.abs(canvas.points)
    canvas.paint(rgb(colour), bell(radius, 0.52) * fade(radius, 1, 0.6))
    return canvas.image()


def ring(shades: Shades) -> Image.Image:
    canvas = Canvas(128)
    front = shapes.circle(canvas.points, 0.87)
    crest = bell(front, 0.028)
    trail = 0.55 * fade(front, -0.42, 0.03) ** 2 * fade(front, 0.1, 0)
    canvas.paint(shades(0.5 + 0.5 * crest), trail + crest)
    return canvas.image()


def spark() -> Image.Image:
    canvas = Canvas(96)
    canvas.paint(WHITE, 0.5 * twinkle(shapes.turned(canvas.points, 45), 0.48))
    canvas.paint(WHITE, twinkle(canvas.points, 0.98))
    return canvas.image()


def star(colour: int) -> Image.Image:
    canvas = Canvas(48)
    radius = np.abs(canvas.points)
    halo = 0.5 * bell(radius, 0.45) + 0.5 * twinkle(canvas.points, 0.9)
    canvas.paint(rgb(colour), halo * fade(radius, 1, 0.6))
    canvas.paint(WHITE, bell(radius, 0.15))
    return canvas.image()
