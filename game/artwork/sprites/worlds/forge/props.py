"""The great crucible and the works."""

from functools import cache

import numpy as np
from PIL import Image

from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.materials import TEAL
from game.artwork.sprites.trail.sweets import BISCUIT, CREAM, RED, SUGAR, TOFFEE, Sweet
from game.artwork.sprites.worlds.forge import smithy
from game.artwork.sprites.worlds.forge.smithy import (
    BRASS,
    COPPER,
    DARK,
    EMBERS,
    HEAT,
    IRON,
    MILK,
    MOLTEN,
)
from game.artwork.sprites.worlds.models import fittings
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import (
    ball,
    bend,
    bevelled,
    block,
    drum,
    lathe,
    plaque,
    ring,
    smoothed,
    tube,
)

_BRICK = Finish(Sweet(0x38100E, 0x8A4226, 0xD89058, 0.2), relief=fittings.bricks)
_FIRELIGHT = 0xFF7820


def crucible() -> Image.Image:
    """Tipped on its frame, pouring into a vat."""
    tipped = [
        *smithy.pot(),
        Part(ball(0.86, 24).sized((1, 0.16, 1)).at(0, 0.68), MOLTEN._replace(relief=None)),
    ]
    fall = bend((0.12, 1.74, 0.1), (-0.62, 1.4, 0.72), (-0.62, 0.3, 0.55), 14)
    girth = np.interp(range(14), (0, 2, 6, 11, 13), (0.2, 0.27, 0.17, 0.14, 0.3))
    splash = [
        (-0.62 + 0.3 * np.sin(a), 0.5 + 0.09 * np.sin(5 * a), 0.55 + 0.25 * np.cos(a))
        for a in range(7)
    ]
    model = [
        *placed(tipped, (0.3, 1.5, 0), 0.62, 38, 0, 52),
        Part(tube(fall, girth, 14), MOLTEN),
        Part(ball(0.04, 8).copies(splash), MOLTEN),
        *placed(_vat(), (-0.6, 0, 0.55)),
        *placed(_gantry(), (0.3, 0, -0.1)),
        *placed(_hearth(), (0.45, 0, 0.1)),
        *placed(smithy.cog(0.27), (1.08, 1.35, 0.2)),
        *placed(smithy.ingots(2), (0.75, 0, 0.8), 0.42, -30),
    ]
    lamps = (
        Lamp((0.45, 0.7, 0.8), 1.6, _FIRELIGHT, 1.3),
        Lamp((-0.9, 0.9, 1.1), 1.2, _FIRELIGHT, 0.6),
    )
    return render(model, Camera((520, 520), 2.95, 0.86, 13), EMBERS, lamps)


def _vat() -> Model:
    return [
        Part(lathe([0.55, 0.66 + 0.36j], 32), Finish(TEAL, relief=patterns.planks, mirror=0.3)),
        Part(ring(0.66, 0.05, 32).at(0, 0.36), BRASS),
        Part(ring(0.57, 0.035, 32).at(0, 0.04), BRASS),
        Part(smithy.pool(0.64).at(0, 0.36), MOLTEN),
    ]


def _hearth() -> Model:
    return [
        Part(drum(0.5, 0.42, 0.04), _BRICK),
        Part(ring(0.48, 0.045).at(0, 0.42), IRON),
        *placed(smithy.fire(0.4), (0, 0.42, 0), 1.1),
        *placed(smithy.fire(0.3), (0, 0.42, -0.3), 2),
    ]


def _gantry() -> Model:
    posts = [(-0.8, 0, -0.45), (0.8, 0, 0)]
    beam = block((2, 0.17, 0.24), 0.03).turned(-15).at(0, 2.2, -0.22)
    link = ring(0.04, 0.014, 8).turned(pitch=90).sized((0.8, 1.3, 1))
    return [
        Part(
            block((0.22, 2.2, 0.22), 0.03).turned(-15).copies(posts),
            Finish(BISCUIT, relief=patterns.waffle(0.11)),
        ),
        Part(block((0.36, 0.5, 0.36), 0.03, 0.03).turned(-15).copies(posts), _BRICK),
        Part(beam, IRON),
        Part(
            ball(0.03, 6).copies([(x, 2.28, 0.27 * x - 0.09) for x in np.linspace(-0.9, 0.9, 9)]),
            BRASS,
        ),
        Part(
            link.copies([(x, y, 0.05) for x in (-0.2, 0.45) for y in np.arange(1.75, 2.25, 0.075)]),
            BRASS,
        ),
    ]


