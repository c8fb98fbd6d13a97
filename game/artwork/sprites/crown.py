"""The gold crown that marks a best score."""

from collections.abc import Mapping

from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, ramp, rgb
from game.artwork.sprites.fields import Field
from game.ui import palette

_GOLD = {0.2: rgb(0xB85A0A), 0.55: rgb(0xF5A623), 0.8: rgb(palette.GOLD), 1.0: rgb(0xFFF6C4)}
_RUBY = {0.2: rgb(0x8F0F4F), 0.8: rgb(palette.GEMS["coral"]), 1.0: rgb(0xFFB0CC)}
_RIGHT_HALF = (-0.5j, 0.3 + 0.02j, 0.66 - 0.28j, 0.52 + 0.45j, -0.3 + 0.45j, -0.3)


def crown() -> Image.Image:
    canvas = Canvas(96)
    half = shapes.mirrored(canvas.points)
    pearls = shapes.union(
        shapes.circle(half + 0.58j, 0.15), shapes.circle(half - 0.69 + 0.33j, 0.13)
    )
    _paint_part(canvas, shapes.polygon(half, _RIGHT_HALF) - 0.06, _GOLD)
    _paint_part(canvas, pearls, _GOLD)
    _paint_part(canvas, shapes.box(half - 0.57j, 0.63, 0.13, 0.12), _GOLD)
    _paint_part(canvas, shapes.polygon(half - 0.14j, shapes.corners(4, 0.16, 0.12)) - 0.04, _RUBY)
    return canvas.image()


def _paint_part(canvas: Canvas, shape: Field, colours: Mapping[float, Field]) -> None:
    normals = lighting.inflate(canvas, shape, 0.14)
    canvas.fill(_GOLD[0.2], shape - 0.025)
    canvas.fill(ramp(lighting.diffuse(normals) - 0.1 * canvas.points.imag, colours), shape)
    canvas.paint(WHITE, 0.7 * lighting.gloss(normals) * canvas.cover(shape))
