"""What every mode's screen does alike: score and best, pause, restart, yielding to other tabs."""

from collections.abc import Callable, Sequence
from typing import Generic

from game.progress.session import Session
from game.rules.fields import write_json
from game.rules.mode import Event, M, S
from game.ui import theme
from game.ui.boards.board_widget import ARROWS
from game.ui.effects import Effects
from game.ui.events import Key
from game.ui.geometry import Rect
from game.ui.links import HOME, Link
from game.ui.scene import Scene
from game.ui.scenes.how_to_play import Lesson
from game.ui.scenes.pause import open_pause, open_takeover
from game.ui.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.figure import Figure
from game.ui.widgets.status_line import StatusLine
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_UNDO_WIDTH = 190


class PlayScene(Scene, Generic[S, M]):
    lessons: Sequence[Lesson]
    board: Widget
    look = theme.NEON
    # Where Back leads.
    parent = HOME
    # What stands where Undo restart appears, and makes way for it while that is on offer.
    in_the_middle: Sequence[Widget] = ()

    def __init__(self, services: Services, link: Link) -> None:
        super().__init__()
        self.services = services
        self.kit = kit = services.kit
        self._link = link
        self.session: Session[S, M] = self.open_session(link)
        self.effects = Effects(kit, self.look)
        self.score = Figure(kit, "Score", self.look)
        self.best = Figure(kit, "Best", self.look)
        self.status_line = StatusLine(kit, self.look)
        look = self.look.button
        self._restart = Button(kit, "Restart", self.restart, "restart", look)
        self._undo_restart = Button(kit, "Undo restart", self._take_back_restart, "undo", look)
        self._undo_restart.is_visible = False
        self._pause = Button(kit, "Pause", self.open_pause, "pause", look)
        self._practice = Label(kit, f"Practice • seed {self.session.game.seed}", self.look.note)
        self._practice.is_visible = self.session.is_practice
        self.controls = (self._pause, self._restart, self._undo_restart, self._practice)

    @property
    def state(self) -> S:
        return self.session.game.state

    @property
    def link(self) -> Link:
        return self._link._replace(shape=self.session.table.shape, screen=None)

    @property
    def status(self) -> tuple[str, Rect]:
        return self.status_line.text, self.status_line.rect

    @property
    def is_new_player(self) -> bool:
        return not (self.state.moves or self.session.best)

    @property
    def keeps_best(self) -> bool:
        """Whether Best follows the score once it is passed."""
        return not self.session.is_practice

    def open_session(self, link: Link) -> Session[S, M]:
        saves, host = self.services.saves, self.services.host
        return Session(link.table_in(saves.profile), saves, host.new_seed, link.seed, host.today)

    def show_game(self) -> None:
        """Put a different game on the board, and `settle`."""
        raise NotImplementedError

    def interrupt(self) -> None:
        """Skip to the end of whatever is moving, and drop the mode's timers."""
        raise NotImplementedError

    def play(self, move: M) -> Sequence[Event]:
        """Saved before anything is shown, so that a reload in mid-move loses nothing."""
        recording = self.session.play(move)
        self._withdraw_undo_restart()
        return recording

    def restart(self) -> None:
        had_ended = self.session.game.is_over
        self.interrupt()
        self.session.restart()
        self.present()
        self.kit.play("deal")
        self.status_line.flash("New board")
        if had_ended:
            self._withdraw_undo_restart()
        else:
            self._offer_undo_restart(True)
            self.kit.clock.after(theme.UNDO_RESTART_TIME, self._expire_undo_restart)

    def restart_from_dialog(self) -> None:
        self.close_dialog(self.restart)

    def close_dialog(self, then: Callable[[], None]) -> None:
        """If another tab moved on behind the dialog, its game is not the one the player meant."""
        is_ours = not self.session.is_superseded
        self.services.stage.close()
        if is_ours:
            then()
        else:
            self.status_line.flash("Resumed from another tab")

    def add_points(self, points: int) -> None:
        """Count part of a move as it is shown."""
        score = self.score.value + points
        self.score.count_to(score)
        if score > self.best.value and self.keeps_best:
            if self.best.font is self.look.figure and self.best.value:
                self.kit.play("best")
                self.effects.sparkle(self.best.rect.inset(-6), count=10, size=28)
            self.best.font = self.look.record
            self.best.count_to(score)

    def settle(self) -> None:
        """The board is at rest and shows the rules' state."""
        self.score.count_to(self.state.score)
        self.best.count_to(self.session.best)
        self.services.stage.marks.append("settled")

    def place_controls(self, restart: Rect, pause: Rect, middle: Rect, note: Rect) -> None:
        """`middle` is where Undo restart appears, and `note` says that a game is practice."""
        self._restart.place(restart)
        self._pause.place(pause)
        self._undo_restart.place(Rect.around(middle.centre, min(_UNDO_WIDTH, middle.width), 48))
        self._practice.place(note)

    def enter(self) -> None:
        self.present()
        self.kit.clock.after(theme.DEAL_TIME, self.rehearse)

    def pause(self) -> None:
        self.kit.clock.cancel(self.rehearse)
        self.interrupt()
        self._withdraw_undo_restart()
        self._show_figures()

    def resume(self) -> None:
        self.focus = self.board
        # An import or another tab may have replaced the game while a dialog covered it.
        if self.session.is_superseded:
            self._take_up_stored_game()

    def back(self) -> None:
        self.services.stage.go(self.parent)

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            self.focus = self.board
            return self.board.key(key)
        action = {"r": self.restart, "p": self.open_pause}.get(key.name)
        if action and not key.is_repeat:
            action()
        return action is not None

    def refresh(self) -> None:
        stage = self.services.stage
        if self.session.is_superseded and stage.top is self:
            open_takeover(self.services)
        elif self.session.best > max(self.best.value, self.state.score):
            self.best.set(self.session.best)

    def rehearse(self) -> None:
        """Code and letters are slow the first time they are used, so use them before a move."""
        game = self.session.game
        if not game.is_over:
            write_json(game.play(game.mode.legal_moves(game.state)[0])[0].to_json())
        points = self.kit.type.preferred(self.look.points)
        fonts = [points, self.score.number_font()]
        if self.best in self.children:
            fonts.append(self.best.fitted(self.look.record))
        digits = [(some, font) for font in fonts for some in ("+,01", "2345", "6789")]
        status = self.kit.type.preferred(self.look.event)
        self.effects.rehearse([*digits, ("New board", status)], over=self.board.rect)

    def present(self) -> None:
        self._show_figures()
        self.show_game()

    def _show_figures(self) -> None:
        score, best = self.state.score, self.session.best
        self.score.set(score)
        self.best.set(best)
        holds_record = score == best > 0 and not self.session.is_practice
        self.best.font = self.look.record if holds_record else self.look.figure

    def open_pause(self) -> None:
        open_pause(self.services, self.lessons, self.restart_from_dialog, self.look)

    def _take_up_stored_game(self) -> None:
        self.session.resume()
        self.present()

    def _take_back_restart(self) -> None:
        self.interrupt()
        self.services.stage.router.guard_double_tap()
        self.session.undo_restart()
        self._withdraw_undo_restart()
        self.present()
        self.status_line.flash("Game restored")

    def _expire_undo_restart(self) -> None:
        if self._undo_restart.pressed.target:
            self.kit.clock.after(theme.DOUBLE_TAP_TIME, self._expire_undo_restart)
        else:
            self._withdraw_undo_restart()
            self.services.stage.router.guard(self._undo_restart.rect)

    def _withdraw_undo_restart(self) -> None:
        self.session.confirm_restart()
        self.kit.clock.cancel(self._expire_undo_restart)
        self._offer_undo_restart(False)

    def _offer_undo_restart(self, is_offered: bool) -> None:
        self._undo_restart.is_visible = is_offered
        self._practice.is_visible = self.session.is_practice and not is_offered
        for widget in self.in_the_middle:
            widget.is_visible = not is_offered
        if self.focus and not self.focus.is_visible:
            self.focus = self.board
