"""The lane's shops and lamps, each standing on the origin with its front at about z = 0."""

import numpy as np

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.materials import NIGHT, TEAL
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CREAM,
    GOLD,
    GRAPE,
    LILAC,
    PINK,
    ROSE,
    Sweet,
)
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds.architecture import CONFETTI, around
from game.artwork.sprites.worlds.models.fittings import LAMPLIGHT
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, Place, placed
from game.artwork.sprites.worlds.models.solids import ball, bend, block, drum, lathe, ring, tube

STARLIGHT = Finish(Sweet(0xE86808, 0xFFD840, 0xFFFCD0), glow=0.7, mirror=0.7)
_GINGERBREAD = Sweet(0x8C3C20, 0xD88840, 0xFFD090, 0.1)


def sweet_shop(
    walls: Sweet | Finish = _GINGERBREAD, tiles: Sweet = PINK, awning: Sweet = sweets.RED
) -> Model:
    side = [part for z in (0.3, 0.8) for part in placed(parts.window(), (z, 0.45, 0))]
    return [
        *parts.gabled((1.3, 1.3, 1.1), walls, tiles),
        *placed(parts.shop_front(0.62, awning), (-0.2, 0, 0.02)),
        *placed(parts.door(TEAL, 0.26), (0.39, 0, 0)),
        *placed(parts.window(), (-0.22, 1.08, 0)),
        *placed(parts.window(), (0.22, 1.08, 0)),
        *placed(parts.porthole(0.1), (0, 1.7, 0.01)),
        *placed(side, (0.61, 0, 0), yaw=90),
        *placed(side, (-0.61, 0, -1.1), yaw=-90),
        Part(drum(0.11, 0.7).at(0.38, 1.6, -0.6), parts.striped(awning, 0.23)),
        *placed(parts.lollipop(awning), (0, 2.2, 0.1), 0.17),
    ]


def cupcake_shop() -> Model:
    case = lathe([0.58, 0.76 + 0.9j], 66, 22, 0.1)
    turn = np.linspace(0, 1, 60)
    coil = (0.62 * (1 - turn) ** 0.9) * np.exp(19j * turn)
    path = np.stack([coil.real, 1 + 0.92 * turn, coil.imag], axis=1)
    model = [
        Part(case, sweets.MINT),
        Part(tube(path, 0.24 - 0.11 * turn, 10), ROSE),
        Part(ball(0.16).at(0, 2.1), sweets.RED),
        *around(parts.door(GRAPE), 0.69, 0, 0),
        *around(parts.window(0.22, 0.32), 0.71, 0.3, -42, 42),
    ]
    outwards = np.stack([np.cos(19 * turn), 0.6 + 0 * turn, np.sin(19 * turn)], axis=1)
    places = path + outwards * (0.2 - 0.09 * turn)[:, None]
    beads = [Part(ball(0.04, 6).copies(places[i::7]), c) for i, c in enumerate(CONFETTI)]
    return placed([*model, *beads], (0, 0, -0.6))


def observatory() -> Model:
    dome = lathe((0.6 * np.exp(1j * np.linspace(0, np.pi / 2, 8))).tolist())
    model = [
        Part(lathe([0.6, 0.5 + 1.9j]), Finish(LILAC, (CREAM, patterns.slanted(0.75)))),
        Part(drum(0.68, 0.1).at(0, 1.85), GOLD),
        Part(dome.at(0, 1.95), Finish(NIGHT, (sweets.SKY, patterns.upright(0.47)))),
        Part(
            tube([(0, 2.1, 0.2), (-0.95, 2.75, 0.3)], (0.06, 0.15), 12),
            Finish(GOLD, glow=0.6, mirror=1),
        ),
        Part(tube([(-0.9, 2.72, 0.3), (-1.02, 2.8, 0.31)], 0.18, 12), PINK),
        Part(parts.star(0.22).at(0.05, 2.75), STARLIGHT),
        *around(parts.window(), 0.54, 1.3, -45, 0, 45),
        *around(parts.porthole(0.09), 0.56, 0.95, -25, 25),
        *around(parts.door(PINK), 0.6, 0, 0),
    ]
    return placed(model, (0, 0, -0.6))


