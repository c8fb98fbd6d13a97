"""A colour's silhouette as a small mark, so that colour is never the only cue."""

from PIL import Image

from game.artwork.sprites.candy.flavours import FLAVOURS
from game.artwork.sprites.candy.glaze import shade
from game.artwork.sprites.candy.moulds import MOULDS
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import INK, WHITE
from game.artwork.sprites.fields import Field, Points


def badge(colour: str) -> Image.Image:
    canvas = Canvas(64)
    _paint_symbol(canvas, colour, canvas.points, 0.86, INK, 0.17)
    return canvas.image()


def paint_mark(canvas: Canvas, colour: str, place: complex, scale: float) -> None:
    _paint_symbol(canvas, colour, canvas.points - place, scale, shade(FLAVOURS[colour], 0), 0.032)


def _paint_symbol(
    canvas: Canvas, colour: str, points: Points, scale: float, ink: Field, line: float
) -> None:
    symbol = MOULDS[colour].shape(points, scale)
    canvas.fill(ink, symbol - line)
    canvas.fill(WHITE, symbol)
    if engraving := MOULDS[colour].engraving:
        canvas.fill(ink, engraving(points / scale) * scale)
