"""The part of Cascade's screen that never moves."""

from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.look import theme
from game.ui.modes.cascade.layout import FRAME


def draw_plate_glow(canvas: Canvas, grid: Grid) -> None:
    plate, radius = grid.rect.inset(-FRAME), theme.BOARD.radius
    canvas.shadow(plate.moved(0, 14), theme.BOARD_SHADOW, radius, blur=30)
    canvas.shadow(plate, theme.BOARD_GLOW, radius, blur=26)


def draw_plate(canvas: Canvas, grid: Grid) -> None:
    canvas.surface(grid.rect.inset(-FRAME), theme.BOARD)
    for line in grid.lines():
        for cell in line:
            backing = grid.rect_of(cell).inset(grid.size * 0.035)
            canvas.fill(backing, theme.CELLS[sum(cell) % 2], grid.size * 0.24)
