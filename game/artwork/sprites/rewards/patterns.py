"""Coats and reliefs for the bench's parts."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.rewards.bench import Pattern
from game.artwork.sprites.trail import forms


def upright(period: float) -> Pattern:
    return lambda points: forms.stripes(points.real + period / 4, period)


def level(period: float) -> Pattern:
    return lambda points: forms.stripes(points.imag + period / 4, period)


def slanted(period: float) -> Pattern:
    return lambda points: forms.twist(points, period)


def spokes(count: int, curl: float = 0) -> Pattern:
    return lambda points: forms.stripes(
        np.angle(points) * count / (2 * np.pi) + curl * np.abs(points), 1
    )


def gores(radius: float, height: float, period: float = 0.7) -> Pattern:
    """Stripes that meet at a globe's poles."""

    def pattern(points: Points) -> Field:
        girth = radius * np.sqrt(np.maximum(1 - (points.imag / height) ** 2, 0.02))
        return forms.stripes(np.arcsin(np.clip(points.real / girth, -1, 1)) + period / 4, period)

    return pattern


def dots(pitch: float) -> Pattern:
    def pattern(points: Points) -> Field:
        cells = shapes.turned(points, 45) / pitch
        return fade(np.hypot(cells.real % 1 - 0.5, cells.imag % 1 - 0.5), 0.29, 0.23)

    return pattern


def chequers(pitch: float) -> Pattern:
    return lambda points: fade(
        np.sin(np.pi * points.real / pitch) * np.sin(np.pi * points.imag / pitch), -0.06, 0.06
    )


def waffle(pitch: float, degrees: float = 0) -> Pattern:
    return lambda points: forms.waffle(shapes.turned(points, degrees), pitch)


def blocks(pitch: float) -> Pattern:
    """The raised squares of a chocolate bar."""
    return lambda points: -0.8 * forms.waffle(points, pitch) - 0.05


def planks(points: Points) -> Field:
    return 0.06 - 0.2 * fade(np.cos(42 * points.real), -0.7, -1)


def shingles(points: Points) -> Field:
    """Rows of scallops, each shaded by the row above."""
    row = np.floor(points.imag / 0.13)
    x, y = (points.real / 0.17 + row / 2) % 1 - 0.5, points.imag / 0.13 % 1
    gap = fade(np.hypot(x, 0.6 * np.maximum(y - 0.15, 0)), 0.44, 0.54)
    return np.asarray(0.26 * y - 0.06 - 0.34 * gap)
