"""The candy rules in pictures."""

from functools import partial

from game.rules.candy.text import parse_candy_board
from game.rules.notation import parse_cell
from game.ui.boards.candy.descriptors import sprites_of
from game.ui.boards.grid import Grid
from game.ui.boards.hand import draw_hand
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.dialogs.how_to_play import Lesson


def _draw(board: str, swap: str, canvas: Canvas, frame: Rect) -> None:
    pictured = parse_candy_board(board)
    grid = Grid(frame.x, frame.y, frame.width / pictured.width, pictured.width, pictured.height)
    for cell, piece in pictured.pieces.items():
        jelly = [f"jelly/{pictured.jelly[cell]}"] if cell in pictured.jelly else []
        for sprite in (*jelly, *sprites_of(piece)):
            canvas.stamp(sprite, *grid.point(*cell), grid.size)
    if swap:
        start, end = (grid.point(*parse_cell(name)) for name in swap.split("-"))
        canvas.stamp("candy/select", *start, grid.size)
        draw_hand(canvas, start, end, frame.width / 2, None)


def pictured(words: str, board: str, swap: str = "") -> Lesson:
    return Lesson(words, partial(_draw, board, swap))


def draw_icon(sprite: str, canvas: Canvas, frame: Rect) -> None:
    canvas.stamp(sprite, *frame.centre, frame.width * 0.86)


MATCHING = pictured(
    "Swap two neighbours to make a line of three, or a square of four.",
    "D A C / A B A / E C D",
    "b1-b2",
)
SPECIALS = pictured(
    "Bigger matches make specials. Match one to fire it, or swap two together.", "A- B# / C> *"
)
OBSTACLES = pictured("Match on jelly, in locks and beside blocks to break them.", "A+J D+L / c f2")
