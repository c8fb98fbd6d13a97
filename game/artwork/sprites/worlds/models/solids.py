"""The plain solids that models are built from. A profile's points are radius + height * 1j."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from game.artwork.sprites.fields import Field
from game.artwork.sprites.worlds.models.mesh import Mesh, Place, floats, skin, units


def lathe(
    profile: Sequence[complex], sides: int = 24, flutes: int = 0, depth: float = 0, twist: float = 0
) -> Mesh:
    """A profile, given from the bottom up, spun round the upright. Its seam is at the back."""
    outline, angle = np.array(profile)[:, None], np.linspace(-np.pi, np.pi, sides + 1)
    radius = outline.real * (1 + depth * (np.abs(np.sin(flutes * angle / 2)) - 0.6))
    angle = angle + twist * outline.imag
    return skin(_grid(radius * np.sin(angle), outline.imag, radius * np.cos(angle)))


def ball(radius: float = 1, sides: int = 14) -> Mesh:
    arc = radius * np.exp(1j * np.linspace(-np.pi / 2, np.pi / 2, sides * 2 // 3))
    mesh = lathe(arc.tolist(), sides)
    return mesh._replace(normals=units(mesh.points))


def drum(radius: float, height: float, bevel: float = 0.02, sides: int = 24) -> Mesh:
    return lathe(bevelled([0, radius, radius + 1j * height, 1j * height], bevel), sides)


def ring(radius: float, thickness: float, sides: int = 28) -> Mesh:
    return lathe((radius - thickness * np.exp(1j * np.linspace(0, 2 * np.pi, 8))).tolist(), sides)


def block(size: Place, bevel: float = 0.02, taper: float = 0) -> Mesh:
    """Standing on the ground. `taper` is how far each side leans in."""
    width, height, length = size
    corners = [complex(x * width, z * length) / 2 for x, z in ((-1, -1), (-1, 1), (1, 1), (1, -1))]
    back = -0.5j * length
    plan = np.array(bevelled([back, *corners, back], bevel))
    side = np.array(bevelled([-bevel * 2, 0, 1j * height - taper, 1j * height - 9], bevel))[:, None]
    x = plan.real * np.maximum(1 + 2 * side.real / width, 0)
    return skin(_grid(x, side.imag, plan.imag * np.maximum(1 + 2 * side.real / length, 0)))


def plaque(outline: Sequence[complex], thickness: float, bevel: float = 0.02) -> Mesh:
    """Facing the viewer. The outline goes anticlockwise, all of it in sight of its own middle."""
    middle = sum(outline) / len(outline)
    start = (outline[0] + outline[-1]) / 2
    edge = np.array(bevelled([start, *outline, start], bevel)) - middle
    inner = 1 - bevel / np.abs(edge)
    rows = middle + edge * np.array([inner**0, inner**0, inner**0.3, inner, 0 * inner])
    z = thickness / 2 - np.array([thickness, bevel, 0.3 * bevel, 0, 0])[:, None]
    mesh = skin(_grid(rows.real, rows.imag, z))
    return mesh._replace(along=rows.conj().ravel().astype(np.complex64))


def tube(path: ArrayLike, radius: ArrayLike, sides: int = 8) -> Mesh:
    """Through the points of a path, with one radius or one for each point."""
    line = floats(path)
    ahead = units(np.gradient(line, axis=0))
    hint = np.eye(3)[2 - np.abs(ahead).max(axis=0)[::-1].argmin()]
    right = units(np.cross(ahead, hint))[:, None]
    angle = np.linspace(-np.pi, np.pi, sides + 1)[:, None]
    out = right * np.sin(angle) + np.cross(right, ahead[:, None]) * np.cos(angle)
    return skin(line[:, None] + out * floats(radius).reshape(-1, 1, 1))


def bend(start: ArrayLike, towards: ArrayLike, end: ArrayLike, steps: int = 9) -> Field:
    """A path that leaves `start` for `towards` and curves away to `end`."""
    t = np.linspace(0, 1, steps, dtype=np.float32)[:, None]
    return (1 - t) ** 2 * floats(start) + 2 * t * (1 - t) * floats(towards) + t**2 * floats(end)


def bevelled(corners: Sequence[complex], bevel: float) -> list[complex]:
    """The same line with its corners rounded."""
    line = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        back, on = (
            (end - corner) * min(bevel / abs(end - corner), 0.45) for end in (before, after)
        )
        line += [corner + back, corner + (back + on) / 4, corner + on]
    return [*line, corners[-1]]


def smoothed(corners: Sequence[complex], times: int = 2) -> list[complex]:
    """A flowing curve between the ends of a line."""
    line = list(corners)
    for _ in range(times):
        cuts = [a + (b - a) * share for a, b in pairwise(line) for share in (0.25, 0.75)]
        line = [line[0], *cuts[1:-1], line[-1]]
    return line


def _grid(x: ArrayLike, y: ArrayLike, z: ArrayLike) -> Field:
    return np.stack(np.broadcast_arrays(x, y, z), axis=-1)
