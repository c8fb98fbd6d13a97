"""Leaves, grass and rocks, scattered by the hundred."""

from functools import cache

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike

from game.artwork.sprites.fields import Field
from game.artwork.sprites.worlds.models.mesh import Mesh, floats, joined, skin, units
from game.artwork.sprites.worlds.models.solids import ball


@cache
def leaf(steps: int = 4, width: float = 0.3) -> Mesh:
    """One unit tall, folded along its rib and paler towards its tip."""
    t, side = np.linspace(0, 1, steps)[:, None], np.array([-1, 0, 1])
    half = width * np.abs(np.sin(np.pi * t**0.85)) ** 0.7
    z = 0.35 * half * np.abs(side) + 0.5 * t * (1 - t)
    mesh = skin(np.stack(np.broadcast_arrays(half * side, t, z), axis=-1))
    return mesh.toned(0.24 * mesh.points[:, 1] - 0.12)


def directions(random: Generator, count: int) -> Field:
    """Outwards from a ball, over the side that can be seen."""
    outwards = units(floats(random.normal(size=(count, 3))))
    outwards[:, 2] = np.abs(outwards[:, 2] + 0.25) - 0.25
    return units(outwards)


def leaves(random: Generator, places: Field, outwards: Field, size: float, steps: int = 4) -> Mesh:
    """Leaves that clothe a surface. They take most of its shading, so that its form still shows."""
    count, one = len(places), leaf(steps)
    ups = outwards * floats((0.9, 0.7, 0.3)) + random.normal(
        (0, -0.25, 0.1), (0.5, 0.5, 0.12), (count, 3)
    )
    sizes, tones = size * random.uniform(0.75, 1.2, count), random.normal(0, 0.05, count)
    mesh = one.copies(places, sizes, ups, tones)
    normals = 0.6 * mesh.normals + np.repeat(outwards, len(one.points), axis=0)
    return mesh._replace(normals=units(normals))


def crown(random: Generator, clumps: ArrayLike, size: float, steps: int = 4) -> tuple[Mesh, Mesh]:
    """The dark heart and the leaves of some clumps, each an x, y, z and radius."""
    middles, radii = floats(clumps)[:, :3], floats(clumps)[:, 3]
    which = np.repeat(np.arange(len(radii)), (26 * (radii / size) ** 2).astype(int))
    outwards = directions(random, len(which))
    places = middles[which] + outwards * (radii[which, None] - 0.35 * size)
    heart = ball(1, 9).copies(middles, radii - 0.45 * size, tones=-0.25)
    return heart, leaves(random, places, outwards, size, steps)


def grass(random: Generator, places: ArrayLike, height: float, blades: int = 6) -> Mesh:
    """A tuft at each place."""
    roots = np.repeat(floats(places), blades, axis=0)
    ups = random.normal((0, 1, 0), (0.4, 0.1, 0.15), roots.shape)
    sizes = height * random.uniform(0.5, 1.2, len(roots))
    mesh = leaf(3, 0.09).copies(roots + ups * (0.3 * height, 0, 0), sizes, ups)
    return mesh._replace(normals=units(mesh.normals + floats((0, 1.2, 0))))


@cache
def petal(steps: int = 7) -> Mesh:
    """One unit tall, plump and round-ended, like a gummy leaf."""
    turn, side = np.linspace(0, np.pi, steps)[:, None], np.array([-1, -0.6, 0, 0.6, 1])
    t, half = (1 - np.cos(turn)) / 2, 0.4 * np.sin(turn)
    mesh = skin(np.stack(np.broadcast_arrays(half * side, t, 0.3 * half * (1 - side**2)), axis=-1))
    return mesh.toned(0.3 * mesh.points[:, 1] - 0.17)


def spiral(count: int) -> Field:
    """Directions spread evenly over a ball."""
    y, turn = np.linspace(0.98, -0.9, count), 2.39996 * np.arange(count)
    return floats(
        np.column_stack([np.sin(turn) * (1 - y**2) ** 0.5, y, np.cos(turn) * (1 - y**2) ** 0.5])
    )


def puff(random: Generator, leaf_size: float, steps: int = 7, ruffle: float = 0) -> Mesh:
    """A ball of radius 1, shingled with plump leaves that hang over one another."""
    outwards = spiral(int(42 / leaf_size**2))
    outwards = outwards[outwards[:, 2] > -0.45]
    down = floats(random.normal((0, -1, 0), 0.22 + ruffle, outwards.shape))
    down = units(down - outwards * (down * outwards).sum(axis=1, keepdims=True))
    one, tones = petal(steps), random.normal(0, 0.025, len(down))
    mesh = one.copies(
        0.86 * outwards - 0.4 * leaf_size * down,
        leaf_size,
        down + (0.3 + 0.6 * ruffle) * outwards,
        tones,
        outwards,
    )
    normals = units(0.55 * mesh.normals + np.repeat(outwards, len(one.points), axis=0))
    return joined(ball(0.87, 10).toned(-0.1), mesh._replace(normals=normals))
