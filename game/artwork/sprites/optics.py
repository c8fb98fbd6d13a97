"""Rays traced through a convex stone that is given as the planes of its facets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

import numpy as np
from numpy.typing import NDArray

from game.artwork.sprites.fields import Field, Points, dot, rows_of, unit, vectors

_TINY = 1e-5
_BATCH = 1024  # Rays at a time: few enough for a rays-by-facets table to stay in the cache.


@dataclass(frozen=True)
class Tier:
    """A ring of like facets, each through the point at `radius` and `height` on its bearing."""

    count: int
    slope: float  # Degrees from facing up: 90 is the girdle, more is the pavilion.
    radius: float
    height: float
    start: float = 0

    def planes(self) -> Field:
        around = np.radians(self.start - 90 + np.arange(self.count) * 360 / self.count)
        out, up = np.sin(np.radians(self.slope)), np.cos(np.radians(self.slope))
        offset = out * self.radius + up * self.height
        return np.array([[out * np.cos(a), out * np.sin(a), up, offset] for a in around])


@dataclass(frozen=True)
class Stone:
    """The points for which `normals @ point <= offsets`."""

    normals: Field
    offsets: Field

    @classmethod
    def cut(cls, tiers: Sequence[Tier]) -> Self:
        planes = np.concatenate([tier.planes() for tier in tiers]).astype(np.float32)
        return cls(planes[:, :3], planes[:, 3])

    @classmethod
    def around(cls, vertices: Field) -> Self:
        """The convex hull: every plane through three vertices that has none beyond it."""
        a, b, c = vertices[np.array(list(combinations(range(len(vertices)), 3))).T]
        normals = np.cross(b - a, c - a)
        proper = np.linalg.norm(normals, axis=1) > 1e-6
        normals = unit(normals[proper])
        planes = np.hstack([normals, dot(normals, a[proper])[:, None]])
        planes = np.concatenate([planes, -planes])
        planes = planes[(planes[:, :3] @ vertices.T).max(axis=1) < planes[:, 3] + 1e-6]
        _, distinct = np.unique(planes.round(4), axis=0, return_index=True)
        planes = planes[distinct].astype(np.float32)
        return cls(planes[:, :3], planes[:, 3])

    def rotated(self, matrix: Field) -> Self:
        return type(self)((self.normals @ matrix).astype(np.float32), self.offsets)

    def front(self, points: Points) -> tuple[Field, Field]:
        """Looking down on each point: the stone's height (-inf for a miss) and its normal."""
        rise = self.normals[:, 2]
        upper = rise > 0
        planes = np.column_stack([-self.normals[:, :2], self.offsets])
        planes /= np.maximum(np.abs(rise), _TINY)[:, None]
        places = vectors(points.real, points.imag, np.ones_like(points.real))
        tops, bottoms = planes[upper].T.copy(), planes[~upper]
        facets, bottom = np.empty(len(places), np.intp), np.empty(len(places), places.dtype)
        for batch in _batches(len(places)):
            facets[batch] = (places[batch] @ tops).argmin(axis=1)
            bottom[batch] = -(bottoms @ places[batch].T).min(axis=0)
        top = dot(places, rows_of(planes[upper], facets))
        return np.where(top > bottom, top, -np.inf), rows_of(self.normals[upper], facets)

    def next_facet(self, origins: Field, rays: Field) -> tuple[NDArray[np.intp], Field]:
        """For each ray inside the stone, the facet it meets and how far off that is."""
        facets = np.empty(len(rays), np.intp)
        across = np.ascontiguousarray(self.normals.T)
        planes = np.vstack([-across, self.offsets])
        places = vectors(*origins.T, np.ones_like(origins[:, 0]))
        for batch in _batches(len(rays)):
            gaps, speeds = places[batch] @ planes, rays[batch] @ across
            np.abs(gaps, out=gaps)
            gaps += _TINY
            # Speed over distance needs no special case for facets that a ray is moving away from.
            speeds /= gaps
            facets[batch] = speeds.argmax(axis=1)
        normals = rows_of(self.normals, facets)
        gaps = self.offsets[facets] - dot(origins, normals)
        return facets, gaps / np.maximum(dot(rays, normals), _TINY)

    def escapes(
        self, origins: Field, rays: Field, index: float, bounces: int
    ) -> Iterator[tuple[Field, Field]]:
        """At each inner bounce, the direction in which light leaves and the share that does."""
        remaining = np.ones(len(rays), np.float32)
        for _bounce in range(bounces):
            facets, lengths = self.next_facet(origins, rays)
            inward = rows_of(-self.normals, facets)
            leaving = _transmission(dot(rays, inward), index) * remaining
            yield refract(rays, inward, index), leaving
            remaining -= leaving
            origins, rays = origins + rays * lengths[:, None], reflect(rays, inward)
        yield rays, remaining


def rotation(axis: int, degrees: float) -> Field:
    """The matrix for which `vectors @ matrix` are turned about an axis."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    others = [(axis + 1) % 3, (axis + 2) % 3]
    matrix = np.eye(3)
    matrix[np.ix_(others, others)] = [[cos, sin], [-sin, cos]]
    return matrix


def reflect(rays: Field, normals: Field) -> Field:
    return rays - 2 * dot(rays, normals)[..., None] * normals


def refract(rays: Field, normals: Field, ratio: float) -> Field:
    """Snell's law; `ratio` is the index of the medium left over that of the one entered."""
    cos_in = -dot(rays, normals)[..., None]
    cos_out = np.sqrt(np.maximum(1 - ratio**2 * (1 - cos_in**2), 0))
    return unit(ratio * rays + (ratio * cos_in - cos_out) * normals)


def _transmission(cos_in: Field, index: float) -> Field:
    """Schlick's Fresnel term from inside, which is 0 past the critical angle."""
    cos_out = np.sqrt(np.maximum(1 - index**2 * (1 - cos_in**2), 0))
    grazing = 1 - cos_out
    head_on = ((index - 1) / (index + 1)) ** 2
    return np.asarray((1 - head_on) * (1 - grazing * np.square(grazing**2)))


def _batches(count: int) -> Iterator[slice]:
    return (slice(first, first + _BATCH) for first in range(0, count, _BATCH))
