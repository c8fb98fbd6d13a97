"""What fireworks are made of."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.worlds.painting import Painting

_ALPHA_LEVELS = 20


def streak(colour: int) -> Image.Image:
    """Its white-hot head is on the right, and its tail thins to the left."""
    painting = Painting(72)
    x, y = painting.points.real, painting.points.imag
    along, head = fade(x, -1, 0.62), np.abs(painting.points - 0.62)
    tail = along * fade(x, 0.75, 0.6)
    painting.tint(
        colour, 1.1 * bell(head, 0.21) + 1.9 * tail * bell(y / (0.25 + 0.75 * along), 0.13)
    )
    painting.tint(0xFFFFFF, fade(head, 0.14, 0.06) + 0.8 * tail**3 * bell(y, 0.045))
    return painting.image(_ALPHA_LEVELS)


def haze(colour: int) -> Image.Image:
    """A burst's light on the smoke round it."""
    painting = Painting(40)
    painting.tint(colour, 0.5 * fade(np.abs(painting.points), 0.95, 0) ** 1.5)
    return painting.image(64)


def ember(colour: int) -> Image.Image:
    painting = Painting(36)
    away = np.abs(painting.points)
    painting.tint(colour, 1.8 * bell(away, 0.47))
    painting.tint(0xFFFFFF, fade(away, 0.34, 0.14))
    return painting.image(_ALPHA_LEVELS)
