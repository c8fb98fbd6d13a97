"""Rays traced through a convex stone that is given as the planes of its facets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from game.artwork.sprites.fields import Field, unit

_BATCH = 2048  # Rays at a time: few enough for a rays-by-facets table to stay in the cache.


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

    def rotated(self, axis: int, degrees: float) -> Self:
        cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
        others = [(axis + 1) % 3, (axis + 2) % 3]
        normals = self.normals.copy()
        normals[:, others] = normals[:, others] @ np.array([[cos, sin], [-sin, cos]])
        return type(self)(normals, self.offsets)

    def next_facet(self, origins: Field, rays: Field) -> tuple[NDArray[np.intp], Field]:
        """For each ray, the first plane it crosses going outwards, and how far off that is."""
        facets, lengths = np.empty(len(rays), np.intp), np.empty(len(rays), np.float32)
        for first in range(0, len(rays), _BATCH):
            batch = slice(first, first + _BATCH)
            speeds = rays[batch] @ self.normals.T
            gaps = self.offsets - origins[batch] @ self.normals.T
            travel = np.where(speeds > 1e-6, gaps / np.maximum(speeds, 1e-6), np.inf)
            facets[batch], lengths[batch] = travel.argmin(axis=1), travel.min(axis=1)
        return facets, lengths

    def escapes(
        self, origins: Field, rays: Field, index: float, bounces: int
    ) -> Iterator[tuple[Field, Field]]:
        """At each inner bounce, the direction in which light leaves and the share that does."""
        remaining = np.ones(len(rays), np.float32)
        for _bounce in range(bounces):
            facets, lengths = self.next_facet(origins, rays)
            inward = -self.normals[facets]
            leaving = _transmission(_dot(rays, inward)[:, 0], index) * remaining
            yield refract(rays, inward, index), leaving
            remaining -= leaving
            origins, rays = origins + rays * lengths[:, None], reflect(rays, inward)
        yield rays, remaining


def reflect(rays: Field, normals: Field) -> Field:
    return rays - 2 * _dot(rays, normals) * normals


def refract(rays: Field, normals: Field, ratio: float) -> Field:
    """Snell's law; `ratio` is the index of the medium left over that of the one entered."""
    cos_in = -_dot(rays, normals)
    cos_out = np.sqrt(np.maximum(1 - ratio**2 * (1 - cos_in**2), 0))
    return unit(ratio * rays + (ratio * cos_in - cos_out) * normals)


def _transmission(cos_in: Field, index: float) -> Field:
    """Schlick's Fresnel term from inside, which is 0 past the critical angle."""
    cos_out = np.sqrt(np.maximum(1 - index**2 * (1 - cos_in**2), 0))
    head_on = ((index - 1) / (index + 1)) ** 2
    return np.asarray((1 - head_on) * (1 - (1 - cos_out) ** 5))


def _dot(first: Field, second: Field) -> Field:
    return np.asarray(np.einsum("...i,...i", first, second)[..., None])
