"""Stand-ins for a picture that is not showing yet."""

import numpy as np
from PIL import Image

_MOONLIGHT = (150, 140, 232)
_SILHOUETTE_SIZE = (108, 108)
_MYSTERY = (104, 62, 180)


def unlit(picture: Image.Image) -> Image.Image:
    """Shaded by its blue alone, of which lamplight has least, so the windows go darkest.

    It is half the size, to spare the download.
    """
    pixels = np.array(picture)
    pixels[..., :3] = (0.3 + 0.7 * pixels[..., 2:3] / 255) * _MOONLIGHT
    # No halo, since nothing is lit.
    pixels[..., 3] = 255 * (pixels[..., 3] > 200)
    return Image.fromarray(pixels).reduce(2)


def silhouette(picture: Image.Image) -> Image.Image:
    """Wherever the sticker is not white, since its cut edge alone is only a blob."""
    pixels = np.asarray(picture)
    is_inked = (pixels[..., :3].min(axis=2) < 195) & (pixels[..., 3] > 250)
    cover = Image.fromarray(is_inked).convert("L").resize(_SILHOUETTE_SIZE)
    shape = Image.new("RGB", cover.size, _MYSTERY)
    # Alpha is stored losslessly, so every level of it costs bytes.
    shape.putalpha(cover.point(lambda level: round(level / 85) * 85))
    return shape
