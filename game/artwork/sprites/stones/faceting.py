"""The lapidary's patterns: from a convex outline to the vertices of a cut stone.

The outline lies at height 0 and the table, the flat top, faces the viewer.
"""

from collections.abc import Sequence

import numpy as np

from game.artwork.sprites.fields import Field

Outline = Sequence[complex]


def loop(outline: Outline, height: float, scale: float = 1) -> Field:
    return np.array([(scale * point.real, scale * point.imag, height) for point in outline])


def stacked(outline: Outline, *levels: tuple[float, float]) -> Field:
    """Copies of an outline, each at a height and a scale."""
    return np.concatenate([loop(outline, height, scale) for height, scale in levels])


def brilliant(outline: Outline, depth: float = 0.85) -> Field:
    """Triangles and kites. The outline's even points are the ones the table's corners face."""
    mains, halves = outline[::2], outline[1::2]
    return np.concatenate(
        [
            stacked(mains, (0.4, 0.56), (-depth, 0)),
            stacked(halves, (0.27, 0.79), (-0.58 * depth, 0.48)),
            stacked(outline, (0.025, 1), (-0.025, 1)),
        ]
    )


def step_cut(outline: Outline) -> Field:
    """Terraces of long facets, parallel to the outline."""
    return stacked(
        outline, (0.37, 0.55), (0.24, 0.8), (0, 1), (-0.3, 0.76), (-0.55, 0.4), (-0.7, 0)
    )


def ray(length: float, root: complex, peak: float) -> Field:
    """One ridged point of a star, pointing up, between `root` and its mirror image."""
    kite = [0, root, -1j * length, -root.conjugate()]
    return stacked(kite, (0, 1), (peak, 0), (0.66 * peak, 0.58), (-0.36, 0.5), (-0.6, 0))
