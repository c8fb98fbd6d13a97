"""A merge mode's screen: joins the session to the board, the readouts, undo and the ending."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar, cast

from game.rules.errors import IllegalMoveError
from game.rules.merge.board import Board
from game.rules.merge.recording import Placed, Step
from game.rules.mode import Event, M, State
from game.rules.notation import Cell
from game.rules.undo import UNDO, History, Undo
from game.ui.boards.hand import draw_hand
from game.ui.boards.merge.deeds import deeds_of
from game.ui.boards.merge.fanfare import Fanfare, Voice
from game.ui.boards.merge.phases import Arriving, Forming, Phase, phases_of
from game.ui.boards.merge.view import MergeView
from game.ui.boards.playback import Playback
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.host_events import Key
from game.ui.look import theme
from game.ui.look.night_sky import draw_stars
from game.ui.play.context import Occasion
from game.ui.play.merge.layout import Plan, arrange
from game.ui.play.merge.outcome import open_outcome
from game.ui.play.merge.readouts import Ladder, NextGem, UndoButton
from game.ui.play.scene import PlayScene
from game.ui.shell.registry import MODE_SCREENS
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.text import Label

_TITLE_INSET = 24


class Position(State, Protocol):
    @property
    def board(self) -> Board: ...

    @property
    def next(self) -> int: ...


P = TypeVar("P", bound=Position)


class MergeScene(PlayScene[History[P], M | Undo], Generic[P, M]):
    plan: Plan
    voice: Voice

    def __init__(self, services: Services, occasion: Occasion) -> None:
        super().__init__(services, occasion)
        kit = self.kit
        self._playback: Playback[Phase] = Playback(kit.clock, self._begin_phase, self._come_to_rest)
        self.board = self.focus = self.view = self.make_view(self._playback)
        stones = self.view.stones
        self._fanfare = Fanfare(kit, self.effects, stones, self.voice)
        title = occasion.title or MODE_SCREENS[self.board_mode].title
        self._title = Label(kit, title.upper(), theme.TITLE, "heading")
        self._next = NextGem(kit, stones)
        self._ladder = Ladder(kit, stones)
        self._undo = UndoButton(kit, self._take_back)
        self._buttons = (self._undo, *self.make_buttons())
        self.in_the_middle = self._buttons if self.session.moves_left is None else ()
        self._panels = (self.score, self.best, self._next, self._ladder)
        self._live = (*self._panels, self.status_line, *self.in_the_middle, *self.controls.widgets)
        self.children = (self._title, self.view, *self._live)
        self._suggestion: Cell | None = None
        self._owes_outcome = False

    @property
    def position(self) -> P:
        return self.state.now

    @property
    def best_mark(self) -> tuple[str, int]:
        """There is room for only one, and the moves left matter more."""
        left = self.session.moves_left
        return super().best_mark if left is None else ("Moves", left)

    def make_view(self, playback: Playback[Phase]) -> MergeView[Any]:
        raise NotImplementedError

    def make_buttons(self) -> Sequence[Button]:
        return ()

    def place_board(self, board: Rect, cell: float) -> None:
        raise NotImplementedError

    def draw_setting(self, canvas: Canvas) -> None:
        """The sky and the empty board."""
        raise NotImplementedError

    def in_hand(self) -> int:
        raise NotImplementedError

    def prompt(self) -> str:
        """The status line at rest."""
        raise NotImplementedError

    def move_for(self, cell: Cell) -> M:
        raise NotImplementedError

    def cell_for(self, move: M) -> Cell:
        raise NotImplementedError

    def arrive(self, step: Placed) -> Phase:
        return Arriving(step)

    def is_win(self, before: P, after: P) -> bool:
        return False

    def choose(self, cell: Cell) -> None:
        if self._owes_outcome:
            return
        self._playback.skip()
        before = self.position
        if recording := self._try(self.move_for(cell)):
            self._owes_outcome = self.session.game.is_over or self.is_win(before, self.position)
            self._show_what_comes()
            self._playback.play(phases_of(recording, self.arrive))

    def enact(self, move: M | Undo) -> None:
        self._owes_outcome = False
        if isinstance(move, Undo):
            self._take_back()
        else:
            self.choose(self.cell_for(move))

    def deeds(self, recording: Sequence[Event]) -> list[str]:
        return deeds_of(recording, self.view.stones)

    def cue(self) -> str:
        if self.session.game.is_over:
            return ""
        return f"In hand: {self.view.stones.name(self.in_hand())}, tier {self.in_hand()}"

    def layout(self, viewport: Viewport) -> None:
        super().layout(viewport)
        places = arrange(viewport, self.plan)
        self.effects.clear()
        self.place_board(places.board, places.cell)
        # With no room to be drawn in, it is still the mirror's heading.
        # A Daily has no buttons in the middle, and must not pass for the usual game.
        spare = Rect() if self.session.can_restart else places.middle.inset(_TITLE_INSET, 0)
        self._title.place(places.title or spare)
        rects = (places.score, places.best, places.next, places.ladder, places.status)
        widgets = (*self._panels, self.status_line, *self._buttons)
        for widget, rect in zip(widgets, (*rects, *places.extras), strict=True):
            widget.place(rect)
        self.controls.place(places.restart, places.pause, places.middle, places.note)

    def update(self) -> None:
        self._playback.update()

    def draw(self, canvas: Canvas) -> None:
        canvas.still(self.backdrop, self._draw_backdrop)
        draw_stars(canvas, self.rect, self.kit.clock.drift(), solid=self.view.rect)
        for widget in (*self._live, self.view):
            if widget.is_visible:
                widget.draw(canvas)
        self.effects.draw(canvas)
        if self._suggestion:
            at, clock = self.view.grid.point(*self._suggestion), self.kit.clock
            cycle = None if clock.reduced_motion else clock.drift() / theme.HINT_CYCLE % 1
            draw_hand(canvas, at, at, self.view.grid.size * 1.25, cycle)

    def key(self, key: Key) -> bool:
        is_undo = key.name == "u" and self._undo in self.in_the_middle
        if is_undo and not key.is_repeat:
            self._take_back()
        return is_undo or super().key(key)

    def show_game(self) -> None:
        self._owes_outcome = self.session.game.is_over
        self._show_what_comes()
        self._come_to_rest()
        self.view.deal()

    def interrupt(self) -> None:
        self._playback.skip()
        self.effects.clear()
        self.kit.clock.cancel(self._show_outcome)

    def resume(self) -> None:
        super().resume()
        self._await_outcome()

    def show_ending(self) -> None:
        self.kit.play(self.voice.ending if self.session.game.is_over else "win")
        top = self.position.board.top_tier
        open_outcome(self.services, self.session, self.view.stones, top, self.restart_from_dialog)

    def _draw_backdrop(self, canvas: Canvas) -> None:
        self.draw_setting(canvas)
        if self._title.rect.width:
            self._title.draw(canvas)
        for panel in self._panels:
            panel.draw_panel(canvas)

    def _try(self, move: M | Undo) -> Sequence[Step]:
        """The recording, or nothing once the player has been told why not."""
        try:
            return cast(Sequence[Step], self.play(move))
        except IllegalMoveError as refusal:
            cause = str(refusal)
            self.status_line.flash(cause if cause[1].isdigit() else cause.capitalize())
            self.kit.play("refuse")
            self._owes_outcome |= self.session.game.is_over
            self._await_outcome()
            return ()

    def _take_back(self) -> None:
        self.interrupt()
        if self._try(UNDO):
            self.kit.play("undo")
            self.show_game()
            self.status_line.flash("Move undone")
            self.kit.announcer.say(self.cue())

    def _show_what_comes(self) -> None:
        game = self.session.game
        self._next.show(self.position.next)
        self.view.in_hand = None if game.is_over else self.in_hand()
        self._undo.left = self.state.undos
        self._undo.is_usable = UNDO in game.mode.legal_moves(game.state)
        self._suggestion = None
        if self.is_new_player and not game.is_over:
            hint = self.session.parse_move(str(game.mode.hint(game.state)))
            self._suggestion = self.cell_for(cast(M, hint))

    def _begin_phase(self, phase: Phase) -> None:
        self._fanfare.accompany(phase, self.view.grid)
        if isinstance(phase, Forming):
            merge, name = phase.step, self.view.stones.name(phase.step.tier)
            self.add_points(merge.points)
            self._ladder.reach(merge.board.top_tier)
            self.status_line.glimpse(
                f"{merge.number}x chain: {name}!" if merge.number > 1 else f"{name}!"
            )

    def _come_to_rest(self) -> None:
        self.view.board = self.position.board
        self._ladder.reach(self.position.board.top_tier)
        self.status_line.rest_on("Game over" if self.session.game.is_over else self.prompt())
        self._await_outcome()
        self.settle()

    def _await_outcome(self) -> None:
        if self._owes_outcome:
            self.kit.clock.after(theme.OUTCOME_DELAY, self._show_outcome)

    def _show_outcome(self) -> None:
        self._owes_outcome = False
        if self.session.game.is_over:
            self.conclude()
        elif not self.occasion.is_watched:
            self.show_ending()
