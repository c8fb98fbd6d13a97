"""The parterres along the avenue, and the round terrace in the foreground."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GOLD,
    GRAPE,
    LEMON,
    LILAC,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
    TOFFEE,
    Sweet,
)
from game.artwork.sprites.worlds.garden import plants
from game.artwork.sprites.worlds.garden.plants import BOX, MORNING
from game.artwork.sprites.worlds.models import foliage, terrain
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, floats, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, block, drum, lathe

_LAWN = Sweet(0x148060, 0x50C460, 0xC8F480, 0)
_MARBLE = Sweet(0xF0B8D0, 0xFFF0F4, 0xFFFFFF, 0.6)
_TRUFFLES = ROSE, TOFFEE, CREAM
_LIGHT = terrain.on_the_level(MORNING)


def middle() -> Image.Image:
    squares = [(x, 0.05, z) for z in np.arange(-74, 1, 0.5) for x in (-0.5, 0, 0.5)]
    pearls = [(x, 0.06, z) for z in np.arange(-60, 1, 0.4) for x in (-0.85, 0.85)]
    model = [
        Part(
            terrain.ribbon(lambda z: 0 * z, 50, floats(np.linspace(1, -75, 90))),
            Finish(_LAWN, relief=_mounds),
        ),
        *_paving(squares, 0.5),
        Part(ball(0.11, 8).sized((1, 1, 1.6)).copies(pearls), SUGAR),
    ]
    for row, z in enumerate((-1.5, -7.5, -13.5, -19.5, -25.5, -50)):
        for column, x in enumerate(np.arange(2.45, 6 - 0.27 * z, 2.8).tolist()):
            for side in (-1, 1):
                model += placed(_bed(_TRUFFLES[(row + column) % 3]), (side * x, 0, z))
    model += _hedges()
    light = _LIGHT._replace(haziness=0.01)
    return terrain.fading_in(
        render(_towards_the_palace(model), terrain.FIELD, light, fineness=1.5, shadow=0), 20
    )


def _towards_the_palace(model: Model) -> Model:
    """The avenue bends to the right, where the door is on an upright screen."""
    return [
        Part(
            mesh._replace(
                points=mesh.points + np.outer(fade(mesh.points[:, 2], -5, -28), floats((0.9, 0, 0)))
            ),
            finish,
        )
        for mesh, finish in model
    ]


def _hedges() -> Model:
    """They square off the beds, with a piped cone at each corner on the avenue."""
    zs, sides = np.arange(-4.5, -30, -6), (-1, 1)
    across = block((14, 0.3, 0.4), 0.1).copies([(8.1 * side, 0, z) for z in zs for side in sides])
    along = block((0.24, 0.24, 6), 0.08).copies(
        [(1.16 * side, 0, z + 3) for z in zs for side in sides]
    )
    cones = (
        plants.swirl()
        .sized((0.3, 0.46, 0.3))
        .copies([(1.2 * side, 0.2, z) for z in zs for side in sides])
    )
    return [Part(mesh.toned(-0.08), BOX) for mesh in (across, along, cones)]


def _paving(squares: Sequence[tuple[float, float, float]], size: float) -> Model:
    one = terrain.tile(0.09, 0.07)
    return [
        Part(one.copies(squares[i::2], size, tones=-0.06), sweet)
        for i, sweet in enumerate((ROSE, _MARBLE))
    ]


def _mounds(points: Points) -> Field:
    return np.asarray(0.1 * np.sin(0.8 * points.imag + 1.6 * np.sin(0.7 * points.real)) - 0.16)


@cache
def _bed(sweet: Sweet) -> Model:
    """An oval of piped hedge, round truffles in their paper cases."""
    turns = np.linspace(0, 2 * np.pi, 25)
    border = np.column_stack([1.1 * np.sin(turns), 0 * turns + 0.08, 2.3 * np.cos(turns)])
    places = border[2::4] * (0.52, 0, 0.58)
    return [
        Part(drum(1.1, 0.04).sized((1, 1, 2.1)).toned(-0.1), LILAC if sweet is ROSE else PINK),
        Part(
            lathe([0.18, 0.3 + 0.14j], 24, 12, 0.2).copies(places),
            GOLD,
        ),
        Part(ball(0.23, 10).at(0, 0.16).copies(places), sweet),
        Part(plants.swirl(16).sized(0.2), ROSE),
        plants.piping(border, 0.14),
    ]


def near() -> Image.Image:
    random = np.random.default_rng(2)
    x = np.concatenate([np.linspace(-4.3, -1.02, 13), np.linspace(1.02, 4.3, 13)])
    hedge = np.column_stack([x, 0 * x - 0.05, terrain.back_edge(x) + 0.15])
    turns = np.linspace(0.62, 2 * np.pi - 0.62, 42)
    edging = np.column_stack([1.55 * np.sin(turns), 0 * turns, 0.75 - 1.55 * np.cos(turns)])
    squares = [(0.56 * x, 0.049, z) for z in np.arange(-1.8, -0.4, 0.56) for x in range(-1, 2)]
    corners = [(-1.9, -0.1, 2.1), (1.9, -0.1, 2.1), (-3.7, -0.1, 2.1), (3.7, -0.1, 2.1)]
    model = [
        Part(
            terrain.stage_floor(
                lambda x, z: 0 * x * z, lambda x, z: 0.04 * np.sign(np.sin(7 * x)) - 0.08 * z - 0.18
            ),
            _LAWN,
        ),
        Part(drum(1.55, 0.05, sides=64).at(0, 0, 0.75), Finish(_MARBLE, (ROSE, _rays), _joints)),
        *_paving(squares, 0.56),
        # A step, where the avenue meets the terrace.
        Part(block((1.9, 0.1, 0.26), 0.04).at(0, 0, -1.95), SUGAR),
        Part(ball(0.045, 8).copies([(x, 0.05, -1.8) for x in np.linspace(-0.8, 0.8, 13)]), GOLD),
        Part(
            ball(0.11).copies(
                [(x, 0.06, z) for z in (-1.9, -1.6, -1.3, -1, -0.7) for x in (-0.94, 0.94)]
            ),
            SUGAR,
        ),
        Part(plants.swirl(24).copies(edging, 0.095), SUGAR),
        Part(plants.swirl().copies(hedge, 0.2), BOX),
        Part(foliage.puff(random, 0.5).copies(corners, 0.52, tones=-0.12), BOX),
        *placed(_bouquet((RED, SKY), LEMON), (-1.5, 0, -0.15), 1.05),
        *placed(_tulips(), (1.55, 0, -0.1)),
        *placed(_bouquet((PINK, GOLD), SUGAR), (-3.5, -0.1, 1.7)),
        *placed(_bouquet((SKY, ORANGE), ROSE, -1), (3.55, -0.1, 1.7)),
    ]
    return render(model, terrain.STAGE, _LIGHT, fineness=1.5, shadow=0)


def _bouquet(wrappers: tuple[Sweet, Sweet], petals: Sweet, side: int = 1) -> Model:
    """It leans towards `side`."""
    return [
        Part(plants.swirl().sized((0.34, 0.16, 0.3)), BOX),
        *plants.flower(wrappers[0], petals, (0, 0.52, 0.2), 0.125),
        *plants.tulip(wrappers[1], (0.5 * side, 0.3, 0.3), 0.14),
    ]


def _tulips() -> Model:
    """A clump of them, no two alike."""
    heads = (GRAPE, 0.18, 0.56, 0.175), (GOLD, -0.26, 0.46, 0.16), (RED, 0.02, 0.22, 0.15)
    model = [Part(plants.swirl().sized((0.3, 0.1, 0.25)), BOX)]
    for i, (sweet, x, y, size) in enumerate(heads):
        model += plants.tulip(sweet, (x, y, 0.22 * i), size)
    return model


def _cells(points: Points) -> tuple[Field, Field]:
    """The terrace's tiles lie in rings, twenty to a ring."""
    return points.real * 20 / (2 * np.pi * 1.55), points.imag / 0.35


def _rays(points: Points) -> Field:
    round_it, out = _cells(points)
    return 0.2 + 0.65 * fade(np.sin(np.pi * round_it) * np.sin(np.pi * out), -0.04, 0.04)


def _joints(points: Points) -> Field:
    round_it, out = _cells(points)
    joint = np.minimum(np.abs(np.sin(np.pi * round_it)), np.abs(np.sin(np.pi * out)))
    return -0.14 - 0.25 * fade(joint, 0.18, 0)
