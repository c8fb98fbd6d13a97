"""A colour's silhouette as a small mark, so that colour is never the only cue."""

from PIL import Image

from game.artwork.sprites.candy.flavours import FLAVOURS
from game.artwork.sprites.candy.glaze import shade
from game.artwork.sprites.candy.moulds import MOULDS
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import INK, WHITE


def badge(colour: str) -> Image.Image:
    canvas = Canvas(64)
    symbol = MOULDS[colour].shape(canvas.points, 0.84)
    canvas.fill(INK, symbol - 0.18)
    canvas.fill(WHITE, symbol)
    return canvas.image()


def paint_mark(canvas: Canvas, colour: str, place: complex, scale: float) -> None:
    symbol = MOULDS[colour].shape(canvas.points - place, scale)
    canvas.fill(shade(FLAVOURS[colour], 0), symbol - 0.032)
    canvas.fill(WHITE, symbol)
