"""What fireworks are made of."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.worlds.painting import Painting

_ALPHA_LEVELS = 20


def streak(colour: int) -> Image.Image:
    """Its white-hot head is on the right, and its tail thins to the left."""
    painting = Painting(96)
    x, y = painting.points.real, painting.points.imag
    along, head = fade(x, -1, 0.62), np.abs(painting.points - 0.62)
    tail = along * fade(x, 0.75, 0.6)
    painting.tint(
        colour, 0.8 * bell(head, 0.15) + 1.9 * tail**0.7 * bell(y / (0.25 + 0.75 * along), 0.075)
    )
    painting.tint(0xFFFFFF, fade(head, 0.085, 0.04) + 0.8 * tail**3 * bell(y, 0.03))
    return painting.image(_ALPHA_LEVELS).crop((0, 37, 88, 59))


def haze(colour: int) -> Image.Image:
    """A burst's light on the smoke round it."""
    painting = Painting(40)
    painting.tint(colour, 0.8 * bell(np.abs(painting.points), 0.42))
    return painting.image(64)


def ember(colour: int) -> Image.Image:
    painting = Painting(36)
    away = np.abs(painting.points)
    painting.tint(colour, 1.6 * bell(away, 0.43))
    painting.tint(0xFFFFFF, fade(away, 0.34, 0.14))
    return painting.image(_ALPHA_LEVELS)
