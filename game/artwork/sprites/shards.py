"""The splinters that a gem bursts into."""

from itertools import pairwise

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import Shades
from game.artwork.sprites.fields import bell, fade

# Clockwise from the facet that faces the light, as the tones are.
_OUTLINES = (
    (-0.42 + 0.08j, 0.16 - 0.82j, 0.42 + 0.2j, -0.12 + 0.8j),
    (-0.7 + 0.42j, -0.06 - 0.74j, 0.72 + 0.3j, 0.1 + 0.6j),
    (-0.62 - 0.16j, -0.04 - 0.66j, 0.62 - 0.4j, 0.46 + 0.34j, -0.3 + 0.7j),
)
_TONES = (0.92, 0.58, 0.24, 0.44, 0.68)
_PEAK = -0.03 - 0.08j
SHARD_SHAPES = len(_OUTLINES)


def shard(shades: Shades, shape: int) -> Image.Image:
    canvas = Canvas(48)
    points, vertices = canvas.points, _OUTLINES[shape]
    body = shapes.polygon(points, vertices)
    canvas.paint(shades(np.array(0.5)), 0.5 * fade(body, 0.24, -0.1))
    for edge, tone in zip(pairwise([*vertices, vertices[0]]), _TONES, strict=False):
        facet = shapes.polygon(points, [*edge, _PEAK])
        lit = tone + 0.25 * bell(facet, 0.035) - 0.14 * points.imag
        canvas.fill(shades(lit), facet - canvas.pixel / 2)
    return canvas.image()
