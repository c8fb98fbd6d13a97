"""The fountain, the topiary and a butterfly."""

import numpy as np
from PIL import Image

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail.sweets import CREAM, GOLD, GRAPE, ORANGE, PINK, SUGAR, Sweet
from game.artwork.sprites.worlds.garden import plants
from game.artwork.sprites.worlds.garden.plants import GILT, MORNING
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import (
    ball,
    bend,
    bevelled,
    lathe,
    ring,
    smoothed,
    tube,
)

_SODA = Finish(Sweet(0x30A0E0, 0x88E4FC, 0xFFFFFF, 1), glow=0.3, mirror=0.8)


def fountain() -> Image.Image:
    basin = lathe(bevelled([1, 1.02 + 0.22j, 0.9 + 0.22j, 0.9 + 0.1j], 0.04), 72, 12, 0.06)
    stem = lathe(
        smoothed([0.3, 0.1 + 0.3j, 0.2 + 0.5j, 0.06 + 0.8j, 0.12 + 1.05j, 0.03 + 1.5j]), 16
    )
    model = [
        Part(basin, CREAM),
        Part(ring(0.97, 0.04, 40).at(0, 0.23), GILT),
        Part(_ripples(0.92).at(0, 0.17), _SODA),
        Part(stem, GILT),
        *placed(_bowl(0.55, 0.55, 5), (0, 0.72, 0)),
        *placed(_bowl(0.3, 0.46, 3), (0, 1.2, 0)),
        *placed(plants.bonbon(GOLD), (0, 1.6, 0), 0.17, roll=12),
    ]
    return render(model, Camera((342, 360), 2.3, 0.8, 16), MORNING, shadow=0.4)


def _ripples(radius: float) -> Mesh:
    out = np.linspace(1, 0, 22)
    return lathe((radius * (out + 0.012j * np.cos(26 * out))).tolist(), 28)


def _bowl(radius: float, drop: float, jets: int) -> Model:
    """Spilling all round."""
    shell = lathe([radius * z for z in smoothed([0.15 - 0.4j, 0.85 - 0.35j, 1])], 48, 12, 0.12)
    line = bend((0, 0.02, 0.8 * radius), (0, 0.1, radius + 0.16), (0, -drop, radius + 0.18))
    stream = tube(line, np.linspace(0.03, 0.02, 9), 8).sized((1.8, 1, 1))
    places = [
        (x, y - drop, radius + 0.2)
        for x, y in ((-0.06, 0.01), (0.06, 0.01), (0, 0.04), (0.1, 0.12))
    ]
    spill = [
        Part(stream, Finish(SUGAR, glow=0.4)),
        Part(ball(1, 8).copies(places, [0.05, 0.05, 0.045, 0.02]), SUGAR),
    ]
    return [
        Part(shell, PINK),
        Part(ring(radius, 0.025), GILT),
        Part(_ripples(radius), _SODA),
        *(part for i in range(jets) for part in placed(spill, (0, 0, 0), yaw=40 + 360 * i / jets)),
    ]


def topiary() -> Image.Image:
    return render(
        plants.topiary(np.random.default_rng(1)),
        Camera((152, 320), 1.14, 0.93, 10),
        MORNING,
        shadow=0.4,
    )


def butterfly() -> Image.Image:
    wings = [
        Part(
            ball(1).sized(size).at(0, size[1]).turned(roll=side * roll),
            Finish(sweet, (SUGAR, patterns.dots(0.9))),
        )
        for size, roll, sweet in (((0.34, 0.5, 0.08), 48, GOLD), ((0.25, 0.34, 0.06), 135, ORANGE))
        for side in (-1, 1)
    ]
    body = Part(ball(1).sized((0.08, 0.36, 0.14)), GRAPE)
    return render(
        placed([*wings, body], (0, 0, 0), 1, 25, 0, -25),
        Camera((56, 56), 2.2, 0.55),
        MORNING,
        shadow=0,
    )
