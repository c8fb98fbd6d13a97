"""A sprite's place on a board, in cells, so that a screen and a tool can draw the same picture."""

from collections.abc import Iterable
from typing import NamedTuple

from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas


class Placed(NamedTuple):
    sprite: str
    row: float
    column: float
    width: float = 1
    height: float = 1
    # Clockwise, in radians.
    angle: float = 0
    alpha: float = 1


def draw_placed(canvas: Canvas, grid: Grid, placed: Iterable[Placed]) -> None:
    size = grid.size
    for sprite, row, column, width, height, angle, alpha in placed:
        # Another tab can put a level here before its terrain has loaded.
        if not canvas.has(sprite):
            continue
        x, y = grid.point(row, column)
        if angle:
            canvas.sprite(sprite, x, y, width * size, height * size, alpha, angle)
        else:
            canvas.stamp(sprite, x, y, width * size, height * size, alpha)
