"""What the home screen's sweets share with its jewels: their scale, halo and glint."""

import numpy as np
from PIL import Image

from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, rgb
from game.artwork.sprites.fields import Field, fade
from game.artwork.sprites.lights import twinkle
from game.artwork.sprites.stones.jewel import HALO_LEVELS, SHARE_OF_SPRITE


def stage(size: int) -> Canvas:
    return Canvas(size, reach=1 / SHARE_OF_SPRITE)


def paint_halo(canvas: Canvas, shape: Field, colour: int) -> None:
    x, y = (fade(np.abs(axis), 1.2, 1) for axis in (canvas.points.real, canvas.points.imag))
    canvas.paint(rgb(colour), 1.1 * canvas.blur(canvas.cover(shape), 0.09) * x * y)


def finish(canvas: Canvas, glint: complex, degrees: float) -> Image.Image:
    canvas.paint(WHITE, twinkle(canvas.points - glint - degrees / 200, 0.32 - abs(degrees) / 120))
    return canvas.image(HALO_LEVELS)
