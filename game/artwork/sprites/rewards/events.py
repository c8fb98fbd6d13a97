"""The emblems of the weekly events, and the race's trophies."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell
from game.artwork.sprites.rewards import costumes, patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.rewards.materials import GUMMY, NIGHT, TEAL
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    CHOCOLATE,
    CREAM,
    GOLD,
    GRAPE,
    LEAF,
    LEMON,
    MINT,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
    Sweet,
)


def trophy(bench: Bench, metal: Sweet, jewel: Sweet) -> None:
    things.cup(bench.at(-0.02j, 0.98), metal)
    trimmings.star(bench, -0.24j, 0.27, jewel)
    bench.sparkle(-0.46 - 0.66j, 0.19)


def _medallion(bench: Bench, sweet: Sweet) -> None:
    points = bench.points + 0.02j
    bench.solid(np.abs(points) - 0.84 - 0.025 * np.cos(16 * np.angle(points)), GOLD, 0.1)
    rays = 0.14 * patterns.spokes(10)(points) + 0.35 * bell(np.abs(points), 0.5) - 0.2
    bench.solid(shapes.circle(points, 0.72), sweet, 0.04, relief=rays)


def rush(bench: Bench) -> None:
    _medallion(bench, PINK)
    for start in (-0.6 + 0.1j, -0.5 + 0.42j, -0.2 + 0.58j):
        bench.line(0xFFFFFF, [start, start + 0.36 - 0.24j], 0.035)
    things.lollipop(bench, -0.32 - 0.36j, 0.24, SKY)
    trimmings.gumdrop(bench, 0.42 + 0.56j, 0.22, LEAF)
    trimmings.heart(bench.at(0.18 - 0.1j, 1, 16), 0, 0.54, SUGAR)
    trimmings.heart(bench.at(0.18 - 0.1j, 1, 16), 0, 0.47, RED)
    face(bench.at(0.18 - 0.12j, 1, 16), 0, 0.26, "laugh")


def specialist(bench: Bench) -> None:
    _medallion(bench, GRAPE)
    bench.egg(-0.38 - 0.28j, 0.28, 0.28, SKY, -20, coat=(SUGAR, patterns.level(0.17)))
    things.rainbow_ball(bench.at(0.26 - 0.24j, 0.4))
    things.wrapped(bench.at(-0.04 + 0.32j, 0.58, -12), ORANGE, LEMON)
    bench.sparkle(0.58 - 0.56j, 0.22)


def bash(bench: Bench) -> None:
    _medallion(bench, TEAL)
    bench.cut([corner - 0.16 + 0.06j for corner in shapes.corners(16, 0.5, 0.28)], LEMON, 0.02)
    for place, degrees in ((-0.38 + 0.36j, -20), (0.1 + 0.46j, 16)):
        bench.slab(place, 0.21, 0.21, CHOCOLATE, degrees=degrees, relief=patterns.blocks(0.21))
    mallet = bench.at(-0.06 - 0.24j, 0.7, -66)
    mallet.cane([0, 1.1j], 0.1)
    mallet.slab(0, 0.48, 0.3, PINK, 0.2)
    for x in (-0.46, 0.46):
        mallet.slab(x, 0.11, 0.35, CREAM, 0.11)


def sprint(bench: Bench) -> None:
    _medallion(bench, SKY)
    for offset, sweet in ((-0.13 - 0.13j, PINK), (0, LEMON), (0.13 + 0.13j, MINT)):
        bench.rod(
            forms.bend(offset + 0.1 - 0.1j, offset - 0.3, 0.6 * offset - 0.52 + 0.44j), 0.085, sweet
        )
    trimmings.star(bench, 0.22 - 0.18j, 0.54)
    face(bench, 0.22 - 0.16j, 0.25, "wink")


def quiet(bench: Bench) -> None:
    _medallion(bench, NIGHT)
    for place, degrees in ((-0.44 - 0.38j, -32), (0.16 - 0.5j, 14)):
        bench.egg(place, 0.14, 0.3, GUMMY, degrees)
        bench.egg(place, 0.06, 0.19, ROSE, degrees)
    bench.egg(-0.08 + 0.06j, 0.47, 0.41, GUMMY)
    face(bench, -0.08 + 0.08j, 0.32, "sleepy")
    costumes.nightcap(bench.at(-0.1 - 0.27j, 0.3, -8), PINK)
    for place in (-0.28 + 0.56j, 0.26 + 0.56j):
        things.cloud(bench, place, 0.38)
    things.dreams(bench, 0.5 + 0.04j, SUGAR)