def works() -> Image.Image:
    pipe = [(z.real, z.imag, 0.4) for z in bevelled([-1 + 0.7j, -1.36 + 0.7j, -1.36], 0.2)]
    model = [
        *placed(_hall(), (0.45, 0, -0.3), 1, -18),
        *placed(_furnace(), (-0.55, 0, 0.4)),
        *placed(_chimney(1.15, True), (-0.6, 0.9, 0.2)),
        *placed(_chimney(2.3, False), (0.15, 0, -0.9), 1.05),
        *placed(_chimney(1.9, True), (0.85, 0, -0.8)),
        Part(tube(pipe, 0.07), COPPER),
        *placed(smithy.cog(0.2), (1.05, 0.95, 0.5), yaw=-18),
        *placed(smithy.ingots(3), (0.75, 0, 0.85), 0.34, -35),
    ]
    lamps = (
        Lamp((-0.5, 0.3, 1.5), 1.5, _FIRELIGHT, 1.2),
        Lamp((0.5, 0.5, 0.7), 0.9, _FIRELIGHT, 0.7),
    )
    return render(model, Camera((500, 500), 3.05, 0.87, 10), EMBERS, lamps)


def _furnace() -> Model:
    dome = lathe(smoothed([0.7, 0.72 + 0.55j, 0.5 + 0.95j, 0.1 + 1.05j]), 32)
    return [
        Part(dome, _BRICK),
        Part(ring(0.7, 0.04).at(0, 0.05), COPPER),
        Part(plaque(fittings.arch(0.76, 0.76), 0.4).at(0, 0, 0.5), DARK),
        *placed(fittings.archway(0.54, 0.62, CREAM, HEAT), (0, 0.02, 0.68)),
        *placed(smithy.fire(0.17), (0, 0.02, 0.6), 1.3),
    ]


def _hall() -> Model:
    """Under a saw-tooth roof."""
    teeth = [(x, 0.95, 0) for x in (-0.75, -0.25, 0.25)]
    slope = block((0.64, 0.06, 1.08), 0.012).turned(roll=-33).at(0.26, 0.16)
    panes = [(x, y, 0.47) for x in (-0.5, -0.17, 0.17, 0.5) for y in (0.15, 0.58)]
    return [
        Part(block((1.5, 0.95, 1)), _BRICK),
        Part(block((1.6, 0.06, 1.1)).at(0, 0.92), CREAM),
        Part(
            plaque([0, 0.5, 0.33j], 1).copies(teeth), Finish(BISCUIT, relief=patterns.waffle(0.09))
        ),
        Part(slope.copies(teeth), IRON),
        *(part for place in panes for part in placed(fittings.window(0.17, TOFFEE), place)),
    ]


def _chimney(height: float, is_striped: bool) -> Model:
    finish = Finish(SUGAR, (RED, patterns.slanted(0.335))) if is_striped else _BRICK
    return [
        Part(lathe([0.2, 0.13 + 1j * height], 18), finish),
        Part(drum(0.18, 0.1, 0.03).at(0, height), BRASS),
        Part(ball(0.14).sized((1, 0.4, 1)).at(0, height + 0.1).toned(0.2), HEAT),
    ]


@cache
def distant(kind: int) -> Image.Image:
    """A small picture of other works, for the skyline."""
    tank = [
        Part(lathe(smoothed([0.5, 0.5 + 1j, 0.45 + 1.4j, 1.5j])), COPPER),
        Part(ring(0.5, 0.04).at(0, 0.8), MILK),
    ]
    model = [
        *placed(_hall(), (0.3 - 0.6 * kind, 0, 0), 1, 25 - 50 * kind),
        *placed(_chimney(2.3, False), (-0.3, 0, -0.7)),
        *placed(_chimney(1.7, bool(kind)), (0.3, 0, -0.7)),
        *placed(tank if kind else _furnace(), (1.7 * kind - 0.85, 0, 0), 0.8),
    ]
    return render(model, Camera((170, 160), 2.9, 0.97, 2), EMBERS, shadow=0)
