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
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, floats, scattered, units
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, bend, lathe, smoothed, tube

DUSK = Light((-0.75, 0.55, 0.35), (-0.5, 0.7, -0.45), 0xFFE4C4, 0xA884E8, 0xFFA048, 0xE8809C)

LEAVES = Sweet(0x204470, 0x30A868, 0xC8F488, 0.7)
GRASS = Sweet(0x584890, 0x78C058, 0xF0F080, 0)
PLUM = Sweet(0x400A70, 0xA428B8, 0xFF90E0, 1)
_BARK = Sweet(0x401424, 0x904820, 0xE09858, 0.8)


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


def bush(random: Generator) -> Model:
    """Glossy lobes of mint gumdrop with leaves between them, about one unit in radius."""
    lobes, gaps = foliage.spiral(15), foliage.spiral(34)
    lobes, gaps = lobes[lobes[:, 2] > -0.5], gaps[gaps[:, 2] > -0.2]
    mesh = ball(1, 14).copies(0.62 * lobes, random.uniform(0.4, 0.54, len(lobes)))
    # Shaded partly as one ball, or the lobes would not read as one crown.
    mesh = mesh._replace(normals=units(mesh.normals + 0.7 * mesh.points))
    ups = gaps * floats((1, 1, 0.45)) + random.normal((0, -0.2, 0), 0.35, gaps.shape)
    leaves = foliage.leaf(7, 0.32).copies(0.95 * gaps, 0.4, ups, 0.08)
    return [
        Part(mesh.toned(0.16 * mesh.points[:, 1]), Finish(LEAVES, mirror=0.2)),
        Part(leaves, LEAVES),
    ]


def tree(seed: int) -> Model:
    """About two units tall and as wide, on a twisted trunk of chocolate."""
    random = np.random.default_rng(seed)
    middles = floats(_CLUMPS) + floats(random.normal(0, 0.04, (5, 3)))
    radii = floats(random.uniform(0.4, 0.47, 5))
    trunk = lathe(smoothed([0.32, 0.16 + 0.08j, 0.13 + 0.4j, 0.13 + 0.9j], 3), 30, 5, 0.45, 4)
    boughs = [
        tube(bend((0, 0.5, 0), (0.7 * end[0], 0.65, 0), end), np.linspace(0.085, 0.04, 9))
        for end in middles[:2]
    ]
    return [
        *(Part(mesh, _BARK) for mesh in (trunk, *boughs)),
        *scattered(bush(random), middles, radii),
        *_fruit(random, middles, radii),
        Part(
            foliage.grass(random, random.normal((0, 0, 0.2), (0.2, 0, 0.05), (7, 3)), 0.16), GRASS
        ),
    ]


def _fruit(random: Generator, middles: Field, radii: Field) -> Model:
    """Two plums to a clump under their leaves, and a few in pairs."""
    turns = 2.9 * np.arange(10) + np.repeat(random.uniform(0, 2, 5), 2)
    outwards = units(
        floats(np.column_stack([np.cos(turns), np.sin(turns) - 0.25, 1.1 + 0 * turns]))
    )
    firsts = np.repeat(middles, 2, axis=0) + outwards * (np.repeat(radii, 2)[:, None] + 0.1)
    tops, slants = (
        firsts + floats((0.05, 0.12, 0.05)),
        random.normal((0, 0.3, 0.3), (1, 0.1, 0), (10, 3)),
    )
    return [
        plums(random, np.vstack([firsts, firsts[::4] + floats((0.21, -0.08, 0.06))]), 0.145, 16),
        Part(foliage.leaf(5).copies(tops, 0.19, slants, 0.2), LEAVES),
    ]


@cache
def sapling(seed: int) -> Image.Image:
    """A small picture of a tree, for the rows in the distance."""
    return render(tree(seed), Camera((120, 120), 2.4, 0.92, 8), DUSK, fineness=1.5)


def _cleft(points: Points) -> Field:
    return 0.12 * bell(points.real - 3.85, 0.2) - 0.45 * bell(points.real - 3.55, 0.13)
