"""What stands on the beach and floats in the bay."""

import numpy as np

from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import sweets
from game.artwork.sprites.trail.sweets import CREAM, GOLD, RED, SUGAR, Sweet
from game.artwork.sprites.worlds import architecture as parts
from game.artwork.sprites.worlds.models.fittings import LAMPLIGHT
from game.artwork.sprites.worlds.models.mesh import Finish, Mesh, Model, Part, placed, skin
from game.artwork.sprites.worlds.models.solids import (
    ball,
    bend,
    block,
    drum,
    lathe,
    plaque,
    ring,
    smoothed,
    tube,
)

SODA = Sweet(0x0890A8, 0x38E0D8, 0xD8FFF4)
LIME = Sweet(0x1C8C30, 0x78D830, 0xE8FF98)
FOAM = Finish(Sweet(0x98E0E8, 0xFFFCEC, 0xFFFFFF, 0.3), glow=0.5)
SAND = Sweet(0xF09850, 0xFFD890, 0xFFF8D8, 0.05)
ICE = Finish(Sweet(0x48B8E0, 0xC0F4FF, 0xFFFFFF, 1), mirror=0.8)
_BOTTLE = [0, 0.46, 0.5 + 0.1j, 0.5 + 0.5j, 0.5 + 1.0j, 0.5 + 1.45j, 0.2 + 1.9j, 0.17 + 2.35j]


def _fizz(points: Points) -> Field:
    return (
        0.4 * patterns.dots(0.17)(points) * fade(np.sin(9 * points.real + 5 * points.imag), 0, 0.5)
    )


def bottle(sweet: Sweet, label: Sweet = RED) -> Model:
    """Full to the shoulder, and 2.4 tall."""
    outline = smoothed(_BOTTLE)
    soda = lathe(outline[:-2])
    return [
        Part(
            soda.toned(0.5 - 0.55 * soda.normals[:, 2]),
            Finish(sweet, relief=_fizz, glow=0.25, mirror=0.6),
        ),
        Part(lathe(outline[-3:]), ICE),
        Part(ring(0.17, 0.05, 16).at(0, 2.35), ICE),
        Part(lathe([0.51 + 0.82j, 0.525 + 1.05j, 0.51 + 1.34j]), CREAM),
        Part(ring(0.5, 0.03).copies([(0, 0.82, 0), (0, 1.34, 0)]), label),
        *placed(citrus(label), (0, 1.08, 0.52), 0.19),
    ]


def cap(sweet: Sweet) -> Model:
    """A bottle's, one unit in radius."""
    return [
        Part(lathe([1.08, 0.92 + 0.2j, 0.88 + 0.34j], 54, 18, 0.14), Finish(sweet, mirror=0.6)),
        Part(lathe([0.92 + 0.32j, 0.8 + 0.42j, 0.46j]), sweet),
    ]


def citrus(sweet: Sweet) -> Model:
    """A slice one unit in radius, facing the viewer."""
    wedge = plaque([0.12, 0.76 - 0.23j, 0.82, 0.76 + 0.23j], 0.2, 0.06).toned(0.05)
    return [
        Part(ring(0.95, 0.09).turned(pitch=90), Finish(sweet, glow=0.4)),
        Part(drum(0.92, 0.06).turned(pitch=90), Finish(CREAM, glow=0.3)),
        *(Part(wedge.turned(roll=40 * i), Finish(sweet, glow=0.45)) for i in range(9)),
    ]


def straw(sweet: Sweet) -> Model:
    """One unit tall, and bent to the right."""
    path = [(0, 0, 0), *bend((0, 0.8, 0), (0, 0.97, 0), (0.14, 1, 0), 5), (0.36, 1.05, 0)]
    return [Part(tube(path, 0.04), parts.striped(sweet, 0.25))]


def palm(lean: float) -> Model:
    """With a straw for a trunk, one unit tall."""
    trunk = tube(bend((0, 0, 0), (0, 0.6, 0), (lean, 1, 0)), np.linspace(0.055, 0.035, 9))
    model = [Part(trunk, parts.striped(sweets.ORANGE, 0.2, CREAM))]
    for i, (side, rise) in enumerate(
        (
            (-1, 0),
            (1, 0.02),
            (-0.9, 0.26),
            (0.9, 0.3),
            (-0.4, 0.44),
            (0.35, 0.46),
            (-0.45, -0.1),
            (0.5, -0.12),
        )
    ):
        reach = 0.5 * side
        spine = bend(
            (lean, 1, 0),
            (lean + 0.55 * reach, 1.22 + 0.6 * rise, 0.02 * i),
            (lean + reach, 0.82 + rise, 0.04 * i),
            13,
        )
        girth = 0.075 * np.sin(np.linspace(0.15, 3.13, 13)) ** 0.7 * (1 + 0.2 * (np.arange(13) % 2))
        frond = tube(spine, girth, 6).sized((1, 1, 0.6))
        model.append(
            Part(
                frond.toned(0.5 * np.abs(frond.points[:, 0] - lean) - 0.1),
                LIME if i > 1 else sweets.LEAF,
            )
        )
    return [
        *model,
        Part(ball(0.05, 8).copies([(lean + x, 0.92, 0.08) for x in (-0.04, 0.05)]), RED),
    ]


