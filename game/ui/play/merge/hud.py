"""What is round a merge board: the figures, the next gem, the ladder of tiers and Undo."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.messages import _, ngettext
from game.rules.mode import Event
from game.rules.undo import UNDO
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.core.style import Face, Font, fade
from game.ui.look import theme
from game.ui.look.night_sky import draw_stars
from game.ui.play.listener import Listener
from game.ui.play.merge.controller import MergeController
from game.ui.play.merge.ladder import Ladder
from game.ui.play.merge.layout import Plan, arrange
from game.ui.play.merge.next_gem import NextGem
from game.ui.play.mode import ControlPlaces
from game.ui.play.scoreboard import beside_score
from game.ui.play.state_machine import Play
from game.ui.shell.registry import MODES
from game.ui.widgets.button import Button
from game.ui.widgets.figure import Figure
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_COUNT = Font(Face.SYSTEM_BOLD, 12, theme.INK)
# Smoked glass, which dims whatever shines behind a figure.
_LOOK = theme.NEON._replace(panel=theme.GLASS._replace(fill=fade(0x2C2470, 0x1A1450, 0.9)))
_TITLE_INSET = 24


class MergeHud(Listener):
    sheets: tuple[str, ...] = ()

    def __init__(
        self, play: Play, controller: MergeController, plan: Plan, buttons: Sequence[Widget] = ()
    ) -> None:
        kit, stones = play.kit, controller.board.style.stones
        self._play, self._board, self._plan = play, controller.board, plan
        title = play.context.title or _(MODES[play.board_mode].title)
        self._title = Label(kit, title.upper(), theme.TITLE, "heading")
        self.score = Figure(kit, _("Score"), _LOOK)
        # There is room for only one more, and the moves left matter more than the best.
        best = Figure(kit, beside_score(play, may_show_moves=True)[0], _LOOK)
        self._next, self.ladder = NextGem(kit, stones), Ladder(kit, stones)
        self._undo = UndoButton(kit, partial(controller.perform, UNDO))
        goals = [play.goal.bar] if play.goal else []
        self._panels = self.score, best, self._next, *goals, self.ladder
        self._buttons = self._undo, *buttons
        self.best: Figure | None = best
        self.headings: Sequence[Widget] = (self._title,)
        self.middle: Sequence[Widget] = self._buttons if play.session.moves_left is None else ()
        self.widgets: Sequence[Widget] = (*self._panels, play.status, *self.middle)

    def layout(self, viewport: Viewport) -> ControlPlaces:
        places = arrange(viewport, self._plan, has_goal=bool(self._play.goal))
        self._board.place_in(places.board, places.cell)
        # With no room to be drawn in, it is still the mirror's heading.
        # A Daily has no buttons in the middle, and must not pass for the usual game.
        middle = places.controls.middle.inset(_TITLE_INSET, 0)
        self._title.place(places.title or (Rect() if self._play.session.can_restart else middle))
        widgets = (*self._panels, self._play.status, *self._buttons)
        for widget, rect in zip(widgets, places.widgets, strict=True):
            widget.place(rect)
        return places.controls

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

    def _draw_backdrop(self, canvas: Canvas) -> None:
        self._board.draw_setting(canvas, self._play.scene.rect)
        if self._title.rect.width:
            self._title.draw(canvas)
        for panel in self._panels:
            panel.draw_panel(canvas)


class UndoButton(Button):
    def __init__(self, kit: Kit, action: Callable[[], None]) -> None:
        # Translators: A button. Up to 10 letters.
        super().__init__(kit, _("Undo"), action, "undo", theme.GLASS_BUTTON)
        self.left = 0
        self.is_usable = False

    def describe(self) -> tuple[Node, ...]:
        states = (
            ("description", ngettext("{count} left", "{count} left", self.left)),
            flag("disabled", not self.is_usable),
        )
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        with canvas.group(self.rect.centre, alpha=1 if self.is_usable else 0.55):
            super().draw(canvas)
        badge = Rect(self.rect.right - 17, self.rect.y - 3, 20, 20)
        canvas.fill(badge, theme.COUNT_BADGE, 10)
        canvas.text(str(self.left), badge.centre, _COUNT)
