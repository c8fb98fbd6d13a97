"""The part of a candy screen that never moves: the sky, the scenery and the empty board."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from game.rules.candy.obstacles.hole import Hole
from game.rules.dice import Dice
from game.rules.match3.board import Board
from game.rules.notation import Cell
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.style import Paint
from game.ui.look import theme
from game.ui.play.candy.layout import FRAME

_BOKEH = 16
_RIM = 2.5


def draw_sky(canvas: Canvas, screen: Rect, sky: Paint) -> None:
    """For the soft part of a still."""
    canvas.fill(screen, sky)
    between = Dice(5).between
    for _ in range(_BOKEH):
        at = between(0, screen.width), between(0, screen.height * 0.85)
        canvas.sprite("scenery/bokeh", *at, between(24, 90), alpha=between(0.15, 0.45))
    canvas.sprite("glow/white", *screen.centre, max(screen.width, screen.height), alpha=0.16)


def draw_scenery(canvas: Canvas, screen: Rect) -> None:
    height = round(min(screen.height * 0.24, 256))
    _tile(canvas, "scenery/far", screen, screen.bottom - height * 1.25, height, aspect=3)
    _tile(canvas, "scenery/near", screen, screen.bottom - height, height, aspect=3)
    _tile(canvas, "scenery/icing", screen, screen.y, round(height * 0.3), aspect=8)


def draw_plate_shadow(canvas: Canvas, grid: Grid, board: Board) -> None:
    """For the soft part of a still."""
    for strip in _strips(grid, board, board.rows):
        canvas.shadow(strip.inset(-FRAME).moved(0, 7), theme.CARD_SHADOW, FRAME * 2, blur=14)


def draw_plate(canvas: Canvas, grid: Grid, board: Board) -> None:
    """Opaque strips that overlap, so that the rim follows a board of any shape."""
    strips = _strips(grid, board, (*board.rows, *board.columns))
    for paint, reach in ((theme.CANDY_RIM, FRAME), (theme.CANDY_WELL, FRAME - _RIM)):
        for strip in strips:
            canvas.fill(strip.inset(-reach), paint, reach + grid.size * 0.13)
    for cell, piece in board.pieces.items():
        if not isinstance(piece, Hole):
            backing = grid.rect_of(cell).inset(grid.size * 0.02)
            canvas.fill(backing, theme.CANDY_CELLS[sum(cell) % 2], grid.size * 0.14)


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


def _tile(canvas: Canvas, sprite: str, screen: Rect, top: float, height: int, aspect: int) -> None:
    width = height * aspect
    for number in range(ceil(screen.width / width)):
        canvas.sprite(sprite, (number + 0.5) * width, top + height / 2, width, height)
