"""The arrows under the cells where ingredients leave."""

from game.rules.candy.obstacles.ingredient import exits
from game.rules.match3.board import Board
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas


def draw_exits(canvas: Canvas, grid: Grid, board: Board) -> None:
    for row, column in exits(board):
        canvas.stamp("exit", *grid.point(row + 0.66, column), round(grid.size * 0.46))
