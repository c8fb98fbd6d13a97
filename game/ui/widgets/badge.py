"""A number on a badge."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.look import theme


def draw_count(canvas: Canvas, count: int, centre: Point, size: float = 20) -> None:
    """A round badge, which widens for a longer number."""
    width = size * (0.55 + 0.45 * len(str(count)))
    canvas.surface(Rect.around(centre, width, size), theme.STOCK_BADGE)
    canvas.text(str(count), centre, theme.STOCK.sized(round(size * 0.7)))
