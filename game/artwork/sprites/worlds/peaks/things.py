"""Mountains, honeycomb, hives and flowers."""

from collections.abc import Sequence

import numpy as np

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import BISCUIT, GOLD, Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, placed, skin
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

HONEY = Finish(Sweet(0xC04800, 0xFF9C08, 0xFFE860, 0.85), glow=0.25, mirror=0.6)
WAX = Sweet(0xD87820, 0xFFD468, 0xFFF4C0, 0.3)
PINE = Sweet(0x185050, 0x40985C, 0xD8F080, 0.3)
_CAPPING = Sweet(0xD88830, 0xFFD880, 0xFFF8D8, 0.3)


def _hexagonal(profile: Sequence[complex]) -> Mesh:
    """Like `lathe`, with six sides and a corner to the front."""
    turn = (np.arange(-3, 4)[:, None] * np.pi / 3 + (-0.06, -0.03, 0.03, 0.06)).ravel()[2:-1]
    outline = np.array(profile)[:, None]
    return skin(
        np.stack(
            np.broadcast_arrays(
                outline.real * np.sin(turn), outline.imag, outline.real * np.cos(turn)
            ),
            -1,
        )
    )


def cell(length: float, luck: float) -> Model:
    """Of honeycomb, one unit in radius, with its mouth at the origin. Most are full or capped."""
    wall = _hexagonal(
        [
            1 - 1j * length,
            1 - 0.08j,
            0.99 - 0.02j,
            0.95,
            0.9 - 0.02j,
            0.88 - 0.08j,
            0.85 - 0.8j,
            -0.8j,
        ]
    )
    top = _hexagonal([0.9 - 0.12j, 0.8 - 0.04j, 0.66 - 0.02j, 0.3 - 0.015j, -0.01j])
    depth = np.hypot(top.points[:, 0], top.points[:, 2]) ** 2
    if luck < 0.14:
        return [Part(wall, WAX), Part(top.at(0, 0.06), _CAPPING)]
    honey = top.toned(0.5 * depth + 0.2 * top.points[:, 2] - 0.3)
    return [Part(wall, WAX), Part(honey.at(0, -0.4 * (luck > 0.65)), HONEY)]


def cliff(columns: Sequence[int], size: float, seed: int) -> Model:
    """A wall of cells, so many to each column, with its left foot at the origin."""
    random, model = np.random.default_rng(seed), []
    for i, count in enumerate(columns):
        for row in range(count):
            place = 1.5 * i, 1.732 * (row + 0.5 * (i % 2)), random.uniform(0, 0.7) - 0.25 * row
            one = placed(cell(3.5, random.random()), (0, 0, 0), yaw=30)
            model += placed(one, place, pitch=90)
            if random.random() < 0.2 and row:
                run = parts.drop(0.2, random.uniform(0.6, 1.4))
                model.append(Part(run.at(place[0], place[1] - 0.6, place[2] + 0.3), HONEY))
    return placed(model, (0, 0.5 * size, 0), size)


def hive() -> Model:
    """A skep, about one unit tall."""
    radii = 0.46, 0.5, 0.48, 0.42, 0.31, 0.16
    return [
        *(
            Part(ring(radius - 0.06, 0.1).at(0, 0.09 + 0.16 * i), WAX if i % 2 else GOLD)
            for i, radius in enumerate(radii)
        ),
        Part(ball(0.13).at(0, 0.98), GOLD),
        Part(ball(0.13).sized((1, 1.2, 0.4)).at(0, 0.22, 0.52), sweets.CHOCOLATE),
        Part(ring(0.14, 0.03).turned(pitch=90).sized((1, 1.2, 1)).at(0, 0.22, 0.55), BISCUIT),
    ]


