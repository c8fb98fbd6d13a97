"""Small things that fly: chips of whatever broke, confetti and bubbles."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, Shades, rgb
from game.artwork.sprites.fields import bell, fade

_OUTLINES = (
    (-0.5 + 0.3j, -0.1 - 0.62j, 0.58 + 0.1j, 0.1 + 0.5j),
    (-0.56 - 0.2j, 0.3 - 0.5j, 0.52 - 0.1j, 0.12 + 0.1j, -0.14 + 0.58j),
    (-0.3 - 0.5j, 0.2 - 0.6j, 0.36 + 0.2j, -0.1 + 0.62j),
)
CHIP_SHAPES = len(_OUTLINES)


def chip(shades: Shades, shape: int) -> Image.Image:
    canvas = Canvas(48)
    solid = slab(canvas, shapes.polygon(canvas.points, _OUTLINES[shape]) - 0.16, 0.42)
    glaze.coat(canvas, solid, shades, glaze.opaque_tone(solid) + 0.1, line=0.04)
    glaze.polish(canvas, solid)
    return canvas.image(glaze.SHADOW_LEVELS)


def droplet(shades: Shades, shape: int) -> Image.Image:
    canvas = Canvas(48)
    local = shapes.turned(canvas.points, 110 * shape + 20)
    tail = shapes.circle(local + 0.52j, 0.14 + 0.06 * shape)
    glaze.gummy(canvas, shapes.blend(shapes.circle(local - 0.2j, 0.52), tail, 0.4), shades, 0.15)
    return canvas.image(glaze.SHADOW_LEVELS)


def confetti(shades: Shades, number: int) -> Image.Image:
    canvas = Canvas(32)
    local = shapes.turned(canvas.points, 31 * number)
    curl = (2.2 + number % 3) * local.real
    paper = shapes.box(local - 0.16j * np.sin(curl), 0.66, 0.36 - 0.06 * (number % 3), 0.05)
    canvas.fill(shades(0.58 + 0.22 * np.cos(curl + 0.8)), paper)
    return canvas.image(glaze.SHADOW_LEVELS)


def bubble() -> Image.Image:
    canvas = Canvas(48)
    solid = balloon(canvas, shapes.circle(canvas.points, 0.82), 1)
    film = 0.1 + 0.45 * fade(solid.shape, -0.4, 0) + 0.5 * bell(solid.shape, 0.07)
    canvas.paint(rgb(0xC8F0FF), film * canvas.cover(solid.shape))
    glaze.polish(canvas, solid)
    canvas.paint(WHITE, 0.7 * bell(np.abs(canvas.points - (0.34 + 0.42j)), 0.1))
    return canvas.image()
