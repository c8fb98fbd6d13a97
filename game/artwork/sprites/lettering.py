"""Text as a shape to paint with."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field


def text_mask(canvas: Canvas, font: Path, text: str, size: float, middle: float) -> Field:
    """How much of each pixel the text covers, centred across and on the height `middle`."""
    height, width = canvas.points.shape
    face = ImageFont.truetype(font, size / canvas.pixel)
    left, top, right, bottom = face.getbbox(text)
    place = ((width - left - right) / 2, (height - top - bottom) / 2 + middle / canvas.pixel)
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).text(place, text, 255, face)
    return np.asarray(mask, np.float32) / 255
