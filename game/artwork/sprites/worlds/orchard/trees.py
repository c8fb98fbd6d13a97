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

DUSK = Light((-0.7, 0.55, 0.5), (-0.5, 0.6, -0.6), 0xFFD8C0, 0x9878D8, 0xFF8868, 0xC8609C)

LEAVES = Sweet(0x183054, 0x2C8064, 0xB8D870, 0.08)
GRASS = Sweet(0x1C3450, 0x34785C, 0xB0C868, 0)
_PLUM = Sweet(0x400A70, 0xA428B8, 0xFF90E0, 1)
_BARK = Finish(Sweet(0x2C1028, 0x74402C, 0xD0905C, 0.1), relief=lambda p: _grain(p))


def plums(random: Generator, places: ArrayLike, radius: float, sides: int = 12) -> Part:
    count = len(floats(places))
    ups, tones = random.normal((0, 1, 0.2), 0.3, (count, 3)), random.normal(0.06, 0.07, count)
    sizes = radius * random.uniform(0.88, 1.1, count)
    fruit = ball(1, sides).sized((0.94, 1.08, 0.94)).copies(places, sizes, ups, tones)
    return Part(fruit, Finish(_PLUM, relief=_cleft, glow=0.2, mirror=0.25))


def canopy(random: Generator, clumps: Field, leaf: float, plum: float, steps: int = 4) -> Model:
    """The plums hang on the near side of each clump, some of them in pairs."""
    bunches = np.repeat(clumps, 3, axis=0)
    turns = 2.1 * np.arange(len(bunches)) + random.normal(0, 0.3, len(bunches))
    outwards = units(floats(np.column_stack([np.cos(turns), np.sin(turns) - 0.2, 1 + 0 * turns])))
    places = bunches[:, :3] + outwards * (bunches[:, 3:] + 0.5 * leaf)
    seconds = places[::3] + plum * floats((1.5, -0.9, 0.3))
    return [
        *(Part(mesh, LEAVES) for mesh in foliage.crown(random, clumps, leaf, steps)),
        plums(random, np.vstack([places, seconds]), plum, 3 * steps),
    ]


def tree(seed: int, leaf: float = 0.14, steps: int = 5) -> Model:
    """About two units tall and as wide."""
    random = np.random.default_rng(seed)
    ring = [
        (-0.64, 1.02, 0.1),
        (0.64, 1.06, 0.1),
        (-0.44, 1.42, 0),
        (0.44, 1.46, 0),
        (0, 1.64, -0.05),
    ]
    inner = [(-0.24, 1.16, 0.42), (0.26, 1.22, 0.42), (0, 1.44, 0.3), (0, 1.15, -0.3)]
    middles = floats(ring + inner) + random.normal(0, 0.045, (9, 3))
    clumps = floats(np.column_stack([middles, random.uniform(0.27, 0.35, 9)]))
    lean = random.uniform(-0.12, 0.12)
    trunk = tube(bend((0, 0, 0), (2 * lean, 0.3, 0), (lean, 0.7, 0)), np.linspace(0.13, 0.09, 9))
    roots = lathe(smoothed([0.3, 0.13 + 0.05j, 0.09 + 0.3j]), 20, 5, 0.6)
    boughs = [
        tube(bend((lean, 0.5, 0), (0.7 * end[0], 0.7, 0), end), np.linspace(0.085, 0.03, 9))
        for end in middles[[0, 1, 4, 5]]
    ]
    fallen = random.normal((0, 0.06, 0.15), (0.32, 0, 0.1), (4, 3))
    return [
        *(Part(mesh, _BARK) for mesh in (trunk, roots, *boughs)),
        *canopy(random, clumps, leaf, 0.082, steps),
        plums(random, fallen, 0.06),
        Part(foliage.grass(random, random.normal((0, 0, 0.1), (0.2, 0, 0.1), (9, 3)), 0.16), GRASS),
    ]


@cache
def sapling(seed: int) -> Image.Image:
    """A small picture of a tree, for the rows in the distance."""
    return render(tree(seed, 0.22, 3), Camera((120, 120), 2.4, 0.92, 8), DUSK, fineness=1.5)


def _cleft(points: Points) -> Field:
    return -0.3 * bell(points.real - 3.6, 0.16)


def _grain(points: Points) -> Field:
    return np.asarray(0.09 * np.sin(95 * points.real + 2.5 * np.sin(11 * points.imag)))
