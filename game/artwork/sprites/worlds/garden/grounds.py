"""The parterres along the avenue, and the round terrace in the foreground."""

import numpy as np
from PIL import Image, ImageFilter

from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.trail.sweets import (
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
    Sweet,
)
from game.artwork.sprites.worlds.garden import plants
from game.artwork.sprites.worlds.garden.plants import BOX, MORNING
from game.artwork.sprites.worlds.models import foliage, terrain
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, floats, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import ball, bevelled, drum

_LAWN = Sweet(0x148060, 0x50C460, 0xC8F480, 0)
_MARBLE = Sweet(0xF0B8D0, 0xFFF0F4, 0xFFFFFF, 0.6)
_SUGARS = PINK, GOLD, GRAPE, SKY
_LIGHT = terrain.on_the_level(MORNING)


def middle() -> Image.Image:
    zs = floats(np.linspace(1, -75, 90))
    squares = [(x, 0.05, z) for z in np.arange(-74, 1, 0.8) for x in (-0.5, 0, 0.5)]
    model = [
        Part(terrain.ribbon(lambda z: 0 * z, 50, zs), Finish(_LAWN, relief=_mown)),
        *(
            Part(
                terrain.tile(0.06, 0.03).sized((0.5, 1, 0.8)).copies(squares[i::2], tones=-0.12),
                sweet,
            )
            for i, sweet in enumerate((ROSE, _MARBLE))
        ),
        *(
            Part(
                ball(0.11, 8)
                .sized((1, 1, 2))
                .copies([(x, 0.06, z) for z in np.arange(-60, 1, 0.5)]),
                SUGAR,
            )
            for x in (-0.85, 0.85)
        ),
    ]
    for row, z in enumerate(np.arange(-1.6, -20, -5.4).tolist()):
        for column, x in enumerate(np.arange(2.25, 6 - 0.27 * z, 2.7).tolist()):
            for side in (-1, 1):
                model += placed(_bed(_SUGARS[(row + column) % 4]), (side * x, 0, z))
    light = _LIGHT._replace(haziness=0.012)
    picture = render(model, terrain.FIELD, light, fineness=1.25, shadow=0)
    return terrain.fading_in(picture.filter(ImageFilter.GaussianBlur(0.6)), 20)


def _mown(points: Points) -> Field:
    return 0.1 * fade(np.sin(3 * points.real), -0.3, 0.3) - 0.12


def _bed(sweet: Sweet) -> Model:
    """Rows of truffles, inside a piped hedge."""
    border = bevelled([2.4j, 1.05 + 2.4j, 1.05 - 2.4j, -1.05 - 2.4j, -1.05 + 2.4j, 2.4j], 0.3)
    blooms = [(x, 0.06, 1.05 * row + 0.4) for row in range(-2, 2) for x in (-0.55, 0, 0.55)]
    return [
        Part(terrain.tile(0.02, 0.01).sized((2.1, 1, 4.8)).at(0, 0.03).toned(-0.1), sweet),
        Part(ball(0.27, 12).sized((1, 0.8, 1.5)).copies(blooms, tones=0.1), sweet),
        plants.piping([(z.real, 0.1, z.imag) for z in border], 0.17),
    ]


def near() -> Image.Image:
    random = np.random.default_rng(2)
    x = np.concatenate([np.linspace(-4.3, -1.02, 13), np.linspace(1.02, 4.3, 13)])
    hedge = np.column_stack([x, 0 * x - 0.05, terrain.back_edge(x) + 0.15])
    turns = np.linspace(0.62, 2 * np.pi - 0.62, 42)
    edging = np.column_stack([1.55 * np.sin(turns), 0 * turns, 0.75 - 1.55 * np.cos(turns)])
    squares = [(0.56 * x, 0.03, z) for z in np.arange(-1.8, -0.4, 0.56) for x in range(-1, 2)]
    corners = [(-1.9, -0.1, 2.1), (1.9, -0.1, 2.1), (-3.7, -0.1, 2.1), (3.7, -0.1, 2.1)]
    model = [
        Part(
            terrain.stage_floor(
                lambda x, z: 0 * x * z, lambda x, z: 0.04 * np.sign(np.sin(7 * x)) - 0.08 * z - 0.18
            ),
            _LAWN,
        ),
        Part(drum(1.55, 0.05, sides=64).at(0, 0, 0.75), Finish(_MARBLE, (ROSE, _rays), _joints)),
        *(
            Part(terrain.tile(0.08, 0.06).copies(squares[i::2], 0.56, tones=-0.12), sweet)
            for i, sweet in enumerate((ROSE, _MARBLE))
        ),
        Part(plants.swirl(24).copies(edging, 0.095), SUGAR),
        Part(plants.swirl().copies(hedge, 0.2), BOX),
        Part(foliage.puff(random, 0.5).copies(corners, 0.52, tones=-0.12), BOX),
        *placed(_bouquet((RED, GOLD, SKY), (ROSE, SUGAR)), (-1.5, 0, -0.15), 1.05),
        *placed(_bouquet((GRAPE, ORANGE, PINK), (LEMON, LILAC), -1), (1.5, 0, -0.15), 1.05),
        *placed(_bouquet((PINK, GRAPE, GOLD), (SUGAR, LEMON)), (-3.5, -0.1, 1.7)),
        *placed(_bouquet((SKY, RED, ORANGE), (ROSE, SUGAR), -1), (3.55, -0.1, 1.7)),
    ]
    return render(model, terrain.STAGE, _LIGHT, fineness=1.5, shadow=0)


def _bouquet(wrappers: tuple[Sweet, ...], petals: tuple[Sweet, ...], side: int = 1) -> Model:
    """It leans towards `side`."""
    return [
        Part(plants.swirl().sized((0.34, 0.16, 0.3)), BOX),
        *plants.flower(wrappers[0], petals[0], (-0.08 * side, 0.6, 0.15), 0.105),
        *plants.flower(wrappers[1], petals[1], (0.42 * side, 0.36, 0.3), 0.08),
        *plants.tulip(wrappers[2], (0.36 * side, 0.66, -0.25), 0.1),
    ]


def _cells(points: Points) -> tuple[Field, Field]:
    """The terrace's tiles lie in rings, twenty to a ring."""
    return points.real * 20 / (2 * np.pi * 1.55), points.imag / 0.35


def _rays(points: Points) -> Field:
    round_it, out = _cells(points)
    return fade(np.sin(np.pi * round_it) * np.sin(np.pi * out), -0.04, 0.04)


def _joints(points: Points) -> Field:
    round_it, out = _cells(points)
    joint = np.minimum(np.abs(np.sin(np.pi * round_it)), np.abs(np.sin(np.pi * out)))
    return -0.14 - 0.25 * fade(joint, 0.18, 0)
