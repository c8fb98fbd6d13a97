"""Marks laid over gems and cells: tier numerals, colour-blind badges and the warning cross."""

from pathlib import Path

import numpy as np
from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import INK, WHITE, rgb, spread
from game.artwork.sprites.cuts import CUTS
from game.artwork.sprites.fields import fade, signed_distance
from game.artwork.sprites.icons import ICONS
from game.artwork.sprites.lettering import text_mask

_REDS = (0x7A0418, 0xB80A24, 0xF01E34, 0xFF5A58, 0xFFB0A0)


def numeral(font: Path, number: int) -> Image.Image:
    canvas = Canvas(96, 72)
    mask = text_mask(canvas, font, str(number), 1.96, -0.03)
    digits = signed_distance(mask > 0.5, 24) * canvas.pixel - 0.012
    canvas.shadow(digits - 0.18, drop=0.06, softness=0.05, opacity=0.6)
    canvas.fill(INK, digits - 0.19)
    canvas.fill(spread(canvas.points.imag, (0xFFFFFF, 0xDCDCF5), 0.7), digits)
    return canvas.image()


def badge(gem: str) -> Image.Image:
    canvas = Canvas(96)
    table = np.array(CUTS[gem].table)
    table -= 1j * (table.imag.min() + table.imag.max()) / 2
    table *= 0.72 / max(table.real.max(), table.imag.max())
    symbol = shapes.polygon(canvas.points, table.tolist()) - 0.03
    canvas.fill(INK, symbol - 0.18)
    canvas.fill(WHITE, symbol)
    return canvas.image()


def cross() -> Image.Image:
    canvas = Canvas(128)
    shape = ICONS["close"](canvas.points / 0.92) * 0.92 - 0.06
    canvas.paint(rgb(_REDS[2]), 0.6 * fade(shape, 0.28, -0.05))
    canvas.fill(rgb(0xFFE3E0), shape - 0.04)
    normals = lighting.inflate(canvas, shape, 0.2)
    tone = lighting.diffuse(normals) - 0.26 - 0.14 * canvas.points.imag
    canvas.fill(spread(tone + 0.36 * lighting.underglow(normals), _REDS), shape)
    canvas.paint(WHITE, 0.9 * lighting.gloss(normals) * canvas.cover(shape))
    return canvas.image()
