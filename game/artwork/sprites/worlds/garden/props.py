"""The fountain, the topiary and the parterre."""

import numpy as np
from PIL import Image

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail.sweets import CREAM, GOLD, GRAPE, ORANGE, PINK, ROSE, SUGAR, Sweet
from game.artwork.sprites.worlds.garden import plants
from game.artwork.sprites.worlds.garden.plants import BOX, GILT, MORNING, WRAPPERS
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import (
    ball,
    bend,
    bevelled,
    block,
    lathe,
    ring,
    smoothed,
    tube,
)

_WATER = Finish(Sweet(0x28A0E0, 0x78E4FC, 0xFFFFFF, 1), glow=0.3, mirror=0.8)
_CLIPPED = Finish(
    BOX,
    relief=lambda p: (
        0.08
        * np.sin(61 * p.real + 3 * np.sin(47 * p.imag))
        * np.sin(53 * p.imag + 2 * np.sin(37 * p.real))
    ),
)


def fountain() -> Image.Image:
    basin = lathe(bevelled([1, 1.02 + 0.22j, 0.9 + 0.22j, 0.9 + 0.1j], 0.04), 72, 12, 0.06)
    stem = lathe(
        smoothed([0.3, 0.1 + 0.3j, 0.2 + 0.5j, 0.06 + 0.8j, 0.12 + 1.05j, 0.03 + 1.5j]), 16
    )
    model = [
        Part(basin, ROSE),
        Part(ring(0.97, 0.04, 40).at(0, 0.23), SUGAR),
        Part(_ripples(0.92).at(0, 0.17), _WATER),
        Part(stem, CREAM),
        *placed(_bowl(0.55, 0.55, 10), (0, 0.72, 0)),
        *placed(_bowl(0.3, 0.46, 7), (0, 1.2, 0)),
        *placed(plants.bonbon(PINK), (0, 1.6, 0), 0.17, roll=12),
    ]
    return render(model, Camera((380, 400), 2.3, 0.8, 16), MORNING, shadow=0.4)


def _ripples(radius: float) -> Mesh:
    out = np.linspace(1, 0, 22)
    return lathe((radius * (out + 0.012j * np.cos(26 * out))).tolist(), 28)


def _bowl(radius: float, drop: float, jets: int) -> Model:
    """Spilling all round."""
    shell = lathe([radius * z for z in smoothed([0.15 - 0.4j, 0.85 - 0.35j, 1])], 48, 12, 0.12)
    jet = tube(
        bend((0, 0.02, 0.8 * radius), (0, 0.16, radius + 0.2), (0, -drop, radius + 0.22)),
        np.linspace(0.03, 0.016, 9),
        6,
    )
    foam = ball(1, 6).copies(
        [
            (x, -drop + y, radius + 0.22)
            for x, y in ((-0.04, 0.01), (0.04, 0.01), (0, 0.04), (0.07, 0.1))
        ],
        [0.04, 0.04, 0.035, 0.016],
    )
    spill = [Part(jet.toned(0.15), _WATER), Part(foam, SUGAR)]
    return [
        Part(shell, ROSE),
        Part(ring(radius, 0.025), GILT),
        Part(_ripples(radius), _WATER),
        *(part for i in range(jets) for part in placed(spill, (0, 0, 0), yaw=18 + 360 * i / jets)),
    ]


def topiary() -> Image.Image:
    return render(
        plants.topiary(np.random.default_rng(1)),
        Camera((152, 320), 1.14, 0.93, 10),
        MORNING,
        shadow=0.4,
    )


def parterre() -> Image.Image:
    """Beds edged with box, on both sides of the avenue."""
    random = np.random.default_rng(3)
    cone = lathe(smoothed([0.1j, 0.24 + 0.12j, 0.14 + 0.5j, 0.9j]), 12)
    model: Model = []
    for row, z in enumerate((0, -2.2, -4.4)):
        for x in (-5.7, -3.7, -1.7, 1.7, 3.7, 5.7, -7.7, 7.7)[: 6 + 2 * bool(row)]:
            sweet = WRAPPERS[(2 * row + int(abs(x) / 2)) % 6]
            blooms = [
                (x + a + random.normal(0, 0.03), 0.26, z + b)
                for a in (-0.45, 0, 0.45)
                for b in (-0.3, 0.35)
            ]
            model += [
                Part(
                    block((1.7, 0.2, 0.2), 0.05).copies([(x, 0, z - 0.75), (x, 0, z + 0.75)]),
                    _CLIPPED,
                ),
                Part(
                    block((0.2, 0.2, 1.5), 0.05).copies([(x - 0.75, 0, z), (x + 0.75, 0, z)]),
                    _CLIPPED,
                ),
                Part(block((1.4, 0.12, 1.4)).at(x, 0, z).toned(-0.1), sweet),
                Part(cone.at(x - np.sign(x) * 0.8, 0, z + 0.8), _CLIPPED),
                *plants.bed(random, blooms, 0.115, [sweet]),
            ]
    return render(
        model, Camera((1020, 187), 14.6, 0.8, 14, 12), MORNING._replace(haziness=0.09), shadow=0.35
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
