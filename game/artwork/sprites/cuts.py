"""Each gem's own cut, so that the colours can be told apart without seeing colour.

The girdle, a gem's outline, is the rounded square from -1 to 1.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.artwork.sprites.shapes import corners

Loop = Sequence[complex]


@dataclass(frozen=True)
class Facet:
    vertices: Loop
    tier: int  # 0 borders the table.
    facing: complex  # The direction in which it slopes down.

    @property
    def centre(self) -> complex:
        return sum(self.vertices) / len(self.vertices)


@dataclass(frozen=True)
class Cut:
    """Clockwise loops of points, from the flat table out to the girdle, joined by facets."""

    loops: Sequence[Loop]
    symmetry: int

    @property
    def table(self) -> Loop:
        return self.loops[0]

    def facets(self) -> Iterator[Facet]:
        for tier, (inner, outer) in enumerate(pairwise(self.loops)):
            yield from _band(inner, outer, tier)


def _band(inner: Loop, outer: Loop, tier: int) -> Iterator[Facet]:
    """Equal loops are joined by steps, others by triangles from each edge to the other loop."""
    if len(inner) == len(outer):
        for (a, b), (c, d) in zip(_edges(inner), _edges(outer), strict=True):
            yield Facet((a, b, d, c), tier, _outward(a, b))
        return
    for loop, other in ((inner, outer), (outer, inner)):
        for a, b in _edges(loop):
            yield Facet((a, b, _apex(a + b, other)), tier, _outward(a, b))


def _edges(loop: Loop) -> Iterator[tuple[complex, complex]]:
    return pairwise([*loop, loop[0]])


def _outward(start: complex, end: complex) -> complex:
    return -1j * (end - start) / abs(end - start)


def _apex(direction: complex, loop: Loop) -> complex:
    """The end of the last edge whose middle comes before `direction`, so triangles tile."""
    edge = min(_edges(loop), key=lambda ends: cmath.phase(direction / sum(ends)) % math.tau)
    return edge[1]


def _symmetric(*right_half: complex) -> list[complex]:
    return [*right_half, *(-point.conjugate() for point in reversed(right_half) if point.real)]


def _scaled(loop: Loop, scale: float, shift: complex = 0) -> list[complex]:
    return [point * scale + shift for point in loop]


def _octagon(half: float, corner: float) -> list[complex]:
    flat = half - corner
    return _symmetric(flat - half * 1j, half - flat * 1j, half + flat * 1j, flat + half * 1j)


_HEART = _symmetric(
    -0.29j, 0.15 - 0.47j, 0.36 - 0.52j, 0.55 - 0.41j, 0.62 - 0.19j, 0.52 + 0.1j, 0.6j
)
_TRIANGLE = _symmetric(0.05 - 0.6j, 0.61 + 0.38j, 0.56 + 0.46j)
_DIAMOND = _symmetric(-0.68j, 0.56, 0.68j)
_HEXAGON = corners(6, 0.58)
_STAR = _scaled(corners(10, 0.72, 0.36), 1, 0.05j)

CUTS = {
    "coral": Cut(
        [
            _HEART,
            _symmetric(
                -0.45j, 0.17 - 0.65j, 0.44 - 0.7j, 0.69 - 0.53j, 0.78 - 0.19j, 0.66 + 0.21j, 0.79j
            ),
            _symmetric(-1j, 0.55 - 1j, 1 - 0.85j, 1 - 0.35j, 1 + 0.3j, 0.95 + 0.95j, 0.3 + 1j),
        ],
        symmetry=8,
    ),
    "orange": Cut(
        [
            _TRIANGLE,
            _symmetric(0.1 - 0.8j, 0.58 - 0.28j, 0.8 + 0.42j, 0.68 + 0.63j, 0.76j),
            _symmetric(0.4 - 1j, 1 - 0.95j, 1 + 0.05j, 1 + 0.95j, 0.4 + 1j, 1j),
        ],
        symmetry=6,
    ),
    "teal": Cut([_octagon(0.44, 0.1), _octagon(0.68, 0.22), _octagon(1.02, 0.36)], symmetry=4),
    "blue": Cut(
        [
            _DIAMOND,
            _symmetric(-0.88j, 0.52 - 0.55j, 0.82, 0.52 + 0.55j, 0.88j),
            _symmetric(-1j, 0.45 - 1j, 1 - 1j, 1 - 0.45j, 1, 1 + 0.45j, 1 + 1j, 0.45 + 1j, 1j),
        ],
        symmetry=8,
    ),
    "purple": Cut(
        [
            _HEXAGON,
            corners(12, 0.8, 0.76),
            _symmetric(-1j, 0.4 - 1j, 1 - 1j, 1 - 0.35j, 1 + 0.35j, 1 + 1j, 0.4 + 1j, 1j),
        ],
        symmetry=6,
    ),
    "yellow": Cut(
        [
            _STAR,
            _scaled(corners(10, 0.9, 0.72), 1, 0.04j),
            _symmetric(-1j, 0.92 - 1.02j, 1.02 - 0.3j, 1.02 + 0.4j, 0.8 + 1.06j, 1j),
        ],
        symmetry=10,
    ),
}
