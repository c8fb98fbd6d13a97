"""What the worlds' buildings have in common. Each stands on the origin, facing the viewer."""

import numpy as np

from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail.sweets import CREAM, GOLD, TOFFEE, Sweet
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part
from game.artwork.sprites.worlds.models.solids import (
    ball,
    block,
    lathe,
    plaque,
    ring,
    smoothed,
    tube,
)

FLAME = Sweet(0xFF7A1C, 0xFFCB4A, 0xFFFCE0, 0)
LAMPLIGHT = Finish(FLAME, glow=1)


def arch(width: float, height: float) -> list[complex]:
    curve = width / 2 * np.exp(1j * np.linspace(0, np.pi, 9)) + 1j * (height - width / 2)
    return [-width / 2, width / 2, *curve.tolist()]


def archway(width: float, height: float, frame: Sweet, filling: Sweet | Finish) -> Model:
    pane = plaque(arch(width, height), 0.1, 0.004)
    line = [(corner.real, corner.imag, 0.05) for corner in np.roll(arch(width, height), -1)]
    return [
        Part(pane.toned(0.35 - 0.7 * pane.points[:, 1] / height), filling),
        Part(tube(line, 0.11 * width, 6), frame),
    ]


def window(width: float, frame: Sweet = CREAM) -> Model:
    height, bar = 1.4 * width, 0.08 * width
    return [
        *archway(width, height, frame, LAMPLIGHT),
        Part(block((bar, height, bar), bar / 4).at(0, 0, 0.05), TOFFEE),
        Part(block((width, bar, bar), bar / 4).at(0, height / 2, 0.05), TOFFEE),
        Part(block((1.45 * width, 2 * bar, 0.16), bar / 2).at(0, -bar), frame),
    ]


def doorway(width: float, height: float, frame: Sweet, door: Sweet) -> Model:
    """Planked, with a lit porthole."""
    return [
        *archway(
            width, height, frame, Finish(door, relief=lambda at: patterns.planks(2 * at) - 0.15)
        ),
        Part(ball(0.2 * width).sized((1, 1, 0.3)).at(0, 0.68 * height, 0.05).toned(0.2), LAMPLIGHT),
        Part(ring(0.21 * width, 0.04 * width).turned(pitch=90).at(0, 0.68 * height, 0.055), GOLD),
        Part(ball(0.07 * width, 8).at(0.27 * width, 0.36 * height, 0.06), GOLD),
    ]


def lantern(size: float) -> Model:
    """Hanging from the origin."""
    globe = lathe(smoothed([0.4 - 2j, 1.1 - 1.8j, 1.1 - 0.5j, 0.4 - 0.3j]), 32, 8, 0.1)
    cap = lathe([-0.45j, 0.75 - 0.45j, 0.5 - 0.1j, 0.15j], 10)
    return [
        Part(globe.toned(0.85 * np.abs(globe.normals[:, 2]) - 0.38).sized(size), LAMPLIGHT),
        Part(cap.sized(size), TOFFEE),
        Part(cap.sized(0.75 * size).turned(roll=180).at(0, -2.25 * size), TOFFEE),
    ]


def roof(width: float, height: float, length: float, sweet: Sweet) -> Model:
    """Shingled, with its gable to the viewer."""
    slope, degrees = abs(complex(width / 2, height)), np.degrees(np.arctan2(width / 2, height))
    side = plaque(
        [x * length / 2 - 1j * y * slope for x, y in ((-1, 0), (-1, 1), (1, 1), (1, 0))], 0.07
    )
    finish = Finish(sweet, relief=patterns.shingles)
    return [Part(side.turned(yaw, -float(degrees)).at(0, height), finish) for yaw in (-90, 90)]


def bricks(points: Points) -> Field:
    row = np.floor(points.imag / 0.09)
    column = points.real / 0.17 + row / 2
    x, y = column % 1 - 0.5, points.imag / 0.09 % 1 - 0.5
    joint = np.maximum(fade(np.abs(x), 0.4, 0.5), fade(np.abs(y), 0.3, 0.5))
    return np.asarray(
        0.06 * np.sin(12.9 * np.floor(column) + 7.3 * row) - 0.16 * y - 0.26 * joint + 0.06
    )
