"""The home screen's settings jewel: a gold gear with a stone set in its hub."""

import numpy as np
from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, rgb, spread
from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.lights import twinkle
from game.artwork.sprites.stones import models
from game.artwork.sprites.stones.glass import Glass
from game.artwork.sprites.stones.jewel import HALO_LEVELS, SHARE_OF_SPRITE, Jewel
from game.ui.look import palette

_GOLD = (0x6E2C04, 0xB8620A, 0xF0A018, 0xFFD246, 0xFFF0A0, 0xFFFFF0)
_TEAL = Glass((0x023A4A, 0x04848A, 0x10D2B8, 0x6BF8DC, 0xD0FFF4), (0xC0FF8A, 0x6BC8FF))
_STONE = Jewel(models.round_brilliant, _TEAL, palette.GEMS["teal"], radiance=0.6)
_TEETH = 8


def gear(size: int, degrees: float) -> Image.Image:
    canvas = Canvas(size, reach=1 / SHARE_OF_SPRITE)
    points = canvas.points
    wheel = _wheel(shapes.turned(points, 0.6 * degrees))
    side = canvas.extruded(wheel, 0.1)
    canvas.paint(rgb(palette.GOLD), 0.5 * fade(np.abs(points - 0.04j), 1.14, 0.6))
    canvas.fill(rgb(_GOLD[0]), side - 0.014)
    canvas.fill(spread(0.2 + 0.1 * np.sin(9 * points.real), _GOLD), side)
    _paint_gold(canvas, wheel, 0.075, degrees)
    canvas.fill(spread(0.24 + 0.3 * points.imag, _GOLD), shapes.circle(points, 0.56))
    _paint_gold(canvas, shapes.outline(shapes.circle(points, 0.42), 0.075), 0.075, degrees)
    _STONE.paint(canvas, degrees / 2, scale=0.37)
    canvas.paint(WHITE, twinkle(points + (0.5 + 0.52j), 0.24))
    return canvas.image(HALO_LEVELS)


def _wheel(points: Points) -> Field:
    """One tooth, repeated by folding every sector of the plane onto the first."""
    sector = 2 * np.pi / _TEETH
    folded = points * np.exp(-1j * sector * np.round(np.angle(points) / sector))
    tooth = shapes.polygon(folded, [0.5 - 0.17j, 0.87 - 0.085j, 0.87 + 0.085j, 0.5 + 0.17j])
    return shapes.blend(shapes.circle(points, 0.71), tooth - 0.06, 0.05)


def _paint_gold(canvas: Canvas, shape: Field, bevel: float, degrees: float) -> None:
    normals = lighting.inflate(canvas, shape, bevel)
    # Turned metal throws spokes of light, which is what tells it from yellow plastic.
    spokes = 0.15 * np.cos(4 * np.angle(canvas.points) + 3.4 - degrees / 12) * normals[..., 2]
    tone = 0.95 * lighting.diffuse(normals) - 0.2 + spokes - 0.12 * canvas.points.imag
    tone += 0.34 * lighting.underglow(normals) + 0.12 * bell(shape + bevel, 0.012)
    canvas.fill(spread(tone, _GOLD), shape)
    canvas.paint(WHITE, 0.85 * lighting.gloss(normals) * canvas.cover(shape))
