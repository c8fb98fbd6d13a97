"""Cascade: endless match-3."""

from collections.abc import Sequence
from functools import partial

from game.messages import N_, _
from game.rules.cascade import MODE
from game.rules.match3.board import parse_board
from game.ui.boards.grid import Grid
from game.ui.boards.hand import draw_hand
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.dialogs.how_to_play import Lesson
from game.ui.dialogs.sharing import replay_buttons
from game.ui.look import theme
from game.ui.modes.cascade.clips import clips_of
from game.ui.modes.cascade.hud import CascadeHud
from game.ui.modes.cascade.next_sky import NextSky
from game.ui.modes.cascade.skies import SKIES
from game.ui.modes.cascade.skin import GemSkin, sprite_of
from game.ui.play.coach import Coach
from game.ui.play.mode import PlayMode
from game.ui.play.scene import PlayScene
from game.ui.play.state_machine import Play
from game.ui.play.swap_controller import SwapController
from game.ui.widgets.button import Button


def _draw_gems(canvas: Canvas, frame: Rect, board: str, lit_row: int | None = None) -> Grid:
    grid = Grid(frame.x, frame.y, frame.width / 3, 3, 3)
    for cell, piece in parse_board(board).pieces.items():
        centre = grid.point(*cell)
        is_lit = lit_row in (None, cell.row)
        canvas.stamp(sprite_of(piece), *centre, grid.size, alpha=1 if is_lit else 0.4)
        if cell.row == lit_row:
            canvas.stamp("select", *centre, grid.size)
    return grid


def _swap(canvas: Canvas, frame: Rect) -> None:
    grid = _draw_gems(canvas, frame, "D A F / A C A / E B D")
    start, end = grid.point(0, 1), grid.point(1, 1)
    canvas.stamp("select", *start, grid.size)
    draw_hand(canvas, start, end, grid.size * 1.5, None)


def _match(canvas: Canvas, frame: Rect) -> None:
    grid = _draw_gems(canvas, frame, "D C F / A A A / E B D", lit_row=1)
    canvas.text("+180", grid.point(0.1, 1), theme.POINTS.sized(18))


def _cascade(canvas: Canvas, frame: Rect) -> None:
    grid = _draw_gems(canvas, frame, "F F F / D C F / E B D", lit_row=0)
    # Translators: Double points.
    canvas.text(_("2x"), grid.point(1.2, 1), theme.PRAISE.sized(28))


_LESSONS = (
    Lesson(N_("Drag a gem onto its neighbour, or tap one and then the other."), _swap),
    Lesson(N_("Three or more of a colour in a line clear, for 60 points each."), _match),
    Lesson(N_("Gems fall in. If they match too, they score double, then triple."), _cascade),
)


class Cascade(PlayMode):
    lessons, has_figure_in_footer = _LESSONS, True

    def __init__(self, play: Play) -> None:
        self._play = play
        self.controller = controller = SwapController(play, GemSkin(play.kit), clips_of)
        skies = NextSky(play)
        # A Daily aims for its medals, under the first sky.
        play.goal = play.goal or skies
        self.hud = hud = CascadeHud(
            play, controller.board, lambda: skies.sky if play.goal is skies else SKIES[0]
        )
        coach = Coach(play, controller.board, lambda: MODE.hint(play.position))
        self.listeners = controller, hud, coach

    def prompt(self) -> str:
        if self._play.is_over:
            return _("No moves left")
        has_begun = self._play.position.moves
        return _("Swap gems to line up three") if has_begun else _("Swap two gems to begin")

    def pause_buttons(self) -> Sequence[Button]:
        """An endless game has no end panel to share it from."""
        session = self._play.session
        is_endless = session.moves_left is None and session.game.log
        return replay_buttons(self._play.services, session.game) if is_endless else ()


open_scene = partial(PlayScene, Cascade)
