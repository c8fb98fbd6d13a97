"""Gem 11's How to play, pictured on a patch of the board that is being played."""

from functools import partial

from game.messages import N_
from game.ui.boards.hand import draw_hand
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.dialogs.how_to_play import Lesson
from game.ui.modes.gem11.board import STONES
from game.ui.modes.gem11.hex_grid import ROW_PITCH
from game.ui.modes.gem11.slots import draw_slot, draw_slots

# In cells: each row's length, and the step from one row to the next.
_PATCHES = {"hex": ((2, 3, 2), ROW_PITCH), "square": ((3, 3, 3), 1)}
# The tier in each cell, or 0, before and after the merge.
_BEFORE = {"hex": (4, 0, 4, 0, 5, 2, 0), "square": (0, 4, 0, 4, 0, 5, 2, 0, 0)}
_AFTER = {"hex": (0, 0, 0, 5, 5, 2, 0), "square": (0, 0, 0, 0, 5, 5, 2, 0, 0)}
_CELLS_ACROSS = 3.4


def lessons_for(shape: str) -> tuple[Lesson, ...]:
    return (
        Lesson(
            N_("Tap an empty slot to place the Next gem. Hold it to see what would merge."),
            partial(_place, shape),
        ),
        Lesson(
            N_("Equal neighbours join it and it rises a tier, again and again if it can."),
            partial(_draw_patch, shape, _AFTER[shape], 5),
        ),
        Lesson(N_("Make Gem 11 before the board fills. The square board is the hard one."), _win),
    )


def _draw_patch(shape: str, tiers: tuple[int, ...], lit: int, canvas: Canvas, frame: Rect) -> None:
    """Stones of the `lit` tier glow."""
    (rows, pitch), (x, y), size = _PATCHES[shape], frame.centre, frame.width / _CELLS_ACROSS
    lines = [
        [Point(x + (n - (length - 1) / 2) * size, y + row * pitch * size) for n in range(length)]
        for row, length in enumerate(rows, -1)
    ]
    draw_slots(canvas, shape, lines, size)
    for tier, at in zip(tiers, (at for line in lines for at in line), strict=True):
        if tier == lit:
            canvas.stamp(f"{STONES.sprite(tier)}/glow", *at, size * 1.8)
        if tier:
            STONES.draw(canvas, tier, at, size)


def _place(shape: str, canvas: Canvas, frame: Rect) -> None:
    size = frame.width / _CELLS_ACROSS
    _draw_patch(shape, _BEFORE[shape], 4, canvas, frame)
    draw_slot(canvas, shape, frame.centre, size, "-lit")
    draw_hand(canvas, frame.centre, frame.centre, size * 1.4, None)


def _win(canvas: Canvas, frame: Rect) -> None:
    canvas.stamp(f"{STONES.sprite(11)}/glow", *frame.centre, frame.width, alpha=0.7)
    STONES.draw(canvas, 11, frame.centre, frame.width * 0.8)
