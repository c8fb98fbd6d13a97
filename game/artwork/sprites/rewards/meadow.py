"""The sunny meadow that the week's path winds through, and that the race is run in."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import mix, rgb, spread
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.rewards import things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    GOLD,
    GRAPE,
    LEAF,
    LILAC,
    MINT,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
    Sweet,
)

_PEAKS = ((-2.7, 0.75, LILAC), (1.3, 0.62, LILAC), (-1.7, 0.52, ROSE), (2.4, 0.85, ROSE))
_TREES = ((-2.85, 0.5, RED), (-2.3, 0.36, ORANGE), (-0.75, 0.3, GRAPE), (0.7, 0.34, SKY),
          (2.2, 0.36, GRAPE), (2.8, 0.52, PINK))  # fmt: skip


def horizon() -> Image.Image:
    """Its foot is the plain green that a screen carries on with."""
    bench = Bench(768, 240)
    x, y = bench.points.real, bench.points.imag
    sky = spread(fade(y, -1.1, 0.4), [0x2C9CF5, 0x7CD4FF, 0xE4F8FF])
    bench.paint(sky, np.ones_like(y))
    for place, size in ((-2.1 - 0.55j, 0.45), (-0.3 - 0.25j, 0.36), (1.75 - 0.6j, 0.4)):
        things.cloud(bench, place, size)
    for across, height, sweet in _PEAKS:
        _pudding(bench.at(across + 0.42j, height), sweet)
    bench.tint(0xD4F2FF, 0.45 * fade(y, -0.5, 0.5))
    _hill(bench, y - 0.27 - 0.11 * np.sin(1.7 * x + 2), 0xB4F5B0, 0x52CC8C)
    for across, height, sweet in _TREES:
        foot = complex(across, 0.42 + 0.2 * height)
        bench.rod([foot, foot - 1.2j * height], 0.05 * height + 0.005, SUGAR)
        things.lollipop(bench, foot - 1.3j * height, 0.48 * height, sweet)
    _hill(bench, y - 0.48 - 0.07 * np.sin(1.2 * x - 1), 0xC8F878, 0x6CD84C)
    for across, sweet in ((-1.6, PINK), (-1.42, GOLD), (1.5, MINT), (1.68, ORANGE)):
        trimmings.gumdrop(bench, across + 0.6j, 0.09, sweet)
    return bench.image()


def flowers(bench: Bench) -> None:
    trimmings.tuft(bench, 0.1 + 0.75j, 1)
    for place, sweet in ((-0.42 + 0.3j, SUGAR), (0.42 + 0.05j, ROSE)):
        for turn in range(5):
            bench.ball(place + 0.24 * np.exp(1.257j * turn), 0.18, sweet)
        bench.ball(place, 0.15, GOLD)


def bush(bench: Bench) -> None:
    trimmings.billows(bench, ((-0.48 + 0.36j, 0.38), (0.05j, 0.55), (0.5 + 0.38j, 0.36)), LEAF)
    for place in (-0.45 + 0.3j, -0.05 - 0.15j, 0.2 + 0.3j, 0.58 + 0.34j):
        bench.ball(place, 0.1, RED)


def _pudding(bench: Bench, sweet: Sweet) -> None:
    dome = forms.oval(bench.points, 0.95, 1)
    icing = bench.cover(forms.drips(bench.points + 0.62j, 0.3, 0.26))
    bench.solid(dome, sweet, coat=(SUGAR, icing))


def _hill(bench: Bench, depth: Field, crest: int, body: int) -> None:
    colour = mix(rgb(crest), rgb(body), fade(depth, -0.1, 0.34))
    bench.fill(mix(colour, rgb(0xF4FFD0), 0.6 * bell(depth, 0.025)), -depth)
