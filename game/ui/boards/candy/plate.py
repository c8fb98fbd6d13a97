"""The empty candy board, which never moves."""

from collections.abc import Sequence
from itertools import groupby

from game.rules.candy.obstacles.hole import Hole
from game.rules.candy.obstacles.ingredient import exits
from game.rules.match3.board import Board
from game.rules.notation import Cell
from game.ui.boards.candy.placed import draw_placed
from game.ui.boards.candy.terrain import under_pieces
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.style import flat
from game.ui.look import theme

_CANDY_RIM = flat(0xFFD9EC)
_CANDY_WELL = flat(0x271758)
_CANDY_CELLS = (flat(0x45308A), flat(0x3A2779))
FRAME = 6
_RIM = 2.5


def draw_plate_shadow(canvas: Canvas, grid: Grid, board: Board) -> None:
    """For the soft part of a still."""
    for strip in _strips(grid, board, board.rows):
        canvas.shadow(strip.inset(-FRAME).moved(0, 7), theme.CARD_SHADOW, FRAME * 2, blur=14)


def draw_plate(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Opaque strips that overlap, so that the rim follows a board of any shape."""
    strips = _strips(grid, board, (*board.rows, *board.columns))
    for paint, reach in ((_CANDY_RIM, FRAME), (_CANDY_WELL, FRAME - _RIM)):
        for strip in strips:
            canvas.fill(strip.inset(-reach), paint, reach + grid.size * 0.13)
    for cell, piece in board.pieces.items():
        if not isinstance(piece, Hole):
            backing = grid.rect_of(cell).inset(grid.size * 0.02)
            canvas.fill(backing, _CANDY_CELLS[sum(cell) % 2], grid.size * 0.14)
    draw_placed(canvas, grid, under_pieces(board.terrain))


def _strips(grid: Grid, board: Board, lines: Sequence[Sequence[Cell]]) -> list[Rect]:
    """Every unbroken run of cells along the lines."""
    strips = []
    for line in lines:
        for is_hole, run in groupby(line, lambda cell: isinstance(board.pieces[cell], Hole)):
            rects = [grid.rect_of(cell) for cell in run]
            first, last = rects[0], rects[-1]
            if not is_hole:
                strips.append(Rect(first.x, first.y, last.right - first.x, last.bottom - first.y))
    return strips


def draw_exits(canvas: Canvas, grid: Grid, board: Board) -> None:
    """The arrows under the cells where ingredients leave."""
    for row, column in exits(board):
        canvas.stamp("exit", *grid.point(row + 0.66, column), round(grid.size * 0.46))
