"""One studio light, upper left, for flat shapes inflated into solids.

Vectors are x right, y down and z towards the viewer.
"""

import numpy as np

from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field, dot, fade, unit, vectors
from game.artwork.sprites.optics import reflect

VIEW = np.array([0, 0, 1], np.float32)
KEY_LIGHT = unit(np.array([-0.45, -0.7, 0.6], np.float32))
_SOFTBOX = unit(np.array([-0.6, -0.7, 0.4], np.float32))


def inflate(canvas: Canvas, shape: Field, radius: float) -> Field:
    """The normals of a shape puffed up like a cushion, its edge curving over `radius`."""
    from_top = np.clip(1 + shape / radius, 0, 1)
    # Blurring irons out the crease along the middle of narrow parts.
    height = canvas.blur(radius * np.sqrt(1 - from_top**2), radius * 0.16)
    down, across = np.gradient(height, canvas.pixel)
    return unit(vectors(-across, -down, np.ones_like(height)))


def diffuse(normals: Field) -> Field:
    """From 0, facing away from the light, to 1, facing it."""
    return 0.5 + 0.5 * dot(normals, KEY_LIGHT)


def gloss(normals: Field, spread: float = 0.05) -> Field:
    """The light's crisp reflection."""
    return fade(dot(normals, unit(KEY_LIGHT + 0.6 * VIEW)), 1 - spread, 1 - spread * 0.35)


def underglow(normals: Field) -> Field:
    """Light that has passed through the solid and leaves by its far edge."""
    return fade(dot(normals[..., :2], -KEY_LIGHT[:2]), 0.4, 0.72)


def softbox(places: Field, normals: Field) -> Field:
    """A soft lamp mirrored in flat facets, which makes them read as a hard surface."""
    mirrored = unit(reflect(-VIEW, normals) + 0.55 * places)
    return fade(mirrored @ _SOFTBOX, 0.82, 1)