def palace() -> Model:
    model = [
        Part(block((2.7, 0.8, 0.7)).at(0, 0, -0.4), ROSE),
        *placed(parts.window(0.4, 0.6, GOLD), (0, 0, 0.36)),
    ]
    for x, radius, height in (
        (-1.1, 0.24, 1),
        (-0.55, 0.2, 1.4),
        (0, 0.34, 1.8),
        (0.6, 0.2, 1.25),
        (1.1, 0.24, 0.9),
    ):
        tower = [
            Part(drum(1.15 * radius, height, sides=12), CREAM),
            *placed(parts.spire(1.55 * radius, 3.2 * radius, PINK if x else GRAPE), (0, height, 0)),
            *placed(parts.window(frame=GRAPE), (0, height - 0.45, 1.15 * radius), 0.75),
        ]
        model += placed(tower, (1.25 * x, 0, 0))
    return [*model, Part(parts.star(0.26).at(0, 3.1), STARLIGHT)]


def lamp_post() -> Model:
    """A candy cane one unit tall, whose lantern hangs at `LANTERN`."""
    hook = 0.11 + 0.9j + 0.11 * np.exp(1j * np.linspace(np.pi, 0.1, 9))
    path = [(0, 0, 0), (0, 0.85, 0), *((z.real, z.imag, 0) for z in hook)]
    hood = lathe([0, 0.085, 0.08 + 0.02j, 0.03 + 0.055j, 0.09j], 12)
    return [
        Part(tube(path, 0.024), parts.striped(sweets.RED, 0.12)),
        Part(lathe([0.075, 0.075 + 0.03j, 0.04 + 0.07j, 0.045 + 0.15j, 0.17j], 12), GRAPE),
        Part(hood.at(0.22, 0.82), GOLD),
        Part(ball(0.082).sized((1, 1.2, 1)).at(*LANTERN).toned(0.3), LAMPLIGHT),
        Part(ball(0.024, 8).at(0.22, 0.68), GOLD),
    ]


LANTERN = 0.22, 0.765, 0


def garland(start: Place, end: Place, count: int = 9) -> Model:
    path = bend(start, (np.add(start, end)) / 2 - (0, 0.55, 0), end, count + 2)
    bulbs = ball(0.042, 8).copies(path[1:-1]).at(0, -0.04).toned(0.3)
    return [Part(tube(path, 0.01, 4), GRAPE), Part(bulbs, LAMPLIGHT)]


def barrow() -> Model:
    """A cart heaped with fallen stars."""
    wheel = [
        Part(ring(0.24, 0.05).turned(pitch=90), parts.striped(PINK, 0.19)),
        Part(drum(0.2, 0.03).turned(pitch=90), CREAM),
        Part(ball(0.06).at(0, 0, 0.03), GOLD),
    ]
    stars = (-0.34, 0.72, 20), (0.33, 0.74, -25), (-0.12, 0.9, -8), (0.16, 0.95, 30), (0.02, 0.7, 5)
    return [
        Part(
            block((0.95, 0.4, 0.55), 0.04, -0.06).at(0, 0.22),
            Finish(BISCUIT, relief=patterns.waffle(0.13, 45)),
        ),
        Part(block((1.12, 0.06, 0.7), 0.03).at(0, 0.58), GRAPE),
        Part(parts.rod((0.4, 0.45, 0.2), (0.95, 0.62, 0.2), 0.03), parts.striped(PINK, 0.12)),
        Part(parts.rod((0.38, 0.3, 0.2), (0.44, 0, 0.2), 0.035), CREAM),
        *placed(wheel, (-0.16, 0.28, 0.36)),
        *(
            Part(
                parts.star(0.22).turned(14 * i - 28, 0, roll).at(1.15 * x, y, 0.1 * i - 0.15),
                STARLIGHT,
            )
            for i, (x, y, roll) in enumerate(stars)
        ),
    ]


def macaron_shop() -> Model:
    model: Model = []
    for i, (sweet, radius) in enumerate(((sweets.MINT, 0.68), (ROSE, 0.58), (sweets.SKY, 0.46))):
        shell = lathe(
            [0.9 + 0.16j, 1.02 + 0.2j, 0.97 + 0.26j, 1 + 0.33j, 0.85 + 0.48j, 0.5 + 0.56j, 0.58j]
        )
        macaron = [
            Part(shell, sweet),
            Part(shell.turned(pitch=180), sweet),
            Part(ring(0.8, 0.16), CREAM),
        ]
        model += placed(macaron, (0.04 * i, (0.36, 1.04, 1.6)[i], 0), radius, roll=4 * (i % 2) - 2)
    model += [
        *around(parts.door(GRAPE), 0.7, 0, 0),
        *around(parts.porthole(0.11), 0.58, 1.04, -35, 30),
        *around(parts.porthole(0.09), 0.48, 1.6, 5),
    ]
    return placed([*model, Part(parts.star(0.2).at(0.08, 2.02), STARLIGHT)], (0, 0, -0.6))
