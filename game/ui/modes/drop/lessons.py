"""Drop in three pictures."""

from game.messages import N_
from game.ui.boards.hand import draw_hand
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.dialogs.how_to_play import Lesson
from game.ui.look import theme
from game.ui.modes.drop.board import STONES


def _aim(canvas: Canvas, frame: Rect) -> None:
    canvas.fill(frame.columns(3, 0)[1], theme.DROP_AIM, 8)
    grid = STONES.draw_example(canvas, frame, "_ 1 _ / _ _ _ / 3 _ 2")
    draw_hand(canvas, grid.point(1, 1), grid.point(1, 1), grid.size * 1.4, None)


def _merge(canvas: Canvas, frame: Rect) -> None:
    grid = STONES.draw_example(canvas, frame, "_ _ _ / 1 _ _ / 1 _ 2", lit=2)
    canvas.stamp("icon/play", *grid.point(2, 1), grid.size * 0.5)
    canvas.text("+20", grid.point(1, 1.9), theme.POINTS.sized(16))


def _overflow(canvas: Canvas, frame: Rect) -> None:
    grid = STONES.draw_example(canvas, frame, "_ 2 _ / _ 8 4 / 5 8 6")
    canvas.stamp("cross", *grid.point(0, 1), grid.size * 0.9)


LESSONS = (
    Lesson(N_("Tap a column, or slide and let go, to drop the gem."), _aim),
    Lesson(N_("Two alike that touch become the next gem up. Prisms never merge."), _merge),
    Lesson(N_("Dropping on a full column ends the game. You have three undos."), _overflow),
)
