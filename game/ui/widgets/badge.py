"""A number on a badge."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme

_STOCK = Font(Face.DISPLAY, 15, theme.WHITE)
_STOCK_BADGE = Surface(fade(0xDB2579, theme.BERRY), flat(theme.WHITE), 999, 1.5)


def draw_count(canvas: Canvas, count: int, centre: Point, size: float = 20) -> None:
    """A round badge, which widens for a longer number."""
    width = size * (0.55 + 0.45 * len(str(count)))
    canvas.surface(Rect.around(centre, width, size), _STOCK_BADGE)
    canvas.text(str(count), centre, _STOCK.sized(round(size * 0.7)))
