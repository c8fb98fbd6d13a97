"""Where every landmark is painted: a square from -1 to 1, with the ground at y = 0.8."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import fade
from game.artwork.sprites.trail.studio import Studio

Prop = Callable[[Studio], None]

_ALPHA_LEVELS = 48  # Alpha is stored losslessly, and glows would cost more than the colour.


def staged(prop: Prop) -> Image.Image:
    studio = Studio(224)
    ground = studio.points - (0.03 + 0.8j)
    studio.tint(0x1C0628, 0.4 * fade(np.hypot(ground.real / 0.92, ground.imag / 0.19), 1, 0.35))
    prop(studio)
    return studio.image(_ALPHA_LEVELS)
