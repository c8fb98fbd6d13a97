"""Crags of nougat, with honey poured over them."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, blur, fade
from game.artwork.sprites.worlds import glazes
from game.artwork.sprites.worlds.noise import fractal, sampled, wander
from game.artwork.sprites.worlds.picture import Picture

_ROCK = 0x40206C, 0x683488, 0x9C5490, 0xDC8890, 0xFFC0A0
AMBER = 0x983000, 0xD86000, 0xFA9408, 0xFFC828, 0xFFF488


def mountain(width: int, height: int, seed: int) -> Image.Image:
    """Lit from the left."""
    picture = Picture(width, height)
    x, y = picture.x / width * 2 - 1, picture.y / height
    flank = (
        np.hypot(x, 0.13) ** 0.9
        - 0.15
        + 0.065 * wander(width, width / 11, seed, 2) * fade(np.abs(x), 0, 0.4)
    )
    shoulder = 0.3 + 0.14 * np.sin(seed) + 1.3 * np.hypot(x - 0.42 * (-1) ** seed, 0.07)
    outline = picture.evened((0.02 + 1.2 * shapes.blend(flank, shoulder, 0.05) - y) * height)
    facing = _facing(picture, x, y, seed)
    strata = np.sin(44 * y + 1.6 * facing + 5 * x * x)
    picture.fill(
        spread(0.38 + 0.36 * facing + 0.11 * fade(strata, 0.5, 0.7) - 0.1 * y, _ROCK), outline
    )
    bevel = 0.026 * width
    cap = -shapes.blend(0.08 * bevel - outline, -_runs(picture, seed), 0.5 * bevel)
    glazes.pour(picture, cap, bevel, AMBER, blur(facing, 0.5 * bevel, extend=True))
    return picture.prop()


def _facing(picture: Picture, x: Field, y: Field, seed: int) -> Field:
    """From -1 to 1. Spurs zigzag down from the summit, each with a lit side and a shaded one."""
    fan = x / (y + 0.08) + 0.09 * fractal(picture.shape, picture.shape[0] / 6, seed, 1)
    spurs = sampled(np.tanh(9 * wander(600, 22, seed + 1, 1)), 300 + 110 * fan, 0 * fan)
    return blur(0.42 * spurs - 0.62 * np.tanh(7 * fan), 1, extend=True)


def _runs(picture: Picture, seed: int) -> Field:
    """A cap with plump drips of many lengths, which splay with the slope."""
    (height, width), random = picture.shape, np.random.default_rng(seed)
    x, y = picture.x - width / 2, picture.y
    line = 0.36 * height - 0.9 * x * x / width
    shape = y - line
    for fan in (np.linspace(-0.85, 0.85, 6) + random.uniform(-0.06, 0.06, 6)).tolist():
        end, radius = (
            height * (0.41 + 0.36 * random.random() ** 1.7),
            width * random.uniform(0.017, 0.026),
        )
        along = np.minimum(y, end)
        middle = fan * width * 0.165 * (along / (0.37 * height)) ** 0.6 + 0.006 * width * np.sin(
            along / height * 22 + 9 * fan
        )
        run = np.hypot(x - middle, y - along) - radius * (1 + 0.3 * fade(y, end - 4 * radius, end))
        shape = shapes.blend(shape, run, 0.03 * width)
    return np.asarray(shape)