def parasol(sweet: Sweet) -> Model:
    """Half a citrus fruit on a straw."""
    turn = np.linspace(0.25, np.pi / 2, 7)
    canopy = lathe((np.cos(turn) + 0.5j * np.sin(turn)).tolist(), 48, 12, 0.07).at(0, 1.25)
    pith = Finish(sweet, (CREAM, lambda z: fade(np.cos(z.real * 12.2), 0.8, 0.92)), glow=0.25)
    return [
        Part(parts.rod((0, 0, 0), (0, 1.8, 0), 0.045), parts.striped(RED, 0.28)),
        Part(canopy, pith),
        Part(ring(0.97, 0.05, 36).at(0, 1.39), CREAM),
        Part(ring(1, 0.055, 36).at(0, 1.32), sweet),
    ]


def lighthouse() -> Model:
    bands = Finish(SUGAR, (RED, lambda z: patterns.slanted(0.9)(0.45 * z.real + 1j * z.imag)))
    return [
        Part(lathe(smoothed([*_BOTTLE[:-2], 0.24 + 1.85j, 0.22 + 2.2j])), bands),
        Part(drum(0.4, 0.07).at(0, 2.15), GOLD),
        Part(ring(0.39, 0.018).at(0, 2.32), GOLD),
        Part(drum(0.27, 0.42).at(0, 2.2).toned(-0.15), LAMPLIGHT),
        *parts.around(
            [Part(parts.rod((0, 0, 0), (0, 0.42, 0), 0.022), sweets.BERRY)],
            0.28,
            2.2,
            -75,
            -25,
            25,
            75,
        ),
        *placed(cap(RED), (0, 2.58, 0), 0.36),
        *placed(straw(sweets.SKY), (0, 2.6, 0), 0.45),
        *parts.around(parts.door(SODA), 0.5, 0, -10),
        *parts.around(parts.porthole(0.1, GOLD), 0.5, 1.15, -10),
    ]


def hut(walls: Sweet, tiles: Sweet) -> Model:
    return [
        *parts.gabled((1, 0.75, 0.9), walls, tiles),
        *placed(parts.door(RED), (0, 0, 0)),
        *placed(parts.porthole(0.1), (0, 0.92, 0)),
    ]


def sailing_boat(hull: Sweet, sail: Sweet) -> Model:
    bowl = lathe(np.exp(1j * np.linspace(-np.pi / 2, 0, 7)).tolist())
    up, out = np.linspace(0, 1, 7)[:, None], np.linspace(0, 1, 6)
    belly = 0.2 * np.sin(np.pi * out) * (1 - up)
    cloth = skin(
        np.stack(np.broadcast_arrays(0.85 * out * (1 - up**1.5), 0.55 + 1.3 * up, belly), -1)
    )
    return [
        Part(bowl.sized((1, 0.5, 0.42)).at(0, 0.38), hull),
        *(
            (part._replace(mesh=part.mesh.turned(pitch=-90).sized((1, 0.6, 0.42)).at(0, 0.38)))
            for part in citrus(hull)
        ),
        *placed(straw(RED), (-0.15, 0.3, 0), 1.05),
        Part(parts.rod((-0.15, 0.3, 0), (-0.15, 2, 0), 0.035), CREAM),
        Part(cloth.at(-0.1, 0, 0.06), Finish(SUGAR, (sail, patterns.level(0.5)), glow=0.2)),
        Part(plaque([-0.9 + 0.55j, -0.2 + 0.58j, -0.2 + 1.7j], 0.03), Finish(SUGAR, glow=0.2)),
        Part(plaque([-0.15 + 1.85j, 0.2 + 1.95j, -0.15 + 2.05j], 0.03), RED),
    ]


def ice_cube(size: float, yaw: float) -> Model:
    return [Part(block((size, size, size), 0.16 * size).turned(yaw, 12, 8).at(0, -0.1 * size), ICE)]


def froth(width: float, length: float) -> Model:
    """A creamy wash round an oval on the water."""
    wash = lathe([1.12, 1.08 + 0.03j, 0.9 + 0.04j, 0.04j], 90, 17, 0.1)
    return [Part(wash.sized((width, 1, length)), FOAM)]


def flask() -> Mesh:
    return lathe(smoothed(_BOTTLE))


def jelly(sweet: Sweet) -> Model:
    """Turned out of its mould, and one unit in radius."""
    mould = lathe(smoothed([1, 0.95 + 0.45j, 0.75 + 0.5j, 0.7 + 0.95j, 1j]), 50, 10, 0.16)
    return [
        Part(mould.toned(0.4 - 0.5 * mould.normals[:, 2]), Finish(sweet, glow=0.25, mirror=0.8))
    ]
