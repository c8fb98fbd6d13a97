"""The great crucible and the works."""

from functools import cache

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.sweets import CREAM, RED, SUGAR
from game.artwork.sprites.worlds.forge import smithy
from game.artwork.sprites.worlds.forge.smithy import (
    BRASS,
    COPPER,
    DARK,
    EMBERS,
    ENAMEL,
    HEAT,
    MILK,
    MOLTEN,
    WAFER,
    WALL,
)
from game.artwork.sprites.worlds.models import fittings, terrain
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.light import Lamp
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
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

_FIRELIGHT = 0xFF7820


def crucible() -> Image.Image:
    """Tipped between its posts, pouring into the river."""
    brim = ball(0.84, 24).sized((1, 0.3, 1)).turned(roll=-14).at(0, 0.62)
    fall = np.vstack(
        [
            bend((0.05, 1.42, 0.16), (-0.62, 1.32, 0.6), (-0.66, 0.5, 0.62), 12),
            [(-0.66, y, 0.62) for y in (0.3, 0.14, 0.02)],
        ]
    )
    girth = np.interp(range(15), (0, 2, 5, 11, 13, 14), (0.1, 0.27, 0.2, 0.13, 0.17, 0.34))
    splash = [
        (-0.66 + 0.36 * np.sin(a), 0.2 + 0.1 * np.sin(5 * a), 0.62 + 0.25 * np.cos(a))
        for a in range(7)
    ]
    model = [
        *placed([*smithy.pot(), Part(brim, MOLTEN)], (0.3, 1.32, 0), 0.64, 34, 0, 44),
        Part(tube(fall, girth, 16), MOLTEN._replace(coat=(CREAM, smithy.marbling))),
        Part(ball(0.045, 8).copies(splash), MOLTEN),
        Part(smithy.pool(0.66).at(-0.66, 0.02, 0.62).toned(-0.15), MOLTEN),
        Part(ring(0.68, 0.05).at(-0.66, 0.02, 0.62), ENAMEL),
        *placed(_frame(), (0.3, 0, 0), yaw=34),
        *placed(_hearth(), (0.5, 0, 0.05)),
    ]
    lamps = (
        Lamp((0.55, 0.6, 0.8), 1.7, _FIRELIGHT, 1.6, 0.8),
        Lamp((-1, 0.9, 1.1), 1.2, _FIRELIGHT, 0.5),
    )
    return render(model, Camera((540, 480), 3.05, 0.82, 13), terrain.on_the_level(EMBERS), lamps)


def _hearth() -> Model:
    return [
        Part(drum(0.52, 0.3, 0.04), WALL),
        Part(ring(0.5, 0.05).at(0, 0.3), CREAM),
        *placed(smithy.fire(0.4), (0, 0.3, 0), 1.1),
        *placed(smithy.fire(0.26), (0, 0.3, -0.3), 1.7),
    ]


def _frame() -> Model:
    """A post on each side of the pot, and the wheel that tips it."""
    posts = [(0, 0, -0.78), (0, 0, 0.78)]
    return [
        Part(block((0.26, 1.4, 0.18), 0.03).copies(posts), WAFER),
        Part(block((0.44, 0.3, 0.3), 0.04, 0.03).copies(posts), CREAM),
        *placed(smithy.cog(0.27), (0, 1.3, 0.92)),
    ]


def works() -> Image.Image:
    model = [
        *placed(_hall(), (0.5, 0, -0.3), 1, -18),
        *placed(_furnace(), (-0.6, 0, 0.4)),
        *placed(_chimney(0.95, True), (-0.65, 0.9, 0.2)),
        *placed(_chimney(2.1, False), (0.2, 0, -0.9)),
        *placed(_chimney(1.8, True), (0.9, 0, -0.8)),
        *placed(smithy.ingots(3), (0.75, 0, 0.85), 0.34, -35),
    ]
    lamps = (
        Lamp((-0.55, 0.3, 1.5), 1.5, _FIRELIGHT, 1.3, 0.8),
        Lamp((0.5, 0.5, 0.7), 0.9, _FIRELIGHT, 0.6),
    )
    return render(model, Camera((480, 480), 3.1, 0.88, 10), EMBERS, lamps)


def _furnace() -> Model:
    dome = lathe(smoothed([0.7, 0.72 + 0.55j, 0.5 + 0.95j, 0.1 + 1.05j]), 32)
    return [
        Part(
            dome,
            Finish(
                MILK,
                (CREAM, lambda at: fade(forms.drips(at + 0.95j, 0.26, 0.2), 0.01, -0.01)),
                patterns.blocks(0.24),
            ),
        ),
        Part(ring(0.7, 0.04).at(0, 0.05), COPPER),
        Part(plaque(fittings.arch(0.76, 0.76), 0.4).at(0, 0, 0.5), DARK),
        *placed(fittings.archway(0.54, 0.62, CREAM, HEAT), (0, 0.02, 0.68)),
        *placed(smithy.fire(0.17), (0, 0.02, 0.6), 1.3),
    ]


def _hall() -> Model:
    """Under a saw-tooth roof."""
    teeth = [(x, 0.95, 0) for x in (-0.75, -0.25, 0.25)]
    slope = plaque([0, 1, 1 + 0.62j, 0.62j], 0.04).turned(90, -57).at(0.5, 0.02, 0.5)
    panes = [(x, y, 0.47) for x in (-0.5, -0.17, 0.17, 0.5) for y in (0.15, 0.58)]
    return [
        Part(block((1.5, 0.95, 1)), WALL),
        Part(block((1.6, 0.06, 1.1)).at(0, 0.92), CREAM),
        Part(plaque([0, 0.5, 0.33j], 1).copies(teeth), ENAMEL),
        Part(slope.copies(teeth), Finish(CREAM, relief=patterns.shingles)),
        Part(tube([(-0.02, 0.36, 0.54), (0.52, 0.02, 0.54)], 0.04).copies(teeth), CREAM),
        *(part for place in panes for part in placed(fittings.window(0.17), place)),
    ]


def _chimney(height: float, is_striped: bool) -> Model:
    finish = Finish(SUGAR, (RED, patterns.slanted(0.335))) if is_striped else ENAMEL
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
