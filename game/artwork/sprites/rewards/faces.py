"""Faces, which reach from -1 to 1 across the cheeks."""

from typing import Literal

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import WHITE, spread
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import LICORICE
from game.artwork.sprites.trail import forms

Mood = Literal["happy", "laugh", "wink", "sleepy", "cool", "grumpy", "wow"]

_INK = 0x2E1044


def face(bench: Bench, place: complex, size: float, mood: Mood = "happy") -> None:
    part = bench.at(place, size)
    part.ink(0xFF5C8C, forms.oval(shapes.mirrored(part.points) - 0.82 - 0.3j, 0.22, 0.14), 0.6)
    if mood == "cool":
        _shades(part)
    else:
        _eyes(part, mood)
    _mouth(part, mood)


def eye(bench: Bench, place: complex, size: float) -> None:
    part = bench.at(place, size)
    ball = forms.oval(part.points, 0.8, 1)
    part.fill(spread(part.points.imag, (_INK, 0x7A3CB0)), ball)
    glints = (
        shapes.circle(part.points + 0.22 + 0.36j, 0.36),
        shapes.circle(part.points - 0.3 - 0.4j, 0.15),
    )
    part.fill(WHITE, shapes.union(*glints))


def _eyes(bench: Bench, mood: Mood) -> None:
    for x in (-0.48, 0.48):
        if mood == "sleepy":
            bench.line(_INK, forms.bend(x - 0.22 - 0.08j, x + 0.22j, x + 0.22 - 0.08j, 4), 0.06)
        elif mood == "laugh" or (mood == "wink" and x > 0):
            bench.line(_INK, forms.bend(x - 0.21, x - 0.38j, x + 0.21, 4), 0.07)
        else:
            eye(bench, x - 0.1j, 0.28)
        if mood == "grumpy":
            bench.line(_INK, [0.4 * x - 0.32j, 1.6 * x - 0.56j], 0.08)


def _shades(bench: Bench) -> None:
    half = shapes.mirrored(bench.points)
    lenses = np.maximum(shapes.box(half - 0.5 + 0.3j, 0.42, 0.48, 0.34), -0.4 - half.imag)
    bench.solid(shapes.union(lenses, shapes.box(half + 0.35j, 1.05, 0.07, 0.05)), LICORICE, 0.12)
    for x in (-0.6, 0.4):
        bench.line(0xD8D0FF, [x - 0.04j, x + 0.16 - 0.24j], 0.045)


def _mouth(bench: Bench, mood: Mood) -> None:
    points = bench.points
    if mood == "wow":
        bench.spot(_INK, 0.42j, 0.15, 0.19)
    elif mood == "grumpy":
        bench.line(_INK, forms.bend(-0.24 + 0.5j, 0.22j, 0.24 + 0.5j, 4), 0.06)
    elif mood in ("sleepy", "cool"):
        bench.line(_INK, forms.bend(-0.2 + 0.36j, 0.6j, 0.22 + 0.34j, 4), 0.06)
    else:
        mouth = shapes.without(forms.oval(points - 0.24j, 0.3, 0.4), points.imag - 0.22, 0.08)
        bench.ink(_INK, mouth)
        bench.ink(0xFF6C94, np.maximum(mouth + 0.04, shapes.circle(points - 0.64j, 0.22)))
