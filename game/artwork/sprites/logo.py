"""The wordmark: glossy inflated letters on a purple slab."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, ramp, rgb
from game.artwork.sprites.fields import Field, bell, fade, signed_distance
from game.artwork.sprites.lettering import text_mask
from game.artwork.sprites.lights import twinkle
from game.ui.look import palette


@dataclass(frozen=True)
class _Word:
    text: str
    size: float
    middle: float
    face: Mapping[float, Field]  # From shadow to light.
    side: Field


_GOLD = {0.0: rgb(0xE0600A), 0.33: rgb(0xFFA812), 0.65: rgb(0xFFDC3C), 1.1: rgb(0xFFFDC8)}
_ICE = {0.0: rgb(0x6B55F0), 0.35: rgb(0x45BDF5), 0.65: rgb(0x84F3EE), 1.1: WHITE}
_WORDS = (
    _Word("GEM", 1.24, -0.43, _GOLD, rgb(0xA8380C)),
    _Word("CASCADE", 0.83, 0.37, _ICE, rgb(0x3D35B8)),
)
_ARCH = 0.035
_BORDER = 0.085
_TWINKLES = ((-0.98 - 0.7j, 0.2), (1.0 - 0.2j, 0.12), (1.56 + 0.2j, 0.15), (-1.42 - 0.3j, 0.1))


def logo(font: Path) -> Image.Image:
    canvas = Canvas(960, 480)
    letters = [_letters(canvas, font, word) for word in _WORDS]
    _paint_slab(canvas, _slab(canvas, shapes.union(*letters)))
    for word, shape in zip(_WORDS, letters, strict=True):
        _paint_word(canvas, word, shape)
    for place, radius in _TWINKLES:
        canvas.paint(WHITE, twinkle(canvas.points - place, radius))
    return canvas.image()


def _letters(canvas: Canvas, font: Path, word: _Word) -> Field:
    """A word's signed distance, centred on its `middle` and arched."""
    mask = text_mask(canvas, font, word.text, word.size, word.middle)
    sag = _ARCH * canvas.points[0].real ** 2 / canvas.pixel
    rows = np.arange(len(mask))
    columns = zip(sag, mask.T, strict=True)
    arched = np.array([np.interp(rows - drop, rows, column) for drop, column in columns]).T
    return signed_distance(arched > 0.5, 72) * canvas.pixel


def _slab(canvas: Canvas, letters: Field) -> Field:
    """One plate behind both words: whatever has a letter above and below it is filled in."""
    from_above = np.minimum.accumulate(letters)
    from_below = np.minimum.accumulate(letters[::-1])[::-1]
    solid = canvas.extruded(np.maximum(from_above, from_below), 0.04)
    return canvas.blur(solid, 0.035) - _BORDER


def _paint_slab(canvas: Canvas, slab: Field) -> None:
    base = canvas.extruded(slab, 0.06)
    canvas.shadow(base, drop=0.025, softness=0.025, opacity=0.7)
    canvas.fill(rgb(0xA866FF), base - 0.008)
    canvas.fill(rgb(0x2A0C66), base)
    light = lighting.diffuse(lighting.inflate(canvas, slab, 0.04))
    purples = {0.3: rgb(0x6A2AD8), 0.8: rgb(0x47159F), 0.97: rgb(palette.STAR_PURPLE)}
    canvas.fill(ramp(light, purples), slab)


def _paint_word(canvas: Canvas, word: _Word, shape: Field) -> None:
    side = canvas.extruded(shape, 0.045)
    canvas.paint(rgb(0x1C0748), fade(side, 0.035, 0))
    canvas.fill(word.side, side)
    normals = lighting.inflate(canvas, shape, 0.075 * word.size)
    x, y = canvas.points.real, canvas.points.imag
    down = (y - word.middle - _ARCH * x**2) / word.size
    tone = lighting.diffuse(normals) - 0.24 - 0.62 * down + 0.4 * lighting.underglow(normals)
    canvas.fill(ramp(tone + 0.2 * bell(shape, 0.008), word.face), shape)
    glaze = canvas.cover(shape + 0.022 * word.size) * fade(down, -0.035, -0.042)
    canvas.paint(ramp(tone + 0.24, word.face), glaze)
    canvas.paint(WHITE, 0.9 * lighting.gloss(normals, 0.07) * canvas.cover(shape))
