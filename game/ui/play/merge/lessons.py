"""Small pictures of merge boards, for How to play."""

from game.rules.merge.board import parse_board
from game.rules.notation import split_rows
from game.ui.boards.grid import Grid
from game.ui.boards.merge.stones import Stones
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect


def draw_example(canvas: Canvas, frame: Rect, stones: Stones, board: str, lit: int = 0) -> Grid:
    """A 3x3 board, on which stones of the `lit` tier glow."""
    grid = Grid(frame.x, frame.y, frame.width / 3, 3, 3)
    for cell, tier in parse_board(split_rows(board), len(stones.names)).gems.items():
        if tier == lit:
            canvas.stamp(f"{stones.sprite(tier)}/glow", *grid.point(*cell), grid.size * 1.8)
        stones.draw(canvas, tier, grid.point(*cell), grid.size)
    return grid
