"""What the pickers have left among the trees."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.sweets import BISCUIT, CREAM, GOLD, RED, SUGAR, TOFFEE, Sweet
from game.artwork.sprites.worlds.models import fittings, foliage
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, floats, scattered
from game.artwork.sprites.worlds.models.solids import (
    ball,
    bend,
    block,
    drum,
    lathe,
    ring,
    smoothed,
    tube,
)
from game.artwork.sprites.worlds.orchard.trees import LEAVES, plums

JAM = Sweet(0x480650, 0xB4107C, 0xFF70B0, 1)
_GLASS = Sweet(0x9868C0, 0xF0C8F0, 0xFFFFFF)
CANE = Finish(SUGAR, (RED, patterns.slanted(0.16)))


def basket(seed: int) -> Model:
    """One unit wide, and heaped."""
    random = np.random.default_rng(seed)
    rings = ((10, 0.37, 0.53), (6, 0.23, 0.66), (2, 0.09, 0.77))
    heap = [
        (r * np.sin(a), y, r * np.cos(a))
        for n, r, y in rings
        for a in np.arange(n) * 6.28 / n + seed
    ]
    hoop = [(0.5 * np.cos(a), 0.46 + 0.62 * np.sin(a), 0) for a in np.linspace(0, np.pi, 16)]
    rope = Finish(BISCUIT, relief=lambda points: 0.2 * np.sin(55 * (points.real + points.imag)))
    sprigs = foliage.leaf(6).copies(
        [(0.25, 0.7, 0.3), (0.25, 0.7, 0.3), (-0.35, 0.6, 0.3)],
        0.28,
        [(1, 0.2, 0), (0.4, 1, 0), (-1, 0.4, 0)],
        0.15,
    )
    return [
        Part(lathe(smoothed([0.3, 0.44 + 0.1j, 0.5 + 0.46j]), 28), Finish(BISCUIT, relief=_weave)),
        Part(ring(0.5, 0.05).at(0, 0.46), rope),
        Part(tube(hoop, 0.035).turned(25), rope),
        plums(random, heap, 0.135, 16),
        Part(sprigs, LEAVES),
    ]


def jar(check: float = 0.3) -> Model:
    """One unit wide, under a gingham cloth. The jam glows, and has whole plums in it."""
    body = lathe(
        smoothed([0.3, 0.5, 0.52 + 0.2j, 0.52 + 0.7j, 0.46 + 0.88j, 0.36 + 0.92j, 0.36 + 1.05j]), 32
    )
    facing = np.abs(body.normals[:, 2])
    skirt = lathe([0.52 + 0.96j, 0.47 + 1.02j, 0.38 + 1.08j], 96, 12, 0.2)
    cap = lathe(smoothed([0.38 + 1.06j, 0.45 + 1.14j, 0.4 + 1.24j, 1.28j]), 32)
    cloth = gingham(check)
    gleam = tube([(0, y, 0.5) for y in (0.16, 0.22, 0.6, 0.7)], [0.005, 0.034, 0.034, 0.005])
    jam = Finish(JAM, (_GLASS, _glass), _preserved_fruit, glow=0.45)
    return [
        Part(body.toned(0.5 * facing**2 - 0.24 + 0.9 * (1 - facing) ** 3), jam),
        Part(gleam.turned(-58), Finish(SUGAR, glow=0.6)),
        Part(skirt._replace(along=0.8 * skirt.along), cloth),
        Part(cap, cloth),
        Part(ring(0.4, 0.025).at(0, 1.08), GOLD),
    ]


def _glass(points: Points) -> Field:
    """It shows in the thick foot, and above the jam between the drips."""
    above = fade(points.imag + 0.015 * np.sin(14 * points.real), -0.88, -0.9)
    return 0.55 * np.maximum(fade(points.imag, -0.24, -0.21), above)


def _preserved_fruit(points: Points) -> Field:
    cells = (points + 0.04 * np.sin(9 * points.real) * 1j) * (2.6 + 2.2j)
    away = np.hypot(cells.real % 1 - 0.5, cells.imag % 1 - 0.5)
    return (
        fade(points.imag, -0.88, -0.8)
        * fade(away, 0.3, 0.24)
        * (-0.2 - 0.5 * (cells.imag % 1 - 0.5))
    )


def tart() -> Model:
    """One unit in radius, with a lattice top."""
    turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    crimps = ball(0.14, 10).copies(
        np.column_stack([np.sin(turns), 0 * turns + 0.32, np.cos(turns)])
    )
    along = np.linspace(-1, 1, 9)
    strips = [
        tube(
            [(t * (0.95 - z**2) ** 0.5, 0.72 + 0.3 * (1 - t**2) * (1 - z**2), z) for t in along],
            0.075,
        )
        for z in (-0.6, -0.2, 0.2, 0.6)
    ]
    return [
        Part(lathe([0.8, 1 + 0.3j], 72, 24, 0.08), BISCUIT),
        Part(crimps, BISCUIT),
        Part(
            ball(0.96, 20).sized((1, 0.2, 1)).at(0, 0.3).toned(-0.25),
            JAM,
        ),
        *(Part(s.sized((1, 0.5, 1)).turned(yaw), BISCUIT) for s in strips for yaw in (35, 125)),
    ]


def ladder(height: float) -> Model:
    rails = [Part(tube([(x, 0, 0), (0.8 * x, height, 0)], 0.032), BISCUIT) for x in (-0.16, 0.16)]
    rungs = [(0, y, 0) for y in np.arange(0.16, height - 0.05, 0.18)]
    return [*rails, Part(tube([(-0.19, 0, 0), (0.19, 0, 0)], 0.024).copies(rungs), BISCUIT)]


def garland(start: ArrayLike, end: ArrayLike, count: int, size: float = 0.05) -> Model:
    line = bend(start, (floats(start) + floats(end)) / 2 - floats((0, 0.35, 0)), end, 2 * count + 1)
    return [Part(tube(line, 0.008, 4), TOFFEE), *scattered(fittings.lantern(size), line[1::2])]


def fence(count: int) -> Model:
    """Of rolled wafers capped with icing, running rightwards."""
    feet = [(0.22 * i, 0, 0) for i in range(count)]
    rail = block((0.22 * count, 0.06, 0.03), 0.01).at(0.11 * (count - 1), 0, -0.05)
    return [
        Part(
            drum(0.05, 0.42, sides=10).copies(feet),
            Finish(BISCUIT, (TOFFEE, patterns.slanted(0.126))),
        ),
        Part(ball(0.068, 10).at(0, 0.43).copies(feet), SUGAR),
        Part(rail.copies([(0, 0.12, 0), (0, 0.28, 0)]), CREAM),
    ]


def _weave(points: Points) -> Field:
    row = np.floor(points.imag / 0.07)
    strand = np.abs(np.sin(np.pi * points.imag / 0.07)) ** 0.6
    return np.asarray(0.34 * strand + 0.17 * np.sin(28 * points.real + np.pi * row) - 0.26)


@cache
def gingham(check: float) -> Finish:
    def weave(points: Points) -> Field:
        return 0.5 * (forms.stripes(points.real, check) + forms.stripes(points.imag, check))

    return Finish(CREAM, (RED, weave))
