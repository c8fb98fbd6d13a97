"""Gem 11 in three pictures."""

from game.messages import N_
from game.ui.boards.hand import draw_hand
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.dialogs.how_to_play import Lesson
from game.ui.modes.gem11.board import STONES


def _draw_slots(canvas: Canvas, frame: Rect) -> None:
    for slot in (slot for row in frame.rows(3, 0) for slot in row.columns(3, 0)):
        canvas.stamp("slot/square", *slot.centre, slot.width)


def _place(canvas: Canvas, frame: Rect) -> None:
    _draw_slots(canvas, frame)
    grid = STONES.draw_example(canvas, frame, "_ 4 _ / 4 _ 5 / 2 _ _", lit=4)
    canvas.stamp("slot/square-lit", *grid.point(1, 1), grid.size)
    draw_hand(canvas, grid.point(1, 1), grid.point(1, 1), grid.size * 1.4, None)


def _chain(canvas: Canvas, frame: Rect) -> None:
    _draw_slots(canvas, frame)
    STONES.draw_example(canvas, frame, "_ _ _ / _ 5 5 / 2 _ _", lit=5)


def _win(canvas: Canvas, frame: Rect) -> None:
    canvas.stamp(f"{STONES.sprite(11)}/glow", *frame.centre, frame.width, alpha=0.7)
    STONES.draw(canvas, 11, frame.centre, frame.width * 0.8)


LESSONS = (
    Lesson(N_("Tap an empty slot to place the Next gem. Hold it to see what would merge."), _place),
    Lesson(N_("Equal neighbours join it and it rises a tier, again and again if it can."), _chain),
    Lesson(N_("Make Gem 11 before the board fills. The square board is the hard one."), _win),
)
