"""The sweets that drift by, far behind home's islands."""

from PIL import Image

from game.artwork.sprites.candy.sweets import paint_sweet
from game.artwork.sprites.canvas import Canvas

# Each one's colour, and the degrees by which it has tumbled.
SWEETS = (("red", 20), ("orange", -25), ("yellow", 15), ("blue", 30), ("green", -20), ("purple", 0))


def drifting(colour: str, degrees: float) -> Image.Image:
    canvas = Canvas(88, reach=1.1)
    paint_sweet(canvas, colour)
    return canvas.image(alpha_levels=15).rotate(degrees, Image.Resampling.BICUBIC)
