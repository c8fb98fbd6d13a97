"""Finds the nearest triangle at each pixel, for all triangles at once."""

import numpy as np
from numpy.typing import NDArray

from game.artwork.sprites.fields import Field

Indices = NDArray[np.intp]

NOTHING = -100.0  # The nearness of a pixel that nothing covers.
_STEPS = 1 << 14  # Of nearness, to a unit.
_FACE_BITS = 24


class Raster:
    """`corners` has rows of x and y in pixels, and nearness. Only anticlockwise faces show."""

    def __init__(self, corners: Field, faces: Indices, size: tuple[int, int]) -> None:
        width, height = size
        x, y = corners[0][faces.T], corners[1][faces.T]
        area = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0])
        top, bottom = (np.ceil(edge).clip(0, height) for edge in (y.min(axis=0), y.max(axis=0)))
        shown = np.flatnonzero((area < -1e-3) & (bottom > top))
        self.faces = faces[shown].T
        self._x, self._y, self._area = x[:, shown], y[:, shown], area[shown]
        face, row = _runs(top[shown].astype(np.intp), bottom[shown].astype(np.intp))
        left, right = (end.clip(0, width).astype(np.intp) for end in self._ends(face, row))
        span, pixel = _runs(row * width + left, row * width + np.maximum(left, right))
        base, across, down = (term[face] for term in self._planes(corners[2]))
        start = base + down * row - across.astype(np.float64) * row * width - NOTHING
        nearness = ((start[span] + across[span] * pixel) * _STEPS).astype(np.int64)
        nearest = np.zeros(width * height, np.int64)
        np.maximum.at(nearest, pixel, nearness << _FACE_BITS | face[span])
        depths = (nearest >> _FACE_BITS).astype(np.float32) / _STEPS + NOTHING
        self.nearness = depths.reshape(height, width)
        self._nearest = nearest

    def seen(self) -> tuple[Indices, Indices]:
        """The covered pixels, and the face at each."""
        pixels = np.flatnonzero(self._nearest)
        return pixels, self._nearest[pixels] & (1 << _FACE_BITS) - 1

    def blended(self, values: Field, face: Indices, x: Field, y: Field) -> Field:
        """A value at each corner, as it is at some pixels."""
        base, across, down = self._planes(values)
        return base.take(face) + across.take(face) * x + down.take(face) * y

    def _planes(self, values: Field) -> tuple[Field, Field, Field]:
        x, y, (first, second, third) = self._x, self._y, values.take(self.faces)
        second, third = (second - first) / self._area, (third - first) / self._area
        across = second * (y[2] - y[0]) - third * (y[1] - y[0])
        down = third * (x[1] - x[0]) - second * (x[2] - x[0])
        return first - across * x[0] - down * y[0], across, down

    def _ends(self, face: Indices, row: Indices) -> tuple[Field, Field]:
        """Where each row enters and leaves its face: the edges that go down, and those going up."""
        left, right = np.full(len(row), -1e6, np.float32), np.full(len(row), 1e6, np.float32)
        level = row.astype(np.float32)
        for start, end in ((0, 1), (1, 2), (2, 0)):
            x, y, rise = self._x[start], self._y[start], self._y[end] - self._y[start]
            slope = (self._x[end] - x) / np.where(rise == 0, 1, rise)
            crossing, rise = x[face] + slope[face] * (level - y[face]), rise[face]
            left = np.where(rise > 0, np.maximum(left, crossing), left)
            right = np.where(rise < 0, np.minimum(right, crossing), right)
        # Neighbours overlap by a hair, or rounding would leave pinholes between them.
        return np.ceil(left - 0.01), np.ceil(right + 0.01)


def _runs(starts: Indices, stops: Indices) -> tuple[Indices, Indices]:
    """Every number in some ranges, and which range each is from."""
    lengths = stops - starts
    which = np.repeat(np.arange(len(starts)), lengths)
    return which, np.arange(len(which)) + (stops - np.cumsum(lengths))[which]
