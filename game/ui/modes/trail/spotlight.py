"""How a lesson singles things out: it dims the rest, and rings them."""

from collections.abc import Collection
from math import sin

from game.rules.notation import Cell
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.geometry import Rect
from game.ui.core.style import flat
from game.ui.look import theme
from game.ui.widgets.text import Paragraph

DIM = flat(0x0A0520, 0.56)
RING = flat(0xFFCE3A)
LINE = 3
_SMALLEST_WORDS = 10


def glow(clock: Clock) -> float:
    return 0.8 + 0.2 * sin(clock.drift() * 5)


def draw_ring(canvas: Canvas, grid: Grid, ring: Collection[Cell], alpha: float) -> None:
    """Round the cells as a whole, since lines between them would hide their jelly."""
    for cell in ring:
        rect, (row, column) = grid.rect_of(cell).inset(-LINE / 2), cell
        sides = {
            (row - 1, column): rect.band(0, LINE),
            (row + 1, column): rect.band(rect.height - LINE, LINE),
            (row, column - 1): rect._replace(width=LINE),
            (row, column + 1): rect._replace(x=rect.right - LINE, width=LINE),
        }
        for beyond, edge in sides.items():
            if beyond not in ring:
                canvas.fill(edge, RING, LINE / 2, alpha)


def around(screen: Rect, window: Rect) -> list[Rect]:
    """All of the screen but a window in it."""
    beside = screen.band(window.y - screen.y, window.height)
    return [
        screen.band(0, window.y - screen.y),
        beside._replace(width=window.x - screen.x),
        beside._replace(x=window.right, width=screen.right - window.right),
        screen._replace(y=window.bottom, height=screen.bottom - window.bottom),
    ]


def shrink_to_fit(words: Paragraph, width: float, height: float) -> float:
    """Returns the height that they then take, which may still be too much."""
    for size in range(round(theme.CANDY.body.size), _SMALLEST_WORDS - 1, -1):
        words.font = theme.CANDY.body.sized(size)
        if words.height_for(width) <= height:
            break
    return words.height_for(width)
