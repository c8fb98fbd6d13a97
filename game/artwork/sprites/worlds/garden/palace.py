"""The cake palace at the end of the Trail."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GOLD,
    GRAPE,
    MINT,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
    Sweet,
)
from game.artwork.sprites.worlds.garden.plants import BOX, GILT, MORNING, bed, swirl
from game.artwork.sprites.worlds.models import fittings
from game.artwork.sprites.worlds.models.camera import Camera
from game.artwork.sprites.worlds.models.mesh import Finish, Model, Part, placed
from game.artwork.sprites.worlds.models.render import render
from game.artwork.sprites.worlds.models.solids import (
    ball,
    block,
    drum,
    lathe,
    plaque,
    ring,
    smoothed,
    tube,
)

_PANE = Finish(fittings.FLAME, glow=0.8)


def palace() -> Image.Image:
    light = MORNING._replace(sun=(-0.6, 0.65, 0.6), shaded=0xC878C0)
    camera = Camera((660, 520), 3.75, 0.9, 9, 16)
    return render([*palace_model(), *_planting()], camera, light, shadow=0.7)


def palace_model() -> Model:
    model = [
        *placed(_tier(0.85, 0.55, ROSE, (-58, -34, 34, 58)), (0, 0.1, 0)),
        *placed(_tier(0.6, 0.45, MINT, (-56, -28, 0, 28, 56)), (0, 0.65, 0)),
        *placed(_tier(0.38, 0.36, ROSE, (-42, 0, 42)), (0, 1.1, 0)),
        *placed(_tower(0.2, 0.3, PINK), (0, 1.46, 0)),
        *placed(fittings.doorway(0.3, 0.44, GOLD, PINK), (0, 0.1, 0.86)),
        Part(drum(1, 0.1, sides=40).sized((1.7, 1, 1.05)), CREAM),
        *(Part(drum(0.5 - 0.1 * i, 0.035).at(0, 0.035 * i, 0.92), PINK) for i in range(3)),
    ]
    for side in (-1, 1):
        model += [
            *placed(_wing(), (1.12 * side, 0.1, 0)),
            *placed(_tower(0.17, 0.72, SKY), (1.52 * side, 0.1, 0.15)),
            *placed(_tower(0.13, 0.6, GOLD), (0.9 * side, 0.1, 0.5)),
            *placed(_tower(0.16, 1.3, GRAPE), (0.68 * side, 0.1, -0.35)),
            *placed(_tower(0.11, 1.02, PINK), (1.16 * side, 0.1, -0.4)),
        ]
    return model


def _planting() -> Model:
    """Dark trees behind, which set off the icing, and a hedge in flower round the plate."""
    random = np.random.default_rng(1)
    trees = [(side * x, 0.1, -1) for x in (0.95, 1.4, 1.72) for side in (-1, 1)]
    turns = np.array([side * turn for turn in np.linspace(0.36, 1.45, 10) for side in (-1, 1)])
    hedge = np.column_stack([1.68 * np.sin(turns), 0 * turns - 0.03, 1.08 * np.cos(turns)])
    return [
        Part(
            swirl().sized((1, 1.9, 1)).copies(trees, np.repeat([0.36, 0.3, 0.2], 2), tones=-0.12),
            BOX,
        ),
        Part(swirl(16).sized((1, 0.8, 1)).copies(hedge, 0.125, tones=-0.12), BOX),
        *bed(random, hedge[::3] + np.array([0, 0.16, 0.1]), 0.042, (RED, GOLD)),
    ]


def _tier(radius: float, height: float, sweet: Sweet, windows: tuple[int, ...]) -> Model:
    top = radius + height - 0.1
    icing = SUGAR, lambda points: fade(forms.drips(points + 1j * top, 0.13, 0.09), 0.006, -0.006)
    turns = np.linspace(-2, 2, int(42 * radius))
    rim = np.column_stack([radius * np.sin(turns), 0 * turns + height, radius * np.cos(turns)])
    return [
        Part(drum(radius, height, 0.04, 40), Finish(sweet, icing)),
        Part(ball(0.048, 8).copies(rim), SUGAR),
        Part(ball(0.04, 8).copies(rim[1::3] + np.array([0, 0.065, 0])), RED),
        Part(ring(radius, 0.025, 40).at(0, 0.02), GILT),
        *(
            part
            for yaw in windows
            for part in placed(_window(0.12, (0, 0.1, radius - 0.04)), (0, 0, 0), yaw=yaw)
        ),
    ]


def _window(width: float, place: tuple[float, float, float]) -> Model:
    return placed(fittings.archway(width, 1.7 * width, GRAPE, _PANE), place)


def _tower(radius: float, height: float, sweet: Sweet) -> Model:
    """Under a twisted onion dome, with a pennant."""
    onion = lathe(smoothed([0.85, 1.5 + 0.5j, 1.2 + 1.4j, 0.2 + 1.95j, 2.8j]), 36, 12, 0.1, 0.7)
    gores = Finish(sweet, (SUGAR, patterns.upright(float(onion.along.real.max()) / 6)))
    tip = height + 2.8 * radius
    return [
        Part(
            drum(radius, height), Finish(CREAM, relief=lambda points: 0.4 * fittings.bricks(points))
        ),
        Part(drum(1.22 * radius, 0.06).at(0, height - 0.04), GILT),
        Part(ring(radius, 0.018).at(0, height - 0.36), sweet),
        Part(onion.sized(radius).at(0, height), gores),
        Part(tube([(0, tip - 0.05, 0), (0, tip + 0.16, 0)], 0.008, 4), GOLD),
        Part(ball(0.028, 8).at(0, tip), GILT),
        Part(plaque([0, 0.17 + 0.03j, 0.09j], 0.01, 0.003).at(0, tip + 0.07), RED),
        *_window(0.6 * radius, (0, height - 0.28, radius - 0.045)),
    ]


def _wing() -> Model:
    return [
        Part(block((0.8, 0.42, 0.5)), ROSE),
        Part(block((0.84, 0.04, 0.56)).at(0, 0.4), SUGAR),
        Part(
            block((0.8, 0.2, 0.52), taper=0.12).at(0, 0.44), Finish(MINT, relief=patterns.shingles)
        ),
        *(part for x in (-0.17, 0, 0.17) for part in _window(0.1, (x, 0.12, 0.21))),
    ]
