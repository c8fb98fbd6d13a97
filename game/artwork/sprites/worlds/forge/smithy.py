"""The forge's light, and the tools and stock that lie about it."""

import numpy as np

from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.materials import TEAL
from game.artwork.sprites.trail.sweets import BISCUIT, CREAM, GOLD, RED, SUGAR, Sweet
from game.artwork.sprites.worlds.models.light import Light
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, placed
from game.artwork.sprites.worlds.models.solids import (
    ball,
    bevelled,
    block,
    drum,
    lathe,
    ring,
    smoothed,
    tube,
)

EMBERS = Light((-0.55, 0.7, 0.55), (0.6, 0.35, -0.6), 0xFFECD8, 0xB088D0, 0xFF8030, 0x9C4870)

DARK = Sweet(0x200810, 0x54241A, 0xA86040, 0.3)
MILK = Sweet(0x340E08, 0x7C3A1A, 0xD08850, 0.9)
MOLTEN = Finish(Sweet(0x380E06, 0x8C4218, 0xE89850, 1), mirror=0.6)
HEAT = Finish(Sweet(0xE82008, 0xFF9810, 0xFFFCC0, 0), glow=1)
COPPER = Finish(Sweet(0x6C1C14, 0xE07434, 0xFFDCA8, 1), mirror=0.9)
BRASS = Finish(GOLD, mirror=0.7)
ENAMEL = Finish(TEAL, mirror=0.4)
_STEEL = Finish(Sweet(0x141840, 0x385088, 0xA8D0F8, 1), mirror=0.45)
WAFER = Finish(BISCUIT, relief=patterns.waffle(0.12))
WALL = Finish(MILK, relief=patterns.blocks(0.24))
CANE = Finish(SUGAR, (RED, patterns.slanted(0.2)))


def anvil() -> Model:
    """On a wafer stump, with a bar still glowing and the hammer laid by."""
    horn = lathe(smoothed([0.15, 0.15 + 0.15j, 0.08 + 0.4j, 0.52j]), 14)
    iron = (
        block((0.72, 0.16, 0.44), 0.03, 0.07).at(0, 0.3),
        block((0.42, 0.14, 0.26), 0.03, 0.05).at(0, 0.44),
        block((0.32, 0.16, 0.18), 0.03, -0.1).at(0, 0.56),
        block((0.86, 0.19, 0.4), 0.025).at(0.08, 0.7),
        horn.turned(roll=80).at(-0.3, 0.75),
    )
    return [
        Part(drum(0.46, 0.3, 0.04), WAFER),
        Part(ring(0.46, 0.025).copies([(0, 0.04, 0), (0, 0.26, 0)]), COPPER),
        *(Part(mesh, _STEEL) for mesh in iron),
        Part(_glowing(block((0.42, 0.11, 0.2), 0.02, 0.03)).turned(-15).at(0.06, 0.89), HEAT),
        *placed(_hammer(), (0.2, 0.11, 0.75), 0.8, -80, 95),
    ]


def _hammer() -> Model:
    head = drum(0.12, 0.36, 0.03).at(0, -0.18).turned(roll=90)
    return [Part(head, BRASS), Part(tube([(0, y, 0) for y in (0, 0.4, 0.8)], 0.04), CANE)]


def _glowing(mesh: Mesh) -> Mesh:
    return mesh.toned(0.35 * mesh.normals[:, 1])


def bar(sweet: Sweet | Finish) -> Model:
    """A cast ingot, half a unit wide and one long, in three squares."""
    squares = block((0.4, 0.13, 0.3), 0.02, 0.045).copies([(0, 0.13, z) for z in (-0.3, 0, 0.3)])
    return [Part(block((0.48, 0.14, 1), 0.02, 0.025), sweet), Part(squares, sweet)]


def ingots(rows: int) -> Model:
    """A pyramid, some of them already in foil."""
    kinds = MILK, BRASS, DARK, MILK, CREAM, BRASS
    return [
        part
        for row in range(rows)
        for i in range(rows - row)
        for part in placed(
            bar(kinds[(i + row * rows - row * (row - 1) // 2) % 6]),
            (0.48 * (i - (rows - row - 1) / 2), 0.22 * row, 0),
        )
    ]


def pot() -> Model:
    """A copper crucible of radius 1 and as deep again, centred on its belly."""
    wall = smoothed([-0.85j, 0.7 - 0.85j, 1.08 - 0.3j, 1 + 0.35j, 0.86 + 0.7j])
    turns = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    rivets = ball(0.055, 6).copies(
        np.column_stack([1.02 * np.sin(turns), 0 * turns + 0.2, 1.02 * np.cos(turns)])
    )
    return [
        Part(lathe([*wall, 0.8 + 0.7j, 0.8 + 0.2j], 36), COPPER),
        Part(ring(0.9, 0.11, 36).at(0, 0.72), BRASS),
        Part(
            lathe(bevelled([0.9 + 0.08j, 1.03 + 0.08j, 1 + 0.32j, 0.9 + 0.32j], 0.02), 36), ENAMEL
        ),
        Part(rivets, BRASS),
    ]


def pool(radius: float, rings: float = 3) -> Mesh:
    """Rippling from its middle."""
    out = np.linspace(1, 0, 26)
    return lathe((radius * (out + 0.035j * np.cos(6.28 * rings * out))).tolist(), 28)


def fire(radius: float) -> Model:
    """A half ring of flames, each licking to one side."""
    turns, up = np.linspace(-1.7, 1.7, 11), np.linspace(0, 1, 9)
    places = radius * np.column_stack([0.9 * np.sin(turns), 0 * turns, np.cos(turns)])
    spine = np.column_stack([0.1 * up * np.sin(7 * up), up, 0 * up])
    tongue = tube(spine, 0.62 * (up + 0.05) ** 0.5 * (1 - up) ** 1.5 + 0.005)
    tongue = tongue.toned(0.8 * tongue.normals[:, 2] ** 3 - 0.95 * tongue.points[:, 1] - 0.02)
    ups = np.column_stack([0.22 * np.sin(5 * turns), 1 + 0 * turns, 0 * turns])
    return [Part(tongue.copies(places, radius * (0.8 + 0.3 * np.cos(7 * turns)), ups), HEAT)]


def cog(radius: float, teeth: int = 10) -> Model:
    """Facing the viewer, centred on the origin."""
    turns = np.exp(2j * np.pi * np.arange(teeth) / teeth)
    ups = np.column_stack([turns.real, turns.imag, 0 * turns.real])
    wheel = lathe(
        bevelled([0.85 - 0.1j, 0.85 + 0.1j, 0.6 + 0.1j, 0.58, 0.25, 0.22 + 0.14j, 0.14j], 0.03)
    )
    points = block((0.32, 0.24, 0.18), 0.03, 0.04).copies(0.8 * ups, 1, ups)
    return [Part(mesh.sized(radius), BRASS) for mesh in (wheel.turned(pitch=90), points)]


def marbling(points: Points) -> Field:
    """Threads of cream, drawn out along the flow."""
    across = 17 * points.real + 1.3 * np.sin(1.1 * points.imag + 3 * points.real)
    return np.asarray(
        fade(np.sin(across), 0.55, 1) * (0.24 + 0.2 * np.sin(0.8 * points.imag + 9 * points.real))
    )
