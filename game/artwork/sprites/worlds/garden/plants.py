"""The garden's light, its hedges, and its flowers, which are wrapped bonbons."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GOLD,
    GRAPE,
    ORANGE,
    PINK,
    RED,
    SKY,
    SUGAR,
    Sweet,
)
from game.artwork.sprites.worlds.models import foliage
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import (
    Finish,
    Model,
    Part,
    Place,
    floats,
    placed,
    scattered,
    units,
)
from game.artwork.sprites.worlds.models.solids import ball, bend, block, lathe, ring, smoothed, tube

MORNING = Light((-0.6, 0.7, 0.55), (0.7, 0.4, -0.5), 0xFFFCF0, 0xC0B8F4, 0x786060, 0xE8E0FC)

BOX = Sweet(0x0C6050, 0x34B04C, 0xC8F478, 0.05)
STEM = Sweet(0x107850, 0x4CC858, 0xD8FC98, 0.5)
GILT = Finish(GOLD, mirror=0.7)
WRAPPERS = PINK, GOLD, SKY, RED, GRAPE, ORANGE


def bonbon(sweet: Sweet, sides: int = 20) -> Model:
    """Its middle is on the origin and one unit in radius, with a twist of wrapper on each side."""
    frill = lathe(
        [0.16 + 0.9j, 0.3 + 1.2j, 0.62 + 1.6j, 0.8 + 1.85j, 1.5j], 2 * sides, sides // 2, 0.35, 0.4
    )
    stripes = Finish(
        sweet, (SUGAR, lambda points: patterns.slanted(1.005)(points) * 0.9), mirror=0.2
    )
    model = [Part(ball(1, sides).sized((0.88, 1.05, 0.88)).turned(roll=90), stripes)]
    for roll in (90, -90):
        model += [
            Part(frill.sized((1, 1, 0.6)).turned(roll=roll).toned(0.1), Finish(sweet, mirror=0.4)),
            Part(ring(0.22, 0.09, 8).at(0, 1.05).turned(roll=roll), GILT),
        ]
    return model


def flower(sweet: Sweet, height: float, lean: float, size: float = 0.14) -> Model:
    """A bonbon on a stem, cupped in its sepals."""
    top = lean, height, 0
    stem = bend((0, 0, 0), (-0.2 * lean, 0.6 * height, 0), top)
    blades = foliage.leaf(7, 0.24).copies(stem[[2, 4]], 2.3 * size, [(1, 0.7, 0.2), (-1, 0.8, 0.2)])
    sepals = foliage.leaf(5).copies(
        [(lean, height - size, 0.4 * size)] * 3,
        1.2 * size,
        [(1, 0.2, 0.4), (-1, 0.2, 0.4), (0, -0.3, 1)],
    )
    return [
        *(Part(mesh, STEM) for mesh in (tube(stem, 0.13 * size, 6), blades, sepals)),
        *placed(bonbon(sweet), top, size, 30 * lean, 0, -70 * lean),
    ]


def rosette(sweet: Sweet, height: float, lean: float, size: float = 0.075) -> Model:
    """A daisy whose petals are bonbons."""
    petals = [
        part
        for roll in range(0, 360, 60)
        for part in placed(placed(bonbon(sweet, 12), (1.75, 0, 0)), (0, 0, 0), roll=roll)
    ]
    stem = tube(bend((0, 0, 0), (0, 0.6 * height, 0), (lean, height, -0.05)), 0.02, 6)
    head = [*petals, Part(ball(0.95).at(0, 0, 0.5), GILT)]
    return [Part(stem, STEM), *placed(head, (lean, height, 0), size, 40 * lean, -15, 20)]


def bed(
    random: Generator, places: ArrayLike, size: float, sweets: Sequence[Sweet] = WRAPPERS
) -> Model:
    """Small bonbons in bloom, for hedges and for beds further off."""
    spots = floats(places)
    shares = [spots[i :: len(sweets)] for i in range(len(sweets))]
    return [
        part
        for sweet, share in zip(sweets, shares, strict=True)
        for part in scattered(
            bonbon(sweet, 8), share, size, random.normal((0, 1, 0), (0.5, 0, 0), share.shape)
        )
    ]


def hedge(random: Generator, size: Place, leaf: float) -> Model:
    """Clipped square."""
    width, height, length = size
    count = int(3.2 * width * (height + length) / leaf**2)
    x, round_it = (
        random.uniform(-width / 2, width / 2, count),
        random.uniform(0, height + length, count),
    )
    places = np.column_stack(
        [x, np.minimum(round_it, height), length / 2 - (round_it - height).clip(0)]
    )
    over = ((round_it - height) / leaf + 0.5).clip(0, 1)
    outwards = units(floats(np.column_stack([0 * x, over, 1 - over])))
    leaves = foliage.leaves(random, floats(places), outwards, leaf)
    return [Part(block(size, leaf / 2).toned(-0.1), BOX), Part(leaves, BOX)]


def urn() -> Model:
    """Half a unit tall."""
    cup = lathe(
        smoothed(
            [0.16 + 0.08j, 0.04 + 0.14j, 0.08 + 0.22j, 0.26 + 0.28j, 0.22 + 0.44j, 0.3 + 0.5j]
        ),
        48,
        12,
        0.1,
    )
    return [
        Part(block((0.36, 0.09, 0.36)), CREAM),
        Part(cup, CREAM),
        Part(ring(0.29, 0.025).at(0, 0.5), GILT),
    ]


def topiary(random: Generator, leaf: float = 0.1) -> Model:
    """Three balls on a cane, in flower."""
    clumps = floats([(0, 0.86, 0, 0.36), (0, 1.48, 0, 0.26), (0, 1.95, 0, 0.17)])
    turns = np.arange(14)
    which = clumps[np.digitize(turns, (7, 12))]
    angle, rise = 2.7 * (turns * 0.618 % 1 - 0.5), 1.5 * (turns * 0.29 % 1 - 0.42)
    outwards = np.column_stack(
        [np.sin(angle) * np.cos(rise), np.sin(rise), np.cos(angle) * np.cos(rise)]
    )
    return [
        *urn(),
        Part(tube([(0, 0.4, 0), (0, 1.9, 0)], 0.03), GILT),
        *(Part(mesh, BOX) for mesh in foliage.crown(random, clumps, leaf)),
        *bed(random, which[:, :3] + outwards * (which[:, 3:] + 0.05), 0.055, WRAPPERS[:4]),
    ]
