"""The icon for browser tabs and home screens."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import ramp, rgb
from game.artwork.sprites.emblem import EMBLEM
from game.ui import palette

_SMALLEST_RENDER = 192  # Below this the facets' edges would drown the facets.


def app_icon(size: int) -> Image.Image:
    """The emblem on the night sky: opaque and square, since phones cut their own corners."""
    side = max(size, _SMALLEST_RENDER)
    heights = np.linspace(0, 1, side)[:, None].repeat(side, axis=1)
    sky = ramp(heights, {0.0: rgb(palette.NAVY), 1.0: rgb(palette.PLUM)})
    icon = Image.fromarray(np.round(sky * 255).astype(np.uint8)).convert("RGBA")
    icon.alpha_composite(EMBLEM.image(side))
    return icon.resize((size, size), Image.Resampling.LANCZOS)
