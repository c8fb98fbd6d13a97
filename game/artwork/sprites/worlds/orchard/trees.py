"""Plum trees, and the dusk that lights them."""

from functools import cache

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike
from PIL import Image

from game.artwork.sprites.fields import Field, Points, bell
from game.artwork.sprites.trail.sweets import Sweet
from game.artwork.sprites.worlds.models import foliage
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, floats, units
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, bend, lathe, smoothed, tube

DUSK = Light((-0.75, 0.55, 0.35), (-0.5, 0.7, -0.45), 0xFFE4C4, 0xA884E8, 0xFFA048, 0xE8809C)

LEAVES = Sweet(0x203468, 0x2C8C60, 0xD0DC68, 0.2)
GRASS = Sweet(0x283878, 0x409C54, 0xD8E060, 0)
PLUM = Sweet(0x400A70, 0xA428B8, 0xFF90E0, 1)
_BARK = Sweet(0x300C20, 0x70341C, 0xC88048, 0.7)


_CLUMPS = (
    (-0.56, 1.1, 0.05),
    (0.56, 1.14, 0.05),
    (-0.28, 1.6, -0.1),
    (0.3, 1.56, -0.15),
    (0, 1.2, 0.36),
)


def plums(random: Generator, places: ArrayLike, radius: float, sides: int = 12) -> Part:
    count = len(floats(places))
    ups, tones = random.normal((0, 1, 0.2), 0.3, (count, 3)), random.normal(0.06, 0.07, count)
    sizes = radius * random.uniform(0.88, 1.1, count)
    fruit = ball(1, sides).sized((0.98, 1.02, 0.98)).copies(places, sizes, ups, tones)
    return Part(fruit, Finish(PLUM, relief=_cleft, glow=0.2, mirror=0.25))


def tree(seed: int, leaf: float = 0.42, steps: int = 7) -> Model:
    """About two units tall and as wide, on a twisted trunk of chocolate."""
    random = np.random.default_rng(seed)
    middles = floats(_CLUMPS) + floats(random.normal(0, 0.04, (5, 3)))
    radii = floats(random.uniform(0.44, 0.52, 5))
    trunk = lathe(smoothed([0.3, 0.13 + 0.08j, 0.11 + 0.4j, 0.13 + 0.8j], 3), 30, 5, 0.45, 4)
    boughs = [
        tube(bend((0, 0.5, 0), (0.7 * end[0], 0.65, 0), end), np.linspace(0.085, 0.04, 9))
        for end in middles[:2]
    ]
    return [
        *(Part(mesh, _BARK) for mesh in (trunk, *boughs)),
        Part(foliage.puff(random, leaf, steps).copies(middles, radii), LEAVES),
        *_fruit(random, middles, radii),
        Part(
            foliage.grass(random, random.normal((0, 0, 0.2), (0.2, 0, 0.05), (7, 3)), 0.16), GRASS
        ),
    ]


def _fruit(random: Generator, middles: Field, radii: Field) -> Model:
    """Four plums on the near side of each clump, each under its stalk and a leaf."""
    turns = 1.57 * np.arange(20) + np.repeat(random.uniform(0, 2, 5), 4) + random.normal(0, 0.2, 20)
    outwards = units(floats(np.column_stack([np.cos(turns), np.sin(turns) - 0.25, 1 + 0 * turns])))
    places = np.repeat(middles, 4, axis=0) + outwards * (np.repeat(radii, 4)[:, None] + 0.03)
    tops, slants = (
        places + floats((0, 0.1, 0.05)),
        random.normal((0, 0.3, 0.3), (1, 0.1, 0), (20, 3)),
    )
    return [
        plums(random, places, 0.115, 14),
        Part(tube([(0, -0.02, 0), (0.02, 0.07, -0.03)], 0.012, 4).copies(tops), _BARK),
        Part(foliage.leaf(5).copies(tops, 0.16, slants, 0.2), LEAVES),
    ]


@cache
def sapling(seed: int) -> Image.Image:
    """A small picture of a tree, for the rows in the distance."""
    return render(tree(seed, 0.7, 4), Camera((120, 120), 2.4, 0.92, 8), DUSK, fineness=1.5)


def _cleft(points: Points) -> Field:
    return 0.12 * bell(points.real - 3.85, 0.2) - 0.45 * bell(points.real - 3.55, 0.13)
