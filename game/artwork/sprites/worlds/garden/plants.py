"""The garden's light, its hedges, and its flowers, which are wrapped bonbons."""

from collections.abc import Sequence
from functools import cache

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
    Mesh,
    Model,
    Part,
    Place,
    floats,
    placed,
    scattered,
    units,
)
from game.artwork.sprites.worlds.models.solids import ball, bend, block, lathe, ring, smoothed, tube

MORNING = Light((-0.7, 0.65, 0.45), (0.7, 0.4, -0.5), 0xFFFCF0, 0xB4A8F0, 0x786060, 0xD0F0E0)

BOX = Sweet(0x086868, 0x24B878, 0xB8FCB0, 0.4)
STEM = Sweet(0x309840, 0x8CE050, 0xF0FFA8, 0.5)
GILT = Finish(GOLD, mirror=0.7)
_ROPE = Finish(BOX, relief=lambda at: 0.14 * np.abs(np.sin(7 * at.imag + 5 * at.real)) - 0.16)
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


def flower(sweet: Sweet, petals: Sweet, top: Place, size: float) -> Model:
    """On a thick stem, with a bonbon at its heart."""
    turns = np.exp(2j * np.pi * np.arange(8) / 8)
    rings = [
        foliage.petal(9).copies(
            np.column_stack([0.8 * ring_.real, 0.8 * ring_.imag, 0 * ring_.real + z]),
            length,
            np.column_stack([ring_.real, ring_.imag, 0 * ring_.real + cup]),
            tone,
        )
        for ring_, z, length, cup, tone in (
            (turns, -0.5, 2.3, 0.1, -0.15),
            (turns * np.exp(0.39j), -0.3, 1.7, 0.25, 0.1),
        )
    ]
    head = [
        *(Part(mesh, Finish(petals, glow=0.3)) for mesh in rings),
        *placed(bonbon(sweet), (0, 0, 0.7), 1.05),
    ]
    return [*_stem(top, size), *placed(head, top, size, 60 * top[0] + 14, -34, -40 * top[0] + 12)]


def tulip(sweet: Sweet, top: Place, size: float) -> Model:
    """A bonbon on end, cupped in its sepals."""
    ups = [(-0.8, 1, 0.3), (0.8, 1, 0.3), (0, 0.8, 1)]
    sepals = foliage.petal().copies([(0, -1.15, 0.3)] * 3, 1.25, ups)
    head = [*placed(bonbon(sweet)[:3], (0, 0, 0), roll=-90), Part(sepals, STEM)]
    return [*_stem(top, size), *placed(head, top, size, roll=-50 * top[0])]


def _stem(top: Place, size: float) -> Model:
    x, y, z = top
    line = bend((0, 0, 0), (0.2 * x, 0.6 * y, z), (x, y - 0.3 * size, z - 0.6 * size))
    blade = foliage.leaf(8, 0.26).copies(line[[1]], 0.36, (np.sign(x), 0.5, 0.2))
    return [Part(tube(line, 0.028, 6), STEM), Part(blade, STEM)]


@cache
def swirl(sides: int = 32) -> Mesh:
    """A shrub piped through a star nozzle, one unit in radius and two tall."""
    return lathe(smoothed([0.6, 1.15 + 0.4j, 0.8 + 1.1j, 0.25 + 1.55j, 2j]), sides, 8, 0.26, 1)


def piping(path: ArrayLike, radius: float) -> Part:
    """A hedge, piped like a rope."""
    return Part(tube(path, radius, 8), _ROPE)


def topiary(random: Generator) -> Model:
    """Three balls on a cane, in flower."""
    middles, radii = floats([(0, 0.86, 0), (0, 1.48, 0), (0, 1.95, 0)]), floats([0.38, 0.28, 0.19])
    which = [0, 0, 0, 0, 1, 1, 2]
    outwards = units(
        floats(
            [
                (-1, 0.3, 1),
                (0.2, 0.7, 1),
                (1, -0.1, 1),
                (-0.1, -0.3, 1),
                (-0.6, 0, 1),
                (0.8, 0.5, 1),
                (0, 0.2, 1),
            ]
        )
    )
    return [
        *urn(),
        Part(tube([(0, 0.4, 0), (0, 1.9, 0)], 0.03), GILT),
        Part(foliage.puff(random, 0.5).copies(middles, radii), BOX),
        *bed(random, middles[which] + outwards * (radii[which, None] + 0.04), 0.062, WRAPPERS[:4]),
    ]
