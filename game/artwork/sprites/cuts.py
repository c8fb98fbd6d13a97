"""Each gem's own cut, so that the colours can be told apart without seeing colour.

The girdle, a gem's outline, is the rounded square from -1 to 1.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.artwork.sprites.shapes import corners, symmetric

Loop = Sequence[complex]


@dataclass(frozen=True)
class Facet:
    vertices: Loop
    facing: complex  # The direction in which it slopes down; the longer, the steeper.

    @property
    def centre(self) -> complex:
        return sum(self.vertices) / len(self.vertices)


@dataclass(frozen=True)
class Cut:
    """Two clockwise loops of points, the table and the girdle, with facets between them."""

    table: Loop
    girdle: Loop
    pavilion_facets: int

    def crown(self) -> Iterator[Facet]:
        """Equal loops are joined by steps, others by a triangle from each edge."""
        if len(self.table) == len(self.girdle):
            for (a, b), (c, d) in zip(_edges(self.table), _edges(self.girdle), strict=True):
                yield Facet((a, b, d, c), 0.75 * _outward(a, b))
            return
        for a, b in _edges(self.table):
            yield Facet((a, b, _apex(a + b, self.girdle)), 0.6 * _outward(a, b))
        for a, b in _edges(self.girdle):
            yield Facet((a, b, _apex(a + b, self.table)), (a + b) / abs(a + b))

    def rays(self) -> Iterator[Facet]:
        """The wedges seen through the table, which meet at the stone's point."""
        for a, b in _edges(self.table):
            yield Facet((a, b, 0.03j), _outward(a, b))


def _edges(loop: Loop) -> Iterator[tuple[complex, complex]]:
    return pairwise([*loop, loop[0]])


def _outward(start: complex, end: complex) -> complex:
    return -1j * (end - start) / abs(end - start)


def _apex(direction: complex, loop: Loop) -> complex:
    """The end of the last edge whose middle comes before `direction`, so triangles tile."""
    edge = min(_edges(loop), key=lambda ends: cmath.phase(direction / sum(ends)) % math.tau)
    return edge[1]


def _octagon(half: float, corner: float) -> list[complex]:
    flat = half - corner
    return symmetric(flat - half * 1j, half - flat * 1j, half + flat * 1j, flat + half * 1j)


_HEART = symmetric(
    -0.28j, 0.14 - 0.46j, 0.36 - 0.51j, 0.55 - 0.4j, 0.62 - 0.17j, 0.5 + 0.14j, 0.62j
)
_TRIANGLE = symmetric(-0.66j, 0.345 - 0.14j, 0.64 + 0.43j, 0.465j)
_DIAMOND = symmetric(-0.72j, 0.3 - 0.36j, 0.6, 0.3 + 0.36j, 0.72j)
_STAR = [corner + 0.05j for corner in corners(10, 0.74, 0.37)]

CUTS = {
    "coral": Cut(_HEART, symmetric(-1j, 0.62 - 1j, 1 - 0.62j, 1 + 0.1j, 0.85 + 0.85j, 1j), 8),
    "orange": Cut(_TRIANGLE, symmetric(-1j, 0.85 - 0.95j, 1 - 0.1j, 1 + 0.7j, 0.45 + 1j), 6),
    "teal": Cut(
        _octagon(0.47, 0.11), symmetric(-1j, 0.7 - 1j, 1 - 0.7j, 1, 1 + 0.7j, 0.7 + 1j, 1j), 4
    ),
    "blue": Cut(_DIAMOND, symmetric(0.3 - 1j, 1 - 1j, 1 - 0.3j, 1 + 0.3j, 1 + 1j, 0.3 + 1j), 8),
    "purple": Cut(corners(6, 0.6), corners(12, 1.22, 1.02), 6),
    "yellow": Cut(_STAR, corners(10, 1, 1.25), 10),
}
