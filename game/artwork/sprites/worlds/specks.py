"""Small things that drift in the air."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.worlds.noise import fractal
from game.artwork.sprites.worlds.painting import Painting


def spark(halo: int, core: int) -> Image.Image:
    """A firefly or an ember."""
    painting = Painting(48)
    away = np.abs(painting.points)
    painting.tint(halo, 0.8 * bell(away, 0.45))
    painting.tint(core, fade(away, 0.26, 0.1))
    return painting.image(32)


def smoke(dark: int, light: int) -> Image.Image:
    painting = Painting(64)
    lumps = 0.1 * fractal((64, 64), 14, 2, 2)
    cover = fade(np.abs(painting.points) + lumps, 0.85, 0.35)
    painting.tint(dark, 0.75 * cover)
    painting.tint(light, 0.6 * cover * fade(painting.points.imag + 2 * lumps, -0.4, 0.6))
    return painting.image(32)
