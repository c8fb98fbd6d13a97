"""Packs sprites into one image and encodes it for download."""

import io
from collections.abc import Mapping
from math import prod

import numpy as np
from PIL import Image

Box = tuple[int, int, int, int]

MAX_WIDTH = 2048
_WIDTH_STEP = 128
# A backdrop is large, and is not looked at as closely as a piece is.
QUALITY, BACKDROP_QUALITY = 82, 68
# By the first word of a sheet's name. The map and the town are busy, which hides the loss.
_QUALITIES = {"world": BACKDROP_QUALITY, "land": 65, "verge": 45, "town": 76}
_MARGIN = 2  # Around each sprite, so neighbours are twice this apart.


def pack(images: Mapping[str, Image.Image]) -> tuple[Image.Image, dict[str, Box]]:
    """The atlas, and each sprite's x, y, width and height in it."""
    boxes = _tightest({name: image.size for name, image in images.items()})
    atlas = Image.new("RGBA", _size_of(boxes))
    for name, (x, y, _, _) in boxes.items():
        atlas.paste(_with_margin(images[name]), (x - _MARGIN, y - _MARGIN))
    return atlas, boxes


def quality_of(sheet: str) -> int:
    return _QUALITIES.get(sheet.partition("-")[0], QUALITY)


def encode(atlas: Image.Image, quality: int = QUALITY) -> bytes:
    """WebP with enough levels of alpha, about sixty, that glows do not band."""
    encoded = io.BytesIO()
    atlas.save(encoded, "WEBP", quality=quality, alpha_quality=76, method=5)
    return encoded.getvalue()


def _tightest(sizes: Mapping[str, tuple[int, int]]) -> dict[str, Box]:
    """Every pixel of a sheet takes memory, so several widths are tried."""
    for name, (width, _) in sizes.items():
        if width + 2 * _MARGIN > MAX_WIDTH:
            raise ValueError(f"Sprite {name!r} is too wide for an atlas: {width} px")
    widest = max((width for width, _ in sizes.values()), default=0) + 2 * _MARGIN
    tries = [_arrange(sizes, width) for width in range(MAX_WIDTH, widest - 1, -_WIDTH_STEP)]
    fitting = [boxes for boxes in tries if _size_of(boxes)[1] <= MAX_WIDTH]
    return min(fitting or tries[:1], key=lambda boxes: prod(_size_of(boxes)))


def _arrange(sizes: Mapping[str, tuple[int, int]], room: int) -> dict[str, Box]:
    """Tallest first, each sprite goes wherever the skyline of those before it is lowest."""
    skyline, steps = np.zeros(room, int), {0}
    boxes = {}
    for name in sorted(sizes, key=lambda name: (-sizes[name][1], -sizes[name][0], name)):
        width, height = sizes[name]
        span = width + 2 * _MARGIN
        y, x = min((int(skyline[x : x + span].max()), x) for x in steps if x + span <= room)
        skyline[x : x + span] = y + height + 2 * _MARGIN
        steps.add(x + span)
        boxes[name] = (x + _MARGIN, y + _MARGIN, width, height)
    return boxes


def _size_of(boxes: Mapping[str, Box]) -> tuple[int, int]:
    width = max((x + w for x, _, w, _ in boxes.values()), default=0)
    height = max((y + h for _, y, _, h in boxes.values()), default=0)
    return width + _MARGIN, height + _MARGIN


def _with_margin(image: Image.Image) -> Image.Image:
    """The margin is clear but continues the edge's colour, or the encoder would smear black in."""
    pixels, margin = np.asarray(image.convert("RGBA")), (_MARGIN, _MARGIN)
    colour = np.pad(pixels[..., :3], (margin, margin, (0, 0)), mode="edge")
    return Image.fromarray(np.dstack([colour, np.pad(pixels[..., 3], _MARGIN)]))
