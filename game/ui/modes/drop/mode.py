"""Drop: merge in columns."""

from functools import partial

from game.messages import N_, _
from game.rules.drop.mode import ARRIVAL_WEIGHTS, COLUMNS, ROWS, Column
from game.ui.boards.hand import draw_hand
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.dialogs.how_to_play import Lesson
from game.ui.look import theme
from game.ui.modes.drop.board import BEZEL, STONES, STYLE, DropBoard
from game.ui.play.end_panel import Ending
from game.ui.play.merge.controller import MergeController
from game.ui.play.merge.ending import merge_ending
from game.ui.play.merge.first_gems import FirstGems
from game.ui.play.merge.hud import MergeHud
from game.ui.play.merge.layout import Plan
from game.ui.play.mode import PlayMode
from game.ui.play.scene import PlayScene
from game.ui.play.state_machine import Play

_PLAN = Plan(COLUMNS, ROWS + 1, frame=BEZEL, extra_buttons=1, has_large_score=False)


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


_LESSONS = (
    Lesson(N_("Tap a column, or slide and let go, to drop the gem."), _aim),
    Lesson(N_("Two alike that touch become the next gem up. Prisms never merge."), _merge),
    Lesson(N_("Dropping on a full column ends the game. You have three undos."), _overflow),
)


class Drop(PlayMode):
    lessons = _LESSONS

    def __init__(self, play: Play) -> None:
        self._play = play
        self.controller = controller = MergeController(play, DropBoard(play.kit, play.timeline))
        self.hud = hud = MergeHud(play, controller, _PLAN)
        first_gems = FirstGems(play, controller.board, hud.ladder, len(ARRIVAL_WEIGHTS))
        self.listeners = controller, hud, first_gems

    def prompt(self) -> str:
        if self._play.is_over:
            return _("Game over")
        if self._full_columns():
            return _("A full column ends the game")
        has_begun = self._play.position.moves
        return _("Two alike make the next gem") if has_begun else _("Tap a column to drop the gem")

    def ending(self) -> Ending:
        return merge_ending(self._play, STYLE)

    def describe_goals(self) -> list[str]:
        return [_("Column {column} is full", column=Column(one)) for one in self._full_columns()]

    def _full_columns(self) -> list[int]:
        return sorted(cell.column for cell in self._play.position.now.board.gems if cell.row == 0)


open_scene = partial(PlayScene, Drop)
