"""What is round a merge board: the figures, the next gem, the ladder of tiers and Undo."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.messages import _
from game.rules.merge.recording import Merged
from game.rules.mode import Event
from game.rules.undo import UNDO
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.look import theme
from game.ui.look.night_sky import draw_stars
from game.ui.play.listener import Listener
from game.ui.play.merge.controller import MergeController
from game.ui.play.merge.layout import Plan, arrange
from game.ui.play.merge.readouts import Ladder, NextGem, UndoButton
from game.ui.play.mode import ControlPlaces
from game.ui.play.scoreboard import beside_score
from game.ui.play.state_machine import Play
from game.ui.shell.registry import MODES
from game.ui.widgets.figure import Figure
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_TITLE_INSET = 24


class MergeHud(Listener):
    def __init__(
        self, play: Play, controller: MergeController, plan: Plan, buttons: Sequence[Widget] = ()
    ) -> None:
        kit, stones = play.kit, controller.board.style.stones
        self._play, self._board, self._plan = play, controller.board, plan
        title = play.context.title or _(MODES[play.board_mode].title)
        self._title = Label(kit, title.upper(), theme.TITLE, "heading")
        self.score = Figure(kit, _("Score"))
        # There is room for only one more, and the moves left matter more than the best.
        best = Figure(kit, beside_score(play, may_show_moves=True)[0])
        self._next, self._ladder = NextGem(kit, stones), Ladder(kit, stones)
        self._undo = UndoButton(kit, partial(controller.perform, UNDO))
        self._panels = self.score, best, self._next, self._ladder
        self._buttons = self._undo, *buttons
        self.best: Figure | None = best
        self.headings: Sequence[Widget] = (self._title,)
        self.middle: Sequence[Widget] = self._buttons if play.session.moves_left is None else ()
        self.widgets: Sequence[Widget] = (*self._panels, play.status, *self.middle)

    def layout(self, viewport: Viewport) -> ControlPlaces:
        places = arrange(viewport, self._plan)
        self._board.place_in(places.board, places.cell)
        # With no room to be drawn in, it is still the mirror's heading.
        # A Daily has no buttons in the middle, and must not pass for the usual game.
        spare = Rect() if self._play.session.can_restart else places.middle.inset(_TITLE_INSET, 0)
        self._title.place(places.title or spare)
        rects = (places.score, places.best, places.next, places.ladder, places.status)
        widgets = (*self._panels, self._play.status, *self._buttons)
        for widget, rect in zip(widgets, (*rects, *places.extras), strict=True):
            widget.place(rect)
        return ControlPlaces(places.restart, places.pause, places.middle, places.note)

    def draw_scenery(self, canvas: Canvas) -> None:
        scene = self._play.scene
        canvas.still(scene.backdrop, self._draw_backdrop)
        draw_stars(canvas, scene.rect, self._play.kit.clock.drift(), solid=self._board.rect)

    def take_key(self, key: Key) -> bool:
        is_undo = key.name == "u" and bool(self.middle)
        if is_undo and not key.is_repeat:
            self._undo.action()
        return is_undo

    def on_deal(self) -> None:
        game, position = self._play.session.game, self._play.position
        self._next.show(position.now.next)
        self._undo.left = position.undos
        self._undo.is_usable = UNDO in game.mode.legal_moves(game.state)

    def on_move(self, before: Any, recording: Sequence[Event]) -> None:
        self.on_deal()

    def on_cue(self, event: object) -> None:
        if isinstance(event, Merged):
            self._ladder.reach(event.board.top_tier)

    def on_rest(self) -> None:
        self._ladder.reach(self._play.position.now.board.top_tier)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        self._board.draw_setting(canvas, self._play.scene.rect)
        if self._title.rect.width:
            self._title.draw(canvas)
        for panel in self._panels:
            panel.draw_panel(canvas)