def palace() -> Model:
    radii, turn = (0.47, 0.5, 0.48, 0.42, 0.32, 0.18), np.arange(7) * 2 * np.pi / 7
    points = np.stack([0.14 * np.sin(turn), 1.03 + 0 * turn, 0.14 * np.cos(turn)], axis=1)
    model = [
        *(
            Part(ring(r - 0.06, 0.1).at(0, 0.09 + 0.16 * i), WAX if i % 2 else GOLD)
            for i, r in enumerate(radii)
        ),
        Part(ball(0.13).at(0, 1.02), sweets.RED),
        Part(ring(0.14, 0.035).at(0, 1.01), GOLD),
        Part(
            lathe([0.055, 0.012 + 0.15j, 0.03 + 0.18j, 0.21j], 6).copies(
                points, 1, points * (2, 1, 2)
            ),
            GOLD,
        ),
        *placed(parts.window(0.26, 0.38, sweets.BERRY), (0, 0.03, 0.54)),
        *parts.around(parts.porthole(0.06, sweets.BERRY), 0.48, 0.57, -38, 0, 38),
    ]
    for x, height in ((-0.6, 0.5), (0.6, 0.62)):
        tower = [
            Part(drum(0.13, height), sweets.CREAM),
            *placed(parts.spire(0.2, 0.4, sweets.BERRY), (0, height, 0)),
            *placed(parts.window(frame=sweets.BERRY), (0, height - 0.25, 0.13), 0.45),
        ]
        model += placed(tower, (x, 0, 0.1))
    return model


def pot() -> Model:
    """Open and running over, with its dipper in it."""
    turn = np.linspace(-1.6, 1.6, 9)
    spill = np.stack([0.46 * np.sin(turn), 0.79 + 0 * turn, 0.46 * np.cos(turn)], axis=1)
    grooves = ring(0.08, 0.04, 14).copies([(0, y, 0) for y in (0, 0.08, 0.16)], (0.9, 1.15, 0.9))
    dipper = [Part(parts.rod((0, 0, 0), (0, 0.75, 0), 0.04), BISCUIT), Part(grooves, HONEY)]
    return [
        Part(
            lathe(smoothed([0.3, 0.58 + 0.2j, 0.5 + 0.55j, 0.3 + 0.7j, 0.4 + 0.78j])),
            Finish(sweets.SKY, (sweets.CREAM, patterns.dots(0.24))),
        ),
        Part(ball(0.47).sized((1, 0.16, 1)).at(0, 0.79).toned(-0.12), HONEY),
        *parts.dripping(spill, 0.065, HONEY),
        *placed(dipper, (0, 0.8, 0.05), 0.9, roll=-38),
    ]


def daisy(petals: Sweet, height: float) -> Model:
    """Its head is one unit in radius."""
    petal = ball(1, 8).sized((0.4, 0.2, 0.1)).at(0.6)
    head = [
        *(Part(petal.turned(roll=40 * i), petals) for i in range(9)),
        Part(ball(0.3, 10).at(0, 0, 0.04), GOLD),
    ]
    stem = tube(bend((0, 0, 0), (-0.5, height / 2, 0), (0, height, -0.2), 5), 0.09, 5)
    return [Part(stem, PINE), *placed(head, (0, height, 0), pitch=-25)]


def pancakes(count: int) -> Model:
    """A butte one unit in radius, under a pat of butter."""
    cake = lathe(smoothed([0, 0.9, 1.06 + 0.13j, 0.9 + 0.27j, 0.27j]), 28)
    places = [(0.07 * np.sin(2.2 * i), 0.25 * i, 0) for i in range(count)]
    top, turn = 0.25 * count, np.linspace(-1.5, 1.5, 9)
    rim = np.stack([0.76 * np.sin(turn), top - 0.04 + 0 * turn, 0.8 * np.cos(turn)], axis=1)
    browned = cake.toned(0.2 - 3 * np.abs(cake.points[:, 1] - 0.135))
    return [
        Part(browned.copies(places, np.linspace(1.1, 0.76, count)), BISCUIT),
        Part(ball(0.78, 20).sized((1, 0.12, 1)).at(0, top - 0.04), HONEY),
        *parts.dripping(rim, 0.11, HONEY),
        Part(block((0.45, 0.24, 0.45), 0.05).turned(30).at(0, top), sweets.LEMON),
    ]
