"""Gears, dials and hourglasses. Whatever is round faces the viewer and is one unit in radius."""

import numpy as np

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.materials import LICORICE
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
_FACE = Finish(Sweet(0xFFB860, 0xFFF0C8, 0xFFFFFF, 0.1), glow=0.22)
GINGERBREAD = Sweet(0x8C3818, 0xD88438, 0xFFD090, 0.1)


def _dialled(mesh: Mesh, count: int, radius: float) -> Mesh:
    """Copies round a circle, each pointing outwards."""
    turn = np.arange(count) * 2 * np.pi / count
    outwards = np.stack([np.sin(turn), np.cos(turn), 0 * turn], axis=1)
    return mesh.copies(radius * outwards, 1, outwards)


def _teeth(count: int) -> Mesh:
    return _dialled(block((3.3 / count, 0.28, 0.28), 0.07, 0.3 / count), count, 0.72)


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
        Part(face.toned(0.4 - 0.55 * np.hypot(*face.points[:, :2].T) ** 2), _FACE),
        Part(ring(0.97, 0.09, 40).turned(pitch=90), parts.striped(RED, 0.41)),
        Part(ring(0.87, 0.035, 40).turned(pitch=90).at(0, 0, 0.05), BRASS),
        Part(_dialled(ball(0.045, 8), 12, 0.72).at(0, 0, 0.04), ENAMEL),
        Part(_dialled(ball(0.075, 10), 4, 0.72).at(0, 0, 0.04), sweets.PINK),
        Part(ball(0.08).at(0, 0, 0.14), BRASS),
    ]
    for length, roll in ((0.46, -50), (0.68, 32)):
        hand = plaque([-0.14j, 0.1 + 0.55j * length, 1j * length, -0.1 + 0.45j * length], 0.04)
        model.append(Part(hand.turned(roll=roll).at(0, 0, 0.1), sweets.CHOCOLATE))
    return model


def hourglass(sugar: Sweet) -> Model:
    """All but its glass."""
    sand = Finish(sugar, (SUGAR, lambda z: 0.8 * patterns.dots(0.07)(z)), glow=0.2)
    posts = [(0.6 * np.sin(turn), 0.1, 0.6 * np.cos(turn)) for turn in (-1.5, 1.5)]
    return [
        Part(lathe([0.34 + 0.14j, 0.44 + 0.3j, 0.4 + 0.36j, 0.15 + 0.54j, 0.6j]), sand),
        Part(
            lathe([0.02 + 0.55j, 0.02 + 1.04j, 0.2 + 1.18j, 0.36 + 1.33j, 0.43 + 1.5j, 1.46j]), sand
        ),
        Part(drum(0.7, 0.14, 0.06).copies([(0, 0, 0), (0, 1.86, 0)]), BRASS),
        Part(parts.rod((0, 0, 0), (0, 1.8, 0), 0.055).copies(posts), parts.striped(RED, 0.34)),
    ]


def key() -> Model:
    """For winding, about one unit tall."""
    bows = ring(0.2, 0.07, 16).turned(pitch=90).copies([(-0.24, 0.85, 0), (0.24, 0.85, 0)])
    return [Part(bows, BRASS), Part(parts.rod((0, 0, 0), (0, 0.85, 0), 0.07), BRASS)]


def _disc(*profile: complex) -> Mesh:
    return lathe(bevelled([0.82 - 0.14j, *profile], 0.04), 32).turned(pitch=90)


def biscuit(jam: Sweet) -> Model:
    """A gear with a pool of jam for a hub."""
    pool = ball(0.42, 18).sized((1, 1, 0.35)).at(0, 0, 0.12)
    return [
        Part(_disc(0.82 + 0.16j, 0.46 + 0.2j, 0.4 + 0.1j), sweets.BISCUIT),
        Part(_teeth(12), sweets.BISCUIT),
        Part(_dialled(ball(0.05, 8), 12, 0.63).at(0, 0, 0.17), SUGAR),
        Part(pool.toned(-0.5 * pool.points[:, 1]), Finish(jam, glow=0.3)),
    ]


def wheel(finish: Sweet | Finish, teeth: int = 14) -> Model:
    """A spoked gear of boiled sugar."""
    return [
        Part(ring(0.7, 0.14, 32).turned(pitch=90), finish),
        Part(_teeth(teeth), finish),
        Part(_dialled(ball(1, 10).sized((0.11, 0.3, 0.1)), 6, 0.38), finish),
        Part(ball(0.22).at(0, 0, 0.04), BRASS),
    ]


def boiled(sweet: Sweet) -> Finish:
    return Finish(sweet, glow=0.35, mirror=0.9)


def bulbs() -> Mesh:
    """An hourglass's glass, two units tall."""
    half = smoothed([0.36 + 0.14j, 0.52 + 0.35j, 0.42 + 0.7j, 0.06 + 0.93j, 0.06 + 1j])
    return lathe([*half, *(z.conjugate() + 2j for z in reversed(half[:-1]))])


def cuckoo() -> Model:
    """On its perch, facing left."""
    return [
        Part(ball(1).sized((0.2, 0.16, 0.16)), sweets.LEMON),
        Part(ball(0.12).at(-0.13, 0.16, 0.05), sweets.LEMON),
        Part(lathe([0.05, 0.13j], 8).turned(roll=80).at(-0.22, 0.16, 0.08), sweets.ORANGE),
        Part(ball(0.022, 6).at(-0.16, 0.2, 0.16), LICORICE),
        Part(
            ball(1, 10)
            .sized((0.14, 0.07, 0.04))
            .turned(roll=30)
            .copies([(0.05, 0.03, 0.15), (0.24, 0.1, 0)]),
            sweets.SKY,
        ),
        Part(block((0.3, 0.05, 0.7)).at(0, -0.2, -0.2), RED),
    ]


def wound_up(sweet: Sweet) -> Model:
    """A wrapped sweet on wheels, with its key in its back."""
    twist = lathe([0.05, 0.1 + 0.1j, 0.3 + 0.42j, 0.4j], 24, 8, 0.3).at(0, 0.45)
    body = ball(0.5, 20).sized((0.8, 1.05, 0.8)).turned(roll=90)
    model = [
        Part(body, parts.striped(sweet, 0.42)),
        *(Part(twist.turned(roll=roll), boiled(sweet)) for roll in (-90, 90)),
    ]
    for x in (-0.28, 0.28):
        model += placed(biscuit(RED), (x, -0.33, 0.36), 0.24)
    return placed([*model, *placed(key(), (0, 0.2, 0), 0.6, 25)], (0, 0.56, 0))
