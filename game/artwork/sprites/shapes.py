"""Shapes as signed distances: negative inside, zero on the outline.

Subtracting a number from a distance grows the shape and rounds its corners.
"""

import cmath
import math
from collections.abc import Sequence
from functools import reduce
from itertools import pairwise

import numpy as np

from game.artwork.sprites.fields import Field, Points


def bearing(degrees: float, length: float = 1) -> complex:
    """The point `length` from the centre, `degrees` clockwise from straight up."""
    return cmath.rect(length, math.radians(degrees - 90))


def turned(points: Points, degrees: float) -> Points:
    """Points on which a shape comes out turned clockwise."""
    return points * cmath.rect(1, -math.radians(degrees))


def mirrored(points: Points) -> Points:
    """Points on which a shape's right half is repeated on the left."""
    return np.asarray(np.abs(points.real) + 1j * points.imag)


def corners(count: int, *radii: float, start: float = 0) -> list[complex]:
    """A regular polygon's corners, clockwise; several radii alternate to make a star."""
    return [bearing(start + 360 * i / count, radii[i % len(radii)]) for i in range(count)]


def symmetric(*right_half: complex) -> list[complex]:
    """A whole loop from its right half, given from the top down."""
    return [*right_half, *(-point.conjugate() for point in reversed(right_half) if point.real)]


def curve(centre: complex, radius: float, start: float, end: float) -> list[complex]:
    """A path along a circle from one bearing to another."""
    return [centre + bearing(degrees, radius) for degrees in np.linspace(start, end, 24).tolist()]


def circle(points: Points, radius: float) -> Field:
    return np.asarray(np.abs(points) - radius)


def box(points: Points, half_width: float, half_height: float, rounding: float) -> Field:
    x = np.abs(points.real) - half_width + rounding
    y = np.abs(points.imag) - half_height + rounding
    outside = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2)
    return np.asarray(outside + np.minimum(np.maximum(x, y), 0) - rounding)


def stroke(points: Points, path: Sequence[complex], radius: float) -> Field:
    """A round-ended line through the points of `path`."""
    x, y = points.real.copy(), points.imag.copy()
    squares = (_squared_distance(x, y, start, end) for start, end in pairwise(path))
    return np.asarray(np.sqrt(reduce(np.minimum, squares)) - radius)


def _squared_distance(x: Field, y: Field, start: complex, end: complex) -> Field:
    """To a segment. In place and in real numbers, since much of the art is made of these."""
    start, line = complex(start), complex(end - start)
    x, y = x - start.real, y - start.imag
    along = x * (line.real / abs(line) ** 2)
    along += y * (line.imag / abs(line) ** 2)
    along.clip(0, 1, out=along)
    x -= along * line.real
    y -= along * line.imag
    x *= x
    y *= y
    x += y
    return x


def polygon(points: Points, vertices: Sequence[complex]) -> Field:
    loop = [*map(complex, vertices), complex(vertices[0])]
    x, y = points.real.copy(), points.imag.copy()
    inside = np.zeros(points.shape, bool)
    for start, end in pairwise(loop):
        if rise := end.imag - start.imag:
            crossing = start.real + (y - start.imag) * ((end.real - start.real) / rise)
            inside ^= ((start.imag > y) != (end.imag > y)) & (x < crossing)
    distance = stroke(points, loop, 0)
    return np.negative(distance, out=distance, where=inside)


def union(*shapes: Field) -> Field:
    return reduce(np.minimum, shapes)


def blend(first: Field, second: Field, fillet: float) -> Field:
    """A union whose inner corners are filled in smoothly."""
    overlap = np.maximum(fillet - np.abs(first - second), 0)
    return np.asarray(np.minimum(first, second) - overlap**2 / (4 * fillet))


def without(shape: Field, hole: Field, rounding: float = 0.06) -> Field:
    return -blend(-shape, hole, rounding)


def outline(shape: Field, radius: float | Field) -> Field:
    return np.abs(shape) - radius
