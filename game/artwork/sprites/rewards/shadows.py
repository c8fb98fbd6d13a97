"""Stand-ins for a picture that is not showing yet. Both are made from the picture itself."""

from collections.abc import Callable

import numpy as np
from PIL import Image

_MOONLIGHT = (84, 76, 150)
_PAPER, _PENCIL = np.array((250, 241, 222)), np.array((200, 172, 142))


def unlit(paint: Callable[[], Image.Image]) -> Image.Image:
    """Shaded by its blue alone, of which lamplight has least, so the windows go darkest."""
    pixels = np.array(paint().reduce(2))
    pixels[..., :3] = (0.3 + 0.7 * pixels[..., 2:3] / 255) * _MOONLIGHT
    return Image.fromarray(pixels)


def silhouette(paint: Callable[[], Image.Image]) -> Image.Image:
    """Pencil wherever the sticker is not white, since its cut edge alone is only a blob."""
    pixels = np.array(paint())
    ink = np.clip((235.0 - pixels[..., :3].min(axis=2, keepdims=True)) / 60, 0, 1)
    pixels[..., :3] = _PAPER + (_PENCIL - _PAPER) * ink
    return Image.fromarray(pixels)
