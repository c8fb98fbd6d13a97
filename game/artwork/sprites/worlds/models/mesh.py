"""Surfaces of triangles. x is right, y is up and z is towards the viewer; the ground is y = 0."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.artwork.sprites.fields import Field, Points
from game.artwork.sprites.trail.sweets import Sweet

Place = tuple[float, float, float]
Pattern = Callable[[Points], Field]  # Of lengths along a surface: round it, and down it.


class Finish(NamedTuple):
    """A sweet with a second one painted on it, or lighter and darker in places."""

    sweet: Sweet
    coat: tuple[Sweet, Pattern] | None = None
    relief: Pattern | None = None
    # How much of its light is its own, and how much it mirrors the sky as a metal does.
    glow: float = 0
    mirror: float = 0


class Mesh(NamedTuple):
    """Each field but `faces` has a row for each corner."""

    points: Field
    normals: Field
    along: Points
    tones: Field
    faces: NDArray[np.intp]

    def at(self, x: float, y: float = 0, z: float = 0) -> "Mesh":
        return self._replace(points=self.points + floats((x, y, z)))

    def sized(self, size: float | Place) -> "Mesh":
        scale = floats(size)
        return self._replace(points=self.points * scale, normals=units(self.normals / scale))

    def turned(self, yaw: float = 0, pitch: float = 0, roll: float = 0) -> "Mesh":
        """In degrees: its top leftwards, then its top forwards, then its front rightwards."""
        turn = (_rotation(2, 0, yaw) @ _rotation(1, 2, pitch) @ _rotation(0, 1, roll)).T
        return self._replace(points=self.points @ turn, normals=self.normals @ turn)

    def toned(self, change: Field | float) -> "Mesh":
        return self._replace(tones=self.tones + change)

    def copies(
        self,
        places: ArrayLike,
        sizes: ArrayLike = 1,
        ups: ArrayLike = 0,
        tones: ArrayLike = 0,
        fronts: ArrayLike = (0, 1e-3, 1),
    ) -> "Mesh":
        """One at each place. Its top points along `ups`, and it faces `fronts` as best it can."""
        spots = floats(places)[:, None]
        count, scales = len(spots), floats(sizes).reshape(-1, 1, 1)
        axes = _axes(floats(ups) if np.any(ups) else floats((0, 1, 0)), floats(fronts), count)
        return Mesh(
            (self.points @ axes * scales + spots).reshape(-1, 3),
            (self.normals @ axes).reshape(-1, 3),
            np.tile(self.along, count),
            (self.tones + np.broadcast_to(floats(tones), count)[:, None]).ravel(),
            (self.faces + len(self.points) * np.arange(count)[:, None, None]).reshape(-1, 3),
        )


class Part(NamedTuple):
    mesh: Mesh
    finish: Sweet | Finish


Model = list[Part]


def placed(
    model: Model, place: Place, size: float = 1, yaw: float = 0, pitch: float = 0, roll: float = 0
) -> Model:
    return [Part(m.sized(size).turned(yaw, pitch, roll).at(*place), f) for m, f in model]


def scattered(model: Model, places: ArrayLike, sizes: ArrayLike = 1, ups: ArrayLike = 0) -> Model:
    return [Part(mesh.copies(places, sizes, ups), finish) for mesh, finish in model]


def joined(*meshes: Mesh) -> Mesh:
    starts = np.cumsum([0, *(len(mesh.points) for mesh in meshes[:-1])])
    shifted = [m._replace(faces=m.faces + s) for m, s in zip(meshes, starts, strict=True)]
    return Mesh(*map(np.concatenate, zip(*shifted, strict=True)))


def skin(grid: ArrayLike) -> Mesh:
    """Over rows of points. Seen from outside, rows go from left to right and climb."""
    points = floats(grid)
    up, across = np.gradient(points, axis=(0, 1))
    # A pole has no width, so it borrows a little of the next row's.
    across = across + 1e-3 * (np.roll(across, 1, axis=0) + np.roll(across, -1, axis=0))
    if np.allclose(points[:, 0], points[:, -1], atol=1e-5):
        across[:, 0] = across[:, -1] = across[:, 0] + across[:, -1]
    widths = np.linalg.norm(np.diff(points, axis=1), axis=2).max(axis=0)
    heights = np.linalg.norm(np.diff(points, axis=0), axis=2).mean(axis=1)
    along = np.cumsum([0, *widths]) - 1j * np.cumsum([0, *heights])[:, None]
    index = np.arange(along.size).reshape(along.shape)
    a, b, c, d = index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[1:, :-1]
    return Mesh(
        points.reshape(-1, 3),
        units(np.cross(across, up)).reshape(-1, 3),
        along.ravel().astype(np.complex64),
        np.zeros(along.size, np.float32),
        np.stack([a, b, c, a, c, d], axis=-1).reshape(-1, 3),
    )


def faceted(mesh: Mesh, rounding: float = 0) -> Mesh:
    """With flat faces, or nearly flat if given some `rounding`."""
    (a, b, c), corners = mesh.points[mesh.faces.T], mesh.faces.ravel()
    flat = np.repeat(units(np.cross(b - a, c - a)), 3, axis=0)
    return Mesh(
        mesh.points[corners],
        units(flat + rounding * mesh.normals[corners]),
        mesh.along[corners],
        mesh.tones[corners],
        np.arange(len(corners)).reshape(-1, 3),
    )


def floats(values: ArrayLike) -> Field:
    return np.asarray(values, np.float32)


def units(directions: Field) -> Field:
    return np.asarray(directions / (np.linalg.norm(directions, axis=-1, keepdims=True) + 1e-12))


def _rotation(first: int, second: int, degrees: float) -> Field:
    turn, angle = np.eye(3, dtype=np.float32), math.radians(degrees)
    turn[first, first] = turn[second, second] = math.cos(angle)
    turn[second, first], turn[first, second] = math.sin(angle), -math.sin(angle)
    return turn


def _axes(ups: Field, fronts: Field, count: int) -> Field:
    up = np.broadcast_to(units(ups), (count, 3))
    right = units(np.cross(up, fronts))
    return np.stack([right, up, np.cross(right, up)], axis=1)
