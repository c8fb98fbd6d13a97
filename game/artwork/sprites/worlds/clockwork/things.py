"""Gears, dials and hourglasses. Whatever is round faces the viewer and is one unit in radius."""

import numpy as np

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import RED, SUGAR, Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, placed
from game.artwork.sprites.worlds.models.solids import (
    ball,
    bevelled,
    block,
    drum,
    lathe,
    plaque,
    ring,
    smoothed,
)

BRASS = Finish(Sweet(0xC85C08, 0xFFBC20, 0xFFF8B0), glow=0.12, mirror=0.8)
ENAMEL = Sweet(0x102070, 0x2850C8, 0x90C8FF)
_GLASS = Finish(Sweet(0x3878D0, 0x98D8FF, 0xFFFFFF, 1), glow=0.3, mirror=1)
_FACE = Finish(Sweet(0xFFB860, 0xFFF0C8, 0xFFFFFF, 0.1), glow=0.6)


def _dialled(mesh: Mesh, count: int, radius: float) -> Mesh:
    """Copies round a circle, each pointing outwards."""
    turn = np.arange(count) * 2 * np.pi / count
    outwards = np.stack([np.sin(turn), np.cos(turn), 0 * turn], axis=1)
    return mesh.copies(radius * outwards, 1, outwards)


def _teeth(count: int) -> Mesh:
    return _dialled(block((3.2 / count, 0.26, 0.18), 0.035, 0.4 / count), count, 0.74)


def gear(finish: Sweet | Finish, teeth: int = 12, spokes: int = 5) -> Model:
    rim = lathe(
        bevelled([0.6 - 0.1j, 0.82 - 0.1j, 0.82 + 0.12j, 0.6 + 0.12j, 0.6 - 0.1j], 0.04), 32
    )
    return [
        Part(rim.turned(pitch=90), finish),
        Part(_teeth(teeth), finish),
        Part(_dialled(block((0.15, 0.55, 0.12), 0.04), spokes, 0.1), finish),
        Part(drum(0.25, 0.13, 0.04).turned(pitch=90), finish),
        Part(ball(0.14, 10).at(0, 0, 0.13), RED),
    ]


def peppermint(sweet: Sweet) -> Model:
    """A gear that is a swirled mint."""
    disc = ball(0.82, 30).sized((1, 0.25, 1)).turned(pitch=90)
    disc = disc._replace(along=(disc.points[:, 0] + 1j * disc.points[:, 1]).astype(np.complex64))
    return [
        Part(disc, Finish(SUGAR, (sweet, patterns.spokes(6, 0.7)))),
        Part(_teeth(12), sweet),
        Part(ball(0.15, 10).at(0, 0, 0.17), BRASS),
    ]


def dial() -> Model:
    face = lathe([0.9, 0.7 + 0.02j, 0.4 + 0.03j, 0.03j], 36).turned(pitch=90)
    model = [
        Part(face.toned(0.3 - 0.55 * np.hypot(*face.points[:, :2].T) ** 2), _FACE),
        Part(ring(0.97, 0.09, 40).turned(pitch=90), parts.striped(RED, 0.41)),
        Part(ring(0.87, 0.035, 40).turned(pitch=90).at(0, 0, 0.05), BRASS),
        Part(_dialled(ball(0.045, 8), 12, 0.72).at(0, 0, 0.04), ENAMEL),
        Part(_dialled(ball(0.075, 10), 4, 0.72).at(0, 0, 0.04), sweets.PINK),
        Part(ball(0.08).at(0, 0, 0.14), BRASS),
    ]
    for length, roll in ((0.46, -50), (0.68, 32)):
        hand = plaque([-0.14j, 0.075 + 0.45j * length, 1j * length, -0.075 + 0.45j * length], 0.04)
        model.append(Part(hand.turned(roll=roll).at(0, 0, 0.1), ENAMEL))
    return model


def hourglass(sugar: Sweet) -> Model:
    """Two units tall."""
    half = smoothed([0.36 + 0.14j, 0.52 + 0.35j, 0.42 + 0.7j, 0.06 + 0.93j, 0.06 + 1j])
    bulb = np.array([*half, *(z.conjugate() + 2j for z in reversed(half[:-1]))])
    sand = Finish(sugar, (SUGAR, lambda z: 0.4 * patterns.dots(0.07)(z)), glow=0.35)
    waist = len(half)
    posts = [(0.58 * np.sin(turn), 0.1, 0.58 * np.cos(turn)) for turn in (-1.25, 1.25, 3.1)]
    return [
        Part(lathe(bulb.tolist()), _GLASS),
        Part(lathe((bulb[:6] + 0.012).tolist()), sand),
        Part(lathe((bulb[waist - 1 : waist + 6] + 0.012).tolist()), sand),
        Part(lathe([0.42 + 0.38j, 0.2 + 0.56j, 0.68j]).sized((1, 1, 0.3)).at(0, 0, 0.42), sand),
        Part(parts.rod((0, 0.6, 0.44), (0, 1.05, 0.1), 0.018), sand),
        Part(drum(0.68, 0.14, 0.05).copies([(0, 0, 0), (0, 1.86, 0)]), BRASS),
        Part(parts.rod((0, 0, 0), (0, 1.8, 0), 0.05).copies(posts), parts.striped(RED, 0.31)),
    ]


def alarm_clock(sweet: Sweet) -> Model:
    bell = lathe((0.4 * np.exp(1j * np.linspace(0, np.pi / 2, 6))).tolist(), 16).at(0, 1.1)
    model = [*dial(), Part(drum(1.08, 0.5, 0.1).turned(pitch=90).at(0, 0, -0.53), sweet)]
    for side in (-1, 1):
        model += [
            Part(bell.turned(roll=34 * side).at(0, 0, -0.25), BRASS),
            Part(ball(0.17).at(0.68 * side, -1, -0.1), BRASS),
        ]
    return placed(model, (0, 1.15, 0))


def key() -> Model:
    """For winding, about one unit tall."""
    bows = ring(0.2, 0.07, 16).turned(pitch=90).copies([(-0.24, 0.85, 0), (0.24, 0.85, 0)])
    return [Part(bows, BRASS), Part(parts.rod((0, 0, 0), (0, 0.85, 0), 0.07), BRASS)]
