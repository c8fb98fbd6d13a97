"""A model made solid, and what the viewer sees of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.artwork.sprites.fields import Field, Points, vectors, window
from game.artwork.sprites.optics import Stone, rotation
from game.artwork.sprites.stones.models import Model


@dataclass(frozen=True)
class Patch:
    """The visible part of one piece: a place and a normal for each pixel in `mask`."""

    stone: Stone
    mask: NDArray[np.bool_]
    places: Field
    normals: Field
    degrees: float

    @property
    def resting_places(self) -> Field:
        """Places that stay with the stone as it turns, for patterns to hold on to."""
        return (self.places @ rotation(1, -self.degrees)).astype(np.float32)


@dataclass(frozen=True)
class Solid:
    pieces: list[Field]
    stones: list[Stone]

    def patches(self, points: Points, degrees: float) -> Iterator[Patch]:
        """What shows of each piece after a turn about the vertical axis."""
        turn = rotation(1, degrees)
        stones = [stone.rotated(turn) for stone in self.stones]
        heights = np.full(points.shape, -np.inf, np.float32)
        owners, fronts = np.full(points.shape, -1, np.int8), []
        for index, (stone, vertices) in enumerate(zip(stones, self.pieces, strict=True)):
            area = window(_within_bounds(points, vertices @ turn))
            height, normals = stone.front(points[area].ravel())
            height = height.reshape(points[area].shape)
            owners[area][height > heights[area]] = index
            np.maximum(heights[area], height, out=heights[area])
            fronts.append((area, normals))
        for index, (stone, (area, normals)) in enumerate(zip(stones, fronts, strict=True)):
            mask = owners == index
            seen = mask[area]
            places = vectors(*(axis[area][seen] for axis in (points.real, points.imag, heights)))
            facing = vectors(*(axis[seen.ravel()] for axis in normals.T))
            yield Patch(stone, mask, places, facing, degrees)

    def corner_near(self, place: complex, degrees: float) -> complex:
        """Where a turn takes the front vertex that rests nearest to `place`."""
        vertices = np.concatenate(self.pieces)
        misses = np.abs(vertices[:, 0] + 1j * vertices[:, 1] - place) - 0.6 * vertices[:, 2]
        x, y, _ = vertices[misses.argmin()] @ rotation(1, degrees)
        return complex(x, y)


@cache
def carve(model: Model) -> Solid:
    """The model centred, and scaled to reach from -1 to 1 the longer way."""
    pieces = [np.unique(piece, axis=0) for piece in model()]
    low, high = np.concatenate(pieces).min(axis=0), np.concatenate(pieces).max(axis=0)
    centre, reach = (low + high) / 2 * (1, 1, 0), (high - low)[:2].max() / 2
    pieces = [(piece - centre) / reach for piece in pieces]
    return Solid(pieces, [Stone.around(piece) for piece in pieces])


def _within_bounds(points: Points, vertices: Field) -> NDArray[np.bool_]:
    (left, top, _), (right, bottom, _) = vertices.min(axis=0), vertices.max(axis=0)
    x, y = points.real[:1], points.imag[:, :1]
    return np.asarray(((left < x) & (x < right)) & ((top < y) & (y < bottom)))
