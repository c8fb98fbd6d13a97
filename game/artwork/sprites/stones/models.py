"""Each stone's shape, as the vertices of one or more convex pieces in their resting pose."""

from collections.abc import Callable

import numpy as np

from game.artwork.sprites.fields import Field, unit
from game.artwork.sprites.optics import rotation
from game.artwork.sprites.shapes import bearing, corners, symmetric
from game.artwork.sprites.stones.faceting import brilliant, loop, ray, stacked, step_cut

Model = Callable[[], list[Field]]


def trillion() -> list[Field]:
    return [brilliant(corners(12, 1.12, 0.84, 0.73, 0.84))]


def pear() -> list[Field]:
    flank = (0.36 - 0.92j, 0.66 - 0.47j, 0.84 - 0.04j, 0.84 + 0.34j, 0.66 + 0.67j, 0.36 + 0.86j)
    return [brilliant(symmetric(-1.3j, *flank, 0.92j))]


def baguette() -> list[Field]:
    return [step_cut(symmetric(0.48 - 1j, 0.78 - 0.7j, 0.78 + 0.7j, 0.48 + 1j))]


def marquise() -> list[Field]:
    flank = (0.37 - 0.86j, 0.6 - 0.44j, 0.68, 0.6 + 0.44j, 0.37 + 0.86j)
    return [brilliant(symmetric(-1.25j, *flank, 1.25j), 0.75) @ rotation(2, 38)]


def round_brilliant() -> list[Field]:
    return [brilliant(corners(16, 1), 1.08) @ rotation(0, 5)]


def heart() -> list[Field]:
    edge = (-0.58j, 0.2 - 0.84j, 0.52 - 0.93j, 0.84 - 0.77j, 1.01 - 0.42j, 0.95 + 0.02j)
    lobe = brilliant([*edge, 0.68 + 0.42j, 0.36 + 0.73j, 1j])
    return [lobe, lobe * (-1, 1, 1)]


def upright_brilliant() -> list[Field]:
    """The classic diamond, seen from the side."""
    return [brilliant(corners(16, 1), 1.2) @ rotation(0, 78)]


def leaning_brilliant() -> list[Field]:
    return [brilliant(corners(16, 1), 1.1) @ rotation(2, 12) @ rotation(0, 70) @ rotation(2, -9)]


def crystals() -> list[Field]:
    def column(length: float, radius: float, lean: float, root: Field) -> Field:
        levels = ((0, 0), (0.2, 0.62), (length - 1.25 * radius, 1), (length - 0.4 * radius, 0.5))
        shaft = stacked(corners(6, radius, start=18), *levels, (length, 0))
        return shaft @ rotation(0, 74) @ rotation(2, lean) + root

    return [
        column(2.05, 0.5, 3, np.zeros(3)),
        column(1.6, 0.36, -35, np.array([-0.04, -0.02, 0.12])),
        column(1.42, 0.35, 42, np.array([0.04, -0.02, 0.16])),
    ]


def star() -> list[Field]:
    point = ray(1.1, bearing(36, 0.66), 0.46)
    return [point @ rotation(2, degrees) for degrees in range(0, 360, 72)]


def starburst() -> list[Field]:
    """Eight points round a brilliant."""
    long, short = (ray(length, bearing(22.5, 0.72), 0.34) for length in (1.08, 1.02))
    points = [(short if i % 2 else long) @ rotation(2, 45 * i) for i in range(8)]
    return [*points, 0.56 * brilliant(corners(16, 1), 1.08) + (0, 0, 0.3)]


def flint() -> list[Field]:
    """A blade with a splinter on either side."""
    tips = loop([-1.2j, 1.1j], 0)
    blade = np.concatenate([_knapped(5, 16) * (0.7, 0.86, 0.6), tips])
    left = 0.7 * blade @ rotation(2, -40) + (-0.54, 0.22, 0.28)
    right = 0.6 * blade @ rotation(2, 44) + (0.6, 0.16, -0.1)
    return [blade @ rotation(2, 5), left, right]


def boulder() -> list[Field]:
    """A lump with a pebble against it."""
    pebble = 0.46 * _knapped(3, 16) + (-0.66, 0.52, 0.4)
    return [_knapped(2, 26) * (0.9, 1, 0.8) @ rotation(2, -20), pebble]


def slabs() -> list[Field]:
    outline = [-1 - 0.2j, -0.55 - 0.75j, 0.7 - 0.7j, 1.02 + 0.1j, 0.5 + 0.75j, -0.72 + 0.62j]
    slab = stacked(outline, (0.21, 0.86), (0.12, 1), (-0.14, 0.98), (-0.21, 0.9))
    layers = ((1, 8, (0, 0, -0.44)), (0.92, 170, (0.04, 0, 0)), (0.76, -14, (-0.08, -0.04, 0.4)))
    pose = rotation(0, 47) @ rotation(2, -12)
    return [(size * slab @ rotation(2, spin) + place) @ pose for size, spin, place in layers]


def _knapped(seed: int, count: int) -> Field:
    """Points spread round a ball in a spiral, then knocked out of line."""
    heights, around = np.linspace(-0.95, 0.95, count), 2.4 * np.arange(count)
    radii = np.sqrt(1 - heights**2)
    even = np.column_stack([radii * np.cos(around), heights, radii * np.sin(around)])
    random = np.random.default_rng(seed)
    return unit(even + random.uniform(-0.24, 0.24, even.shape)) * random.uniform(0.9, 1, (count, 1))
