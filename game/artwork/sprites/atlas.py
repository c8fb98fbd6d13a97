"""Packs sprites into one image and encodes it for download."""

import io
from collections.abc import Mapping

import numpy as np
from PIL import Image

Box = tuple[int, int, int, int]

MAX_WIDTH = 2048
# A backdrop is large, and is not looked at as closely as a piece is.
QUALITY, BACKDROP_QUALITY = 82, 68
# By the first word of a sheet's name. The map's land is large and busy, which hides the loss.
_QUALITIES = {"world": BACKDROP_QUALITY, "land": 45}
_MARGIN = 2  # Around each sprite, so neighbours are twice this apart.


def pack(images: Mapping[str, Image.Image]) -> tuple[Image.Image, dict[str, Box]]:
    """The atlas, and each sprite's x, y, width and height in it."""
    boxes = _arrange({name: image.size for name, image in images.items()})
    width = max((x + w for x, _, w, _ in boxes.values()), default=0) + _MARGIN
    height = max((y + h for _, y, _, h in boxes.values()), default=0) + _MARGIN
    atlas = Image.new("RGBA", (width, height))
    for name, (x, y, _, _) in boxes.items():
        atlas.paste(_with_margin(images[name]), (x - _MARGIN, y - _MARGIN))
    return atlas, boxes


def quality_of(sheet: str) -> int:
    return _QUALITIES.get(sheet.partition("-")[0], QUALITY)


def encode(atlas: Image.Image, quality: int = QUALITY) -> bytes:
    """WebP with enough levels of alpha, about sixty, that glows do not band."""
    encoded = io.BytesIO()
    # `exact` keeps the colour under clear pixels, which scaling blends into the edges.
    atlas.save(encoded, "WEBP", quality=quality, alpha_quality=76, method=5, exact=True)
    return encoded.getvalue()


def _arrange(sizes: Mapping[str, tuple[int, int]]) -> dict[str, Box]:
    """Tallest first, each sprite goes wherever the skyline of those before it is lowest."""
    skyline = np.zeros(MAX_WIDTH, int)
    boxes = {}
    for name in sorted(sizes, key=lambda name: (-sizes[name][1], name)):
        width, height = sizes[name]
        span = width + 2 * _MARGIN
        if span > MAX_WIDTH:
            raise ValueError(f"Sprite {name!r} is too wide for an atlas: {width} px")
        floors = np.lib.stride_tricks.sliding_window_view(skyline, span).max(axis=1)
        x, y = int(floors.argmin()), int(floors.min())
        skyline[x : x + span] = y + height + 2 * _MARGIN
        boxes[name] = (x + _MARGIN, y + _MARGIN, width, height)
    return boxes


def _with_margin(image: Image.Image) -> Image.Image:
    """The margin is clear but continues the edge's colour, or the encoder would smear black in."""
    pixels, margin = np.asarray(image.convert("RGBA")), (_MARGIN, _MARGIN)
    colour = np.pad(pixels[..., :3], (margin, margin, (0, 0)), mode="edge")
    return Image.fromarray(np.dstack([colour, np.pad(pixels[..., 3], _MARGIN)]))
