"""The icon for browser tabs and home screens."""

import io

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, ramp, rgb
from game.artwork.sprites.emblem import EMBLEM
from game.artwork.sprites.fields import fade
from game.artwork.sprites.lights import twinkle
from game.ui.look import palette

_SMALLEST_RENDER = 192  # Below this the facets' edges would drown the facets.
_HALO = 0x7A2BE0
_CORNER = 0.42
_TWINKLES = ((-0.66 - 0.62j, 0.16), (0.66 + 0.52j, 0.12), (-0.55 + 0.6j, 0.07))


def icon_files() -> dict[str, bytes]:
    return {
        "favicon.png": _encoded(_rounded_icon(64, 1), "png", optimize=True),
        "icon-apple.png": _encoded(app_icon(180, 0.9).convert("RGB"), "png", optimize=True),
        "icon-192.png": _encoded(_rounded_icon(192, 0.86), "png", optimize=True),
        # As PNG, these two would be a twentieth of the site.
        "icon-512.webp": _encoded(_rounded_icon(512, 0.86), "webp", quality=92),
        "icon-maskable.webp": _encoded(app_icon(512, 0.72), "webp", quality=92),
    }


def app_icon(size: int, share: float = 1) -> Image.Image:
    """The emblem on the night sky: opaque and square, since phones cut their own corners.

    The emblem takes `share` of the side. Android may cut away all but the middle four fifths.
    """
    side = max(size, _SMALLEST_RENDER)
    sky = Canvas(side)
    points = sky.points
    night = ramp(points.imag, {-1.0: rgb(palette.NAVY), 1.0: rgb(palette.PLUM)})
    sky.paint(night, np.ones(points.shape, np.float32))
    sky.paint(rgb(_HALO), 0.75 * fade(np.abs(points), 1.15, 0) ** 1.5)
    for place, radius in _TWINKLES:
        sky.paint(WHITE, twinkle(points - place * share, radius * share))
    icon, stone = sky.image().convert("RGB").convert("RGBA"), round(side * share)
    icon.alpha_composite(EMBLEM.image(stone), ((side - stone) // 2,) * 2)
    return icon.resize((size, size), Image.Resampling.LANCZOS)


def _rounded_icon(size: int, share: float) -> Image.Image:
    """For desktops, which show an icon just as it is."""
    mask = Canvas(size)
    mask.fill(WHITE, shapes.box(mask.points, 0.96, 0.96, _CORNER))
    icon = app_icon(size, share)
    icon.putalpha(mask.image().getchannel("A"))
    return icon


def _encoded(icon: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    icon.save(file, kind, **options)
    return file.getvalue()
