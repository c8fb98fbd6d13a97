"""Mountains, honeycomb, hives and flowers."""

from collections.abc import Sequence

import numpy as np

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import BISCUIT, GOLD, Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, placed, skin
from game.artwork.sprites.worlds.models.solids import ball, bend, drum, lathe, ring, smoothed, tube

HONEY = Finish(Sweet(0xC04800, 0xFF9C08, 0xFFE860, 0.85), glow=0.25, mirror=0.6)
WAX = Sweet(0xC86C20, 0xFFC858, 0xFFF4C0, 0.3)
PINE = Sweet(0x185050, 0x40985C, 0xD8F080, 0.3)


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


def cell(length: float, is_full: bool) -> Model:
    """Of honeycomb, one unit in radius, with its mouth at the origin and facing up."""
    wall = _hexagonal(
        [1 - 1j * length, 1 - 0.12j, 0.99 - 0.05j, 0.92, 0.82, 0.76 - 0.06j, 0.72 - 0.7j, -0.7j]
    )
    pool = lathe([0.8 - 0.22j, 0.6 - 0.08j, 0.3 - 0.02j, 0j], 12)
    return [Part(wall, WAX), Part(pool if is_full else pool.at(0, -0.45).toned(-0.45), HONEY)]


def cliff(columns: Sequence[int], size: float, seed: int) -> Model:
    """A wall of cells, so many to each column, with its left foot at the origin."""
    random, model = np.random.default_rng(seed), []
    for i, count in enumerate(columns):
        for row in range(count):
            place = 1.5 * i, 1.732 * (row + 0.5 * (i % 2)), random.uniform(0, 0.7) - 0.25 * row
            one = placed(cell(3.5, random.random() < 0.68), (0, 0, 0), yaw=30)
            model += placed(one, place, pitch=90)
            if random.random() < 0.2 and row:
                run = parts.drop(0.2, random.uniform(0.6, 1.4))
                model.append(Part(run.at(place[0], place[1] - 0.6, place[2] + 0.3), HONEY))
    return placed(model, (0, 0.5 * size, 0), size)


def fall(width: float, height: float) -> Model:
    """Honey that rolls over a lip above the origin, narrows, and spreads again."""
    path = bend((0, height, -0.7), (0, height + 0.35, 0.5), (0, -0.3, 0.35), 26)
    down, across = np.linspace(1, 0, 26)[:, None], np.linspace(-1, 1, 25)
    x, y, z = path[::-1].T[..., None]
    half = width * (0.62 - 1.05 * down + 1.05 * down**2)
    folds = 0.022 * np.sin(7 * across + 5 * down) + 0.014 * np.sin(17 * down + 5 * across**2)
    sheet = np.broadcast_arrays(
        x + half * across + 0.04 * np.sin(6 * down), y, z + 0.16 * np.sqrt(1 - across**2) + folds
    )
    return [Part(skin(np.stack(sheet, axis=-1)).toned(0.12), HONEY._replace(glow=0.4))]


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
    points = [(0.14 * np.sin(t), 1.2, 0.14 * np.cos(t)) for t in np.arange(6) * np.pi / 3]
    model = [
        *hive(),
        Part(lathe([0.11 + 1j, 0.15 + 1.17j]), sweets.BERRY),
        Part(ball(0.035, 8).copies(points), GOLD),
        *parts.around(parts.porthole(0.055), 0.49, 0.55, -35, 0, 35),
    ]
    for x, height in ((-0.6, 0.55), (0.6, 0.7)):
        tower = [
            Part(drum(0.13, height), sweets.CREAM),
            *placed(parts.spire(0.2, 0.4, sweets.BERRY), (0, height, 0)),
            *placed(parts.window(), (0, height - 0.25, 0.13), 0.45),
        ]
        model += placed(tower, (x, 0, 0.1))
    return model


def pot() -> Model:
    """Brimming, with its dipper."""
    turn = np.linspace(-2, 2, 12)
    rim = np.stack([0.43 * np.sin(turn), 0.8 + 0 * turn, 0.43 * np.cos(turn)], axis=1)
    dipper = [
        Part(parts.rod((0, 0, 0), (0, 0.8, 0), 0.035), BISCUIT),
        Part(
            ring(0.09, 0.04, 14).copies([(0, y, 0) for y in (0.62, 0.7, 0.78)], (0.9, 1.15, 0.9)),
            HONEY,
        ),
    ]
    return [
        Part(
            lathe(smoothed([0.3, 0.58 + 0.2j, 0.5 + 0.55j, 0.3 + 0.7j, 0.42 + 0.8j])),
            Finish(sweets.SKY, (sweets.CREAM, patterns.dots(0.24))),
        ),
        Part(ball(0.43).sized((1, 0.22, 1)).at(0, 0.8), HONEY),
        *parts.dripping(rim, 0.07, HONEY),
        *placed(dipper, (0, 0.7, 0), roll=-28),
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
