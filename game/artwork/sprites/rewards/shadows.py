"""Stand-ins for a picture that is not showing yet. They have little detail, so they are small."""

from collections.abc import Callable

import numpy as np
from PIL import Image

_MOONLIGHT = (84, 76, 150)
_PENCIL = (196, 168, 140)


def unlit(paint: Callable[[], Image.Image]) -> Image.Image:
    """Shaded by its blue alone, of which lamplight has least, so the windows go darkest."""
    pixels = np.array(paint().reduce(2))
    pixels[..., :3] = (0.3 + 0.7 * pixels[..., 2:3] / 255) * _MOONLIGHT
    return Image.fromarray(pixels)


def silhouette(paint: Callable[[], Image.Image]) -> Image.Image:
    pixels = np.array(paint().reduce(2))
    pixels[..., :3] = _PENCIL
    return Image.fromarray(pixels)
