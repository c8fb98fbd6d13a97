"""Reliefs for level ground, over points in map pixels. Depth is foreshortened."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.trail import forms

_DEPTH = 1.5


def _level(points: Points) -> Points:
    return np.asarray(points.real + 1j * _DEPTH * points.imag)


def furrows(points: Points) -> Field:
    return np.asarray(0.14 * np.sin(0.42 * (points.imag + 0.3 * points.real)))


def rings(points: Points) -> Field:
    """Courses of stone round a centre."""
    level = _level(points)
    course = np.abs(level) / 15
    stone = np.angle(level) * (np.floor(course) + 1) * 5 / (2 * np.pi)
    joints = np.maximum(np.abs(course % 1 - 0.5), np.abs(stone % 1 - 0.5))
    return np.asarray(0.06 * (np.floor(course) % 2) - 0.18 * fade(joints, 0.4, 0.48))


def chocolate(points: Points) -> Field:
    return np.asarray(-0.55 * forms.waffle(_level(points), 40) - 0.08)


def honeycomb(points: Points) -> Field:
    x = np.abs(points.real[:1] / 36 % 1 - 0.5)
    y = np.abs(_DEPTH * points.imag[:, :1] / 36 % 3**0.5 - 3**0.5 / 2)
    near = np.maximum(x, 0.5 * x + 0.866 * y)
    far = np.maximum(0.5 - x, 0.5 * (0.5 - x) + 0.866 * (3**0.5 / 2 - y))
    cell = np.minimum(near, far)
    is_comb = fade(np.sin(0.021 * points.real[:1]) * np.sin(0.026 * points.imag[:, :1]), -0.1, 0.25)
    comb = 0.22 * fade(cell, 0.39, 0.44) - fade(cell, 0.44, 0.39) * (0.2 + 0.6 * cell)
    return np.asarray(comb * (0.12 + 0.88 * is_comb))


def mown(points: Points) -> Field:
    x, y = points.real[:1], _DEPTH * points.imag[:, :1]
    stripes = forms.stripes(x + y, 96) + forms.stripes(x - y, 96)
    return np.asarray(0.055 * stripes - 0.055)


def sand(points: Points) -> Field:
    return np.asarray(0.025 * np.sin(0.4 * points.imag[:, :1] + 2 * np.sin(0.05 * points.real[:1])))


def slabs(points: Points) -> Field:
    """Squares of chocolate, with the heat showing between some."""
    row, column = points.real[:1], _DEPTH * points.imag[:, :1]
    x, y = (row + 0.3 * column) / 62, column / 58
    across, down = x - np.floor(x), y - np.floor(y)
    edge = 60 * np.minimum(np.minimum(across, 1 - across), np.minimum(down, 1 - down))
    heat = fade(np.sin(0.017 * row + 1) * np.sin(0.011 * column), 0, 0.7)
    bevel = fade(edge, 9.5, 8) * (0.36 * fade(across + down, 1.04, 0.96) - 0.2)
    return np.asarray(bevel + (0.42 * heat - 0.25) * fade(edge, 2.4, 1) - 0.08)


def chequers(points: Points) -> Field:
    level = shapes.turned(_level(points), 45)
    return np.asarray(0.2 * patterns.chequers(26)(level) - 0.06)
