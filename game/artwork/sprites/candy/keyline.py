"""The edge of whatever hangs over a board's rim, where any world may be behind it."""

from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import INK, WHITE
from game.artwork.sprites.fields import Field


def keyline(canvas: Canvas, shape: Field, width: float) -> None:
    """A white line inside a dark one, so that one of them shows on any colour."""
    canvas.fill(INK, shape - 2 * width)
    canvas.fill(WHITE, shape - width)
