"""What the pickers have left among the trees."""

import numpy as np
from numpy.typing import ArrayLike

from game.artwork.sprites.fields import Field, Points
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.sweets import BISCUIT, CREAM, GOLD, RED, SUGAR, TOFFEE, Sweet
from game.artwork.sprites.worlds.models import fittings, foliage
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, floats, placed, scattered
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

_JAM = Finish(Sweet(0x3C0648, 0xA01478, 0xFF68A0, 1), glow=0.3, mirror=0.5)
_GLASS = Finish(Sweet(0x8860B0, 0xE0B8E8, 0xFFFFFF), mirror=0.8)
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
    """One unit wide, under a gingham cloth."""
    body = lathe(smoothed([0.3, 0.5, 0.51 + 0.2j, 0.51 + 0.75j, 0.48 + 0.9j, 0.38 + 0.96j]), 32)
    gleam = tube([(0, y, 0.492) for y in (0.22, 0.28, 0.62, 0.7)], [0.005, 0.028, 0.03, 0.005])
    skirt = lathe([0.6 + 0.88j, 0.53 + 0.97j, 0.41 + 1.05j], 96, 12, 0.2)
    cap = lathe(smoothed([0.41 + 1.03j, 0.47 + 1.12j, 0.42 + 1.22j, 1.27j]), 32)
    cloth = Finish(CREAM, (RED, lambda points: _gingham(points, check)))
    return [
        Part(body.toned(0.35 - 0.55 * body.points[:, 1]), _JAM),
        Part(gleam.turned(-48), Finish(SUGAR, glow=0.5)),
        Part(ring(0.44, 0.045).at(0, 0.03), _GLASS),
        *(
            Part(mesh._replace(along=mesh.along * size), cloth)
            for mesh, size in ((skirt, 0.75), (cap, 1))
        ),
        Part(ring(0.43, 0.025).at(0, 1.05), GOLD),
    ]


def labelled_jar() -> Model:
    label = ball(1).sized((0.3, 0.24, 0.12)).at(0, 0.45, 0.44)
    return [*jar(), Part(label, CREAM), plums(np.random.default_rng(1), [(0, 0.45, 0.52)], 0.11)]


def ladder(height: float) -> Model:
    rails = [Part(tube([(x, 0, 0), (0.8 * x, height, 0)], 0.032), BISCUIT) for x in (-0.16, 0.16)]
    rungs = [(0, y, 0) for y in np.arange(0.16, height - 0.05, 0.18)]
    return [*rails, Part(tube([(-0.19, 0, 0), (0.19, 0, 0)], 0.024).copies(rungs), BISCUIT)]


def garland(start: ArrayLike, end: ArrayLike, count: int, size: float = 0.05) -> Model:
    line = bend(start, (floats(start) + floats(end)) / 2 - floats((0, 0.35, 0)), end, 2 * count + 1)
    return [Part(tube(line, 0.008, 4), TOFFEE), *scattered(fittings.lantern(size), line[1::2])]


def lamp_post() -> Model:
    """Its lantern hangs to the right, at a height of about one."""
    crook = [
        (0.16 - 0.16 * np.cos(a), 1.15 + 0.16 * np.sin(a), 0) for a in np.linspace(0, np.pi, 9)
    ]
    post = tube([*((0, y, 0) for y in np.linspace(0, 1.1, 16)), *crook], 0.03)
    return [Part(post, CANE), *placed(fittings.lantern(0.115), (0.32, 1.15, 0))]


def fence(count: int) -> Model:
    """Of wafers, running rightwards."""
    posts = block((0.11, 0.46, 0.05), 0.025).copies([(0.22 * i, 0, 0) for i in range(count)])
    rail = block((0.22 * count, 0.06, 0.03), 0.01).at(0.11 * (count - 1), 0, -0.04)
    return [Part(posts, CREAM), Part(rail.copies([(0, 0.12, 0), (0, 0.3, 0)]), BISCUIT)]


def barrow() -> Model:
    random = np.random.default_rng(5)
    load = [
        (x, y, z)
        for y, w, d in ((0.72, 0.45, 0.2), (0.86, 0.3, 0.1), (0.98, 0.1, 0.01))
        for x in np.arange(-w, w + 0.01, 0.18)
        for z in (-d, d)
    ]
    wheel = [
        Part(drum(0.27, 0.08), Finish(SUGAR, (RED, patterns.upright(0.283)))),
        Part(ball(0.06).at(0, 0.08), GOLD),
    ]
    tub = block((1, 0.42, 0.55), 0.03, -0.07).at(0, 0.26)
    return [
        Part(tub, Finish(BISCUIT, relief=patterns.waffle(0.14))),
        Part(tube([(0.4, 0.5, 0.3), (1, 0.66, 0.3)], 0.03), TOFFEE),
        Part(tube([(0.4, 0, 0.3), (0.35, 0.4, 0.3)], 0.035), TOFFEE),
        *placed(wheel, (-0.22, 0.27, 0.33), pitch=90),
        plums(random, load, 0.11, 14),
    ]


def _weave(points: Points) -> Field:
    row = np.floor(points.imag / 0.07)
    strand = np.abs(np.sin(np.pi * points.imag / 0.07)) ** 0.6
    return np.asarray(0.34 * strand + 0.17 * np.sin(28 * points.real + np.pi * row) - 0.26)


def _gingham(points: Points, check: float) -> Field:
    return 0.5 * (forms.stripes(points.real, check) + forms.stripes(points.imag, check))
