"""The picture that stands for the game where a link to it is shared."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from game.artwork.sprites.candy.fish import fish
from game.artwork.sprites.candy.lollipop import lollipop
from game.artwork.sprites.candy.orb import orb
from game.artwork.sprites.candy.sweets import ROW, striped
from game.artwork.sprites.candy.wrapper import wrapped
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, ramp, rgb
from game.artwork.sprites.emblem import EMBLEM
from game.artwork.sprites.fields import fade
from game.artwork.sprites.gems import gem
from game.artwork.sprites.lettering import text_mask
from game.artwork.sprites.lights import twinkle
from game.artwork.sprites.logo import logo
from game.artwork.sprites.stones.tiers import DROP, GEM11
from game.ui.look import palette

WIDTH, HEIGHT = 1200, 630
_TAGLINE = "Free · No adverts · Plays offline"
_GLOW = 0x8A35F0
_STARS = 70
# Each piece with its centre, side and tilt: gems to the left of the logo, sweets to the right.
_PIECES: tuple[tuple[Callable[[], Image.Image], int, int, int, int], ...] = (
    (partial(EMBLEM.image, 300), 135, 410, 262, 10),
    (partial(DROP[2].image, 170), 110, 130, 165, -12),
    (partial(gem, "yellow"), 280, 72, 96, 16),
    (partial(gem, "blue"), 345, 562, 100, -14),
    (partial(gem, "coral"), 470, 40, 62, -20),
    (partial(gem, "teal"), 530, 590, 60, 12),
    (partial(GEM11[6].image, 90), 44, 575, 84, 20),
    (partial(lollipop, 300, 0), 1065, 405, 290, -8),
    (orb, 1092, 135, 150, 0),
    (partial(striped, "green", ROW), 925, 70, 104, -18),
    (partial(wrapped, "orange"), 880, 553, 112, 14),
    (partial(fish, "blue"), 745, 44, 74, 10),
    (partial(gem, "purple"), 690, 590, 60, -10),
    (partial(striped, "red", ROW), 1152, 578, 80, 24),
)


def link_preview(font: Path) -> bytes:
    """A JPEG."""
    picture = _sky(font)
    for paint, x, y, side, tilt in _PIECES:
        piece = paint().resize((side, side), Image.Resampling.LANCZOS)
        _lay(picture, piece.rotate(tilt, Image.Resampling.BICUBIC, expand=True), x, y)
    _lay(picture, logo(font).resize((760, 380), Image.Resampling.LANCZOS), WIDTH // 2, 262)
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=76, optimize=True, progressive=True)
    return file.getvalue()


def _sky(font: Path) -> Image.Image:
    canvas = Canvas(WIDTH, HEIGHT)
    points = canvas.points
    night = ramp(points.imag, {-1.0: rgb(palette.NAVY), 1.0: rgb(palette.PLUM)})
    canvas.paint(night, np.ones(points.shape, np.float32))
    from_logo = points + 0.15j
    rays = 1 + 0.22 * fade(np.cos(16 * np.angle(from_logo)), -0.3, 0.3)
    canvas.paint(rgb(_GLOW), 0.66 * rays * fade(np.abs(from_logo), 2.1, 0) ** 2)
    stars = np.zeros(points.shape, np.float32)
    for across, down, size in np.random.default_rng(3).random((_STARS, 3)):
        row, column = int(down * (2 * HEIGHT - 80)), int(across * (2 * WIDTH - 80))
        near = np.s_[row : row + 80, column : column + 80]
        stars[near] += twinkle(points[near] - points[near][40, 40], 0.012 + 0.045 * size**3)
    canvas.paint(WHITE, 0.85 * stars)
    words = text_mask(canvas, font, _TAGLINE, 0.125, 0.5)
    canvas.paint(rgb(palette.NAVY), canvas.blur(words, 0.015))
    canvas.paint(WHITE, words)
    return canvas.image().convert("RGB")


def _lay(picture: Image.Image, sprite: Image.Image, x: int, y: int) -> None:
    picture.paste(sprite, (x - sprite.width // 2, y - sprite.height // 2), sprite)
