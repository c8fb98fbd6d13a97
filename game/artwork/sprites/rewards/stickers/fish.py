"""The candy fish and their neighbours."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import costumes, patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import Mood, face
from game.artwork.sprites.rewards.materials import LICORICE, NIGHT, TEAL
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GRAPE,
    LEMON,
    LILAC,
    MINT,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
    Sweet,
)


def _fish(bench: Bench, sweet: Sweet, fins: Sweet, mood: Mood) -> None:
    for y, degrees in ((-0.2j, -50), (0.2j, 50)):
        bench.egg(y - 0.7, 0.17, 0.32, fins, degrees)
    bench.egg(-0.08 - 0.5j, 0.3, 0.2, fins, -20)
    bench.egg(0.1, 0.7, 0.55, sweet)
    bench.egg(-0.3 + 0.26j, 0.22, 0.12, fins, -34)
    face(bench, 0.3, 0.38, mood)


def bubbles(bench: Bench) -> None:
    _fish(bench.at(-0.02 + 0.26j, 1, -10), ORANGE, RED, "happy")
    for place, radius in ((0.72 - 0.42j, 0.13), (0.42 - 0.72j, 0.2), (0.04 - 0.74j, 0.09)):
        things.bubble(bench, place, radius)


def puffer(bench: Bench) -> None:
    for y, degrees in ((-0.18j, -52), (0.18j, 52)):
        bench.egg(y - 0.72, 0.15, 0.3, PINK, degrees)
    bench.cut([0.16 + corner for corner in shapes.corners(28, 0.78, 0.58)], TEAL, 0.03)
    belly = (CREAM, lambda points: fade(points.imag + 0.3 * points.real**2, 0.2, 0.24))
    bench.egg(0.16, 0.66, 0.66, MINT, coat=belly)
    bench.egg(-0.3 + 0.24j, 0.2, 0.12, PINK, -34)
    face(bench, 0.28 - 0.04j, 0.44, "wow")
    things.bubble(bench, -0.6 - 0.7j, 0.13)


def wobbles(bench: Bench) -> None:
    for x, sweet in ((-0.45, LILAC), (-0.15, SKY), (0.15, LILAC), (0.45, SKY)):
        bench.rod(
            [x * (1 + 0.06 * i) + 0.07 * np.sin(1.1 * i) + 0.1j * i + 0.1j for i in range(9)],
            0.075,
            sweet,
        )
    bench.solid(forms.arch(bench.points - 0.15j, 0.7, 0.95), PINK)
    trimmings.billows(bench, [(0.2 * i + 0.17j, 0.13) for i in range(-3, 4)], ROSE)
    face(bench, -0.28j, 0.42, "laugh")
    trimmings.star(bench, 0.48 - 0.7j, 0.2)


def captain_fin(bench: Bench) -> None:
    _fish(bench.at(0.22j, 1), SKY, NIGHT, "happy")
    bench.line(0x2E1044, [0.1 - 0.2j, 0.76 + 0.34j], 0.022)
    bench.egg(0.49 + 0.17j, 0.14, 0.14, LICORICE)
    costumes.pirate_hat(bench.at(0.2 - 0.26j, 0.62, 8))
    trimmings.billows(bench, [(0.24 * i + 0.82j, 0.13) for i in range(-3, 4)], TEAL)


def lantern(bench: Bench) -> None:
    bench.rod(forms.bend(0.1 - 0.1j, 0.2 - 1.15j, 0.68 - 0.7j), 0.04, GRAPE)
    _fish(bench.at(-0.02 + 0.34j, 1), GRAPE, TEAL, "wink")
    bench.cut([0.68 - 0.56j + corner for corner in shapes.corners(16, 0.3, 0.2)], ORANGE, 0.02)
    bench.ball(0.68 - 0.56j, 0.19, LEMON)
    things.bubble(bench, -0.4 - 0.56j, 0.12)


def pearl_queen(bench: Bench) -> None:
    for degrees in (-72, 72, -48, 48, -24, 24, 0):
        bench.egg(0.3j + shapes.bearing(degrees, 0.52), 0.21, 0.48, LILAC, degrees)
    _fish(bench.at(0.12j, 0.78), PINK, MINT, "laugh")
    costumes.crown(bench.at(0.16 - 0.3j, 0.34, 8))
    bench.egg(0.72j, 0.8, 0.2, GRAPE, relief=patterns.planks)
    for i in range(-3, 4):
        bench.ball(0.2 * i + 0.62j - 0.008j * i * i, 0.1, SUGAR)


STICKERS = (bubbles, puffer, wobbles, captain_fin, lantern, pearl_queen)
