"""Draws a stone part of the way through its turn, by blending the frames on either side."""

from math import floor

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point

# Frames 0 to 4, of which the middle one is the stone's own sprite.
_MIDDLE = 2


def draw_turned(canvas: Canvas, stone: str, at: Point, size: float, turn: float) -> None:
    """`turn` is from -1 to 1. Until the frames have loaded, the stone faces the player."""
    if not canvas.has(f"{stone}/0"):
        canvas.sprite(stone, *at, size)
        return
    position = _MIDDLE * (1 + turn)
    first = min(floor(position), 2 * _MIDDLE - 1)
    share = position - first
    # Both stay nearly opaque through the middle, or the sky would show through the stone.
    for frame, alpha in ((first, 1 - share**3), (first + 1, 1 - (1 - share) ** 2)):
        canvas.sprite(stone if frame == _MIDDLE else f"{stone}/{frame}", *at, size, alpha=alpha)
