"""The outlines and patterns of confectionery."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, Points, bell, fade

TILT = 0.3  # A level circle's height over its width, since all is seen a little from above.


def oval(points: Points, half_width: Field | float, half_height: Field | float) -> Field:
    stretched = np.hypot(points.real / half_width, points.imag / half_height)
    return np.asarray((stretched - 1) * np.minimum(half_width, half_height))


def drum(points: Points, foot: float, top: float, height: float) -> Field:
    """A cylinder or cone standing on 0, from the radii of its ends."""
    up = np.clip(-points.imag / height, 0, 1)
    radius = foot + (top - foot) * up
    return oval(points + 1j * up * height, radius, TILT * radius)


def unrolled(points: Points, radius: Field | float) -> Points:
    """Points on which a pattern comes out wrapped round a drum."""
    angle = np.arcsin(np.clip(points.real / radius, -1, 1))
    return np.asarray(radius * angle + 1j * (points.imag - TILT * radius * np.cos(angle)))


def barrel(points: Points, radius: Field | float) -> Field:
    """The light and shade across a drum."""
    across = np.clip(points.real / radius, -1, 1)
    return np.asarray(0.2 * bell(across + 0.5, 0.22) - 0.3 * fade(across, -0.2, 0.9) + 0.04)


def arch(points: Points, half_width: float, height: float) -> Field:
    """A round-topped doorway standing on 0."""
    return np.maximum(shapes.box(points, half_width, height, half_width), points.imag)


def star(points: Points, waist: float = 0.5) -> Field:
    """Five points, reaching to 1."""
    sector = 2 * np.pi / 5
    angle = np.abs((np.angle(1j * points) + sector / 2) % sector - sector / 2)
    folded = np.abs(points) * np.exp(1j * angle)
    notch = shapes.bearing(126, waist)
    distance = shapes.stroke(folded, [1, notch], 0)
    return np.where(((folded - 1) / (notch - 1)).imag > 0, -distance, distance)


def heart(points: Points) -> Field:
    """A plump heart, reaching to about 1."""
    half = shapes.mirrored(points)
    along = np.clip(((half - 0.7j) / (0.42 - 0.98j)).real + 0.25, 0, 1)
    return np.asarray(np.abs(half - 0.7j - along * (0.42 - 0.98j)) - 0.12 - 0.42 * along**0.8)


def drips(points: Points, spacing: float, length: float, seed: float = 0) -> Field:
    """Everything above 0, with runs of uneven length hanging from it."""
    index = np.round(points.real / spacing)
    reach = length * (0.55 + 0.45 * np.sin(2.4 * index + seed))
    run = np.hypot(points.real - index * spacing, np.maximum(points.imag - reach, 0))
    return shapes.blend(points.imag, run - 0.29 * spacing, 0.4 * spacing)


def bend(start: complex, towards: complex, end: complex, steps: int = 7) -> list[complex]:
    """A path that leaves `start` for `towards` and curves away to `end`."""
    shares = [step / steps for step in range(steps + 1)]
    return [(1 - t) ** 2 * start + 2 * t * (1 - t) * towards + t**2 * end for t in shares]


def stripes(position: Field, period: float) -> Field:
    return fade(np.sin(2 * np.pi * position / period), -0.14, 0.14)


def twist(points: Points, period: float) -> Field:
    """The slanted stripes of a candy cane."""
    return stripes(points.imag + 0.8 * points.real, period)


def waffle(points: Points, pitch: float) -> Field:
    """The relief of a grid of pits, each shaded along its upper left wall."""
    x, y = points.real / pitch % 1 - 0.5, points.imag / pitch % 1 - 0.5
    pit = fade(np.maximum(np.abs(x), np.abs(y)), 0.39, 0.29)
    return np.asarray(0.12 - pit * (0.24 + 0.24 * fade(np.minimum(x, y), -0.08, -0.26)))
