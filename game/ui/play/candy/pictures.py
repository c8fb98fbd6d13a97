"""The small pictures beside the candy modes' rules."""

from functools import cache

from game.rules.candy.obstacles.countdown import bombs_on
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.candy.text import parse_candy_board
from game.rules.match3.board import Board
from game.rules.match3.swaps import parse_swap
from game.ui.boards.candy.picture import picture_of
from game.ui.boards.candy.placed import draw_placed
from game.ui.boards.candy.plate import draw_exits
from game.ui.boards.grid import Grid
from game.ui.boards.hand import draw_hand
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Face, Font, flat
from game.ui.look import theme

_CELL = flat(0x45308A)
_FUSE = Font(Face.DISPLAY, 20, theme.WHITE, outline=theme.INK)
# As shares of the frame: a candy of the match, and the special that it makes.
_IN_SHAPE, _MADE = 0.2, 0.62


def draw_icon(sprite: str, canvas: Canvas, frame: Rect) -> None:
    canvas.stamp(sprite, *frame.centre, frame.width * 0.8)


def draw_board(text: str, swap: str, canvas: Canvas, frame: Rect) -> None:
    board = _parsed(text)
    size = frame.width / board.width
    grid = Grid(frame.x, frame.centre.y - size * board.height / 2, size, board.width, board.height)
    for cell in board.open_cells:
        canvas.fill(grid.rect_of(cell).inset(size * 0.03), _CELL, size * 0.14)
    draw_placed(canvas, grid, picture_of(board))
    for cell, bomb in bombs_on(board).items():
        canvas.text(str(bomb.fuse), grid.point(*cell), _FUSE.sized(round(size * 0.46)))
    if board.cells_of(Ingredient):
        draw_exits(canvas, grid, board)
    if swap:
        start, end = (grid.point(*cell) for cell in parse_swap(swap))
        canvas.stamp("candy/select", *start, size)
        draw_hand(canvas, start, end, frame.width * 0.42, None)


def draw_recipe(shape: str, sprite: str, canvas: Canvas, frame: Rect) -> None:
    """A match, and the special that it makes: under a line, or in the corner beside any other."""
    board, size = _parsed(shape), frame.width * _IN_SHAPE
    is_line = board.height == 1
    left = frame.centre.x - size * board.width / 2 if is_line else frame.x + size / 4
    grid = Grid(left, frame.y + size / 4, size, board.width, board.height)
    draw_placed(canvas, grid, picture_of(board))
    at = Point(frame.x + frame.width * (0.5 if is_line else 0.66), frame.y + frame.height * 0.64)
    canvas.stamp("glow/white", *at, frame.width * _MADE * 1.1, alpha=0.5)
    canvas.stamp(sprite, *at, frame.width * _MADE)


@cache
def _parsed(text: str) -> Board:
    return parse_candy_board(text, slides=True)
