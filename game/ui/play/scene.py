"""What every mode's screen does alike: score and best, pause, restart, yielding to other tabs."""

from collections.abc import Callable, Sequence
from typing import Any, Generic

from game.progress.session import Session
from game.rules.fields import write_json
from game.rules.mode import Event, M, S
from game.rules.modes import DAILY, daily_mode
from game.ui.boards.board import ARROWS, BoardWidget
from game.ui.core.announcer import counted, readings
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Key
from game.ui.dialogs.how_to_play import Lesson
from game.ui.look import theme
from game.ui.look.effects import Effects
from game.ui.play.context import Occasion
from game.ui.play.controls import PlayControls
from game.ui.play.narration import Narrator
from game.ui.play.pause import open_pause, open_takeover
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.figure import Figure
from game.ui.widgets.status_line import StatusLine
from game.ui.widgets.widget import Widget


class PlayScene(Scene, Generic[S, M]):
    lessons: Sequence[Lesson]
    board: BoardWidget[Any]
    look = theme.NEON
    # What stands where Undo restart appears, and makes way for it while that is on offer.
    in_the_middle: Sequence[Widget] = ()

    def __init__(self, services: Services, occasion: Occasion) -> None:
        super().__init__()
        self.services = services
        self.kit = kit = services.kit
        self.occasion = occasion
        self.session: Session[S, M] = occasion.session or self.open_session(occasion.link)
        self.effects = Effects(kit, self.look)
        self.score = Figure(kit, "Score", self.look)
        self.best = Figure(kit, self.best_mark[0], self.look)
        self.status_line = StatusLine(kit, self.look)
        self._narrator = Narrator(kit.announcer, self.outlook)
        session, is_played = self.session, not occasion.is_watched
        practice = f"Practice • seed {session.game.seed}" if session.is_practice else ""
        self.controls = PlayControls(
            services,
            self.look,
            note=occasion.note or practice if is_played else "",
            pause=self.open_pause if is_played else None,
            restart=self.restart if is_played and session.can_restart else None,
            undo_restart=self._take_back_restart,
        )

    @property
    def state(self) -> S:
        return self.session.position

    @property
    def link(self) -> Link:
        return self.occasion.link._replace(shape=self.session.table.shape, screen=None)

    @property
    def status(self) -> tuple[str, Rect]:
        return self.status_line.text, self.status_line.rect

    @property
    def is_new_player(self) -> bool:
        played = self.services.saves.profile.bests.get(self.board_mode) or self.session.best
        return not (self.state.moves or played or self.occasion.is_watched)

    @property
    def board_mode(self) -> str:
        """The mode whose board this is."""
        game = self.session.game
        return daily_mode(game.seed) if game.mode.name == DAILY else game.mode.name

    @property
    def moves_shown(self) -> int:
        """Those left if there is a limit, and those made if not."""
        left = self.session.moves_left
        return self.state.moves if left is None else left

    @property
    def best_mark(self) -> tuple[str, int]:
        """The name and value of the figure beside the score."""
        return self.occasion.target or ("Best", self.session.best)

    @property
    def keeps_best(self) -> bool:
        """Whether Best follows the score once it is passed."""
        return not (self.session.is_practice or self.occasion.session)

    def open_session(self, link: Link) -> Session[S, M]:
        saves, host = self.services.saves, self.services
        return Session(
            link.table_in(saves.profile), saves, host.new_seed, link.seed, host.calendar.today
        )

    def show_game(self) -> None:
        """Put a different game on the board, and `settle`."""
        raise NotImplementedError

    def interrupt(self) -> None:
        """Skip to the end of whatever is moving, and drop the mode's timers."""
        raise NotImplementedError

    def enact(self, move: M) -> None:
        """Play and show a replay's move."""
        raise NotImplementedError

    def is_idle(self, move: M) -> bool:
        """Whether a move leaves the board alone, so that there is nothing to watch."""
        return False

    def show_ending(self) -> None:
        """Open the mode's own panel for a game that is over."""
        raise NotImplementedError

    def deeds(self, recording: Sequence[Event]) -> list[str]:
        """What the move just played did, for a screen reader."""
        raise NotImplementedError

    def cue(self) -> str:
        """What a screen reader must be told before every move."""
        return ""

    def outlook(self) -> list[str]:
        """What is left to do, and any danger. A screen reader is told when it changes."""
        left = self.session.moves_left
        return [] if left is None else [f"{counted(left, 'move')} left"]

    def introduction(self) -> list[str]:
        return [*super().introduction(), self.cue(), *self.outlook()]

    def conclude(self) -> None:
        if self.occasion.ending:
            self.occasion.ending(self.restart_from_dialog)
        elif not self.occasion.is_watched:
            self.show_ending()

    def play(self, move: M) -> Sequence[Event]:
        """Saved before anything is shown, so that a reload in mid-move loses nothing."""
        before = self.state.score
        recording = self.session.play(move)
        if self.occasion.greeting:
            self.status_line.caption("")
        if deeds := self.deeds(recording):
            score = self.state.score
            self._narrator.begin_move(deeds, score - before, score, self.cue())
        self.controls.withdraw_undo()
        return recording

    def restart(self) -> None:
        if not self.session.can_restart:
            self.status_line.flash("This try counts, so it cannot be restarted")
            return
        had_ended = self.session.game.is_over
        self.interrupt()
        self.session.restart()
        self.present()
        self.kit.play("deal")
        self.status_line.flash("New board")
        self.kit.announcer.say(self.cue())
        if had_ended:
            self.session.confirm_restart()
        else:
            self.controls.offer_undo(self.in_the_middle, self._confirm_restart)
            self._keep_focus_in_sight()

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
        self.best.count_to(self.best_mark[1])
        self._mark_record()
        self.services.stage.marks.append("settled")
        self._narrator.end_move()

    def enter(self) -> None:
        for widget in self.in_the_middle:
            widget.is_visible = not self.occasion.is_watched
        if self.occasion.greeting and not self.state.moves:
            self.status_line.caption(self.occasion.greeting)
            self.effects.announce(self.occasion.title, self.board.rect, height=0.3)
        self.present()
        self.kit.clock.after(theme.DEAL_TIME, self.rehearse)

    def pause(self) -> None:
        self.kit.clock.cancel(self.rehearse)
        self.interrupt()
        self.controls.hold_undo()
        self._show_figures()

    def resume(self) -> None:
        self.focus = self.board
        # An import or another tab may have replaced the game while a dialog covered it.
        if self.session.is_superseded:
            self.controls.withdraw_undo()
            self._take_up_stored_game()
        self.controls.time_undo()

    def back(self) -> None:
        self.services.stage.go(self.parent)

    def key(self, key: Key) -> bool:
        if key.name in ARROWS:
            self.focus = self.board
            return self.board.key(key)
        action = {"r": self.restart, "p": self.open_pause, "s": self._sum_up}.get(key.name)
        if action and not key.is_repeat:
            action()
        return action is not None

    def refresh(self) -> None:
        stage = self.services.stage
        if self.occasion.has_lapsed():
            stage.go(self.link)
        elif self.session.is_superseded and stage.top is self:
            open_takeover(self.services)
        elif self.keeps_best and self.session.best > max(self.best.value, self.state.score):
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
        self.score.set(self.state.score)
        self.best.set(self.best_mark[1])
        self._mark_record()

    def _mark_record(self) -> None:
        holds_record = self.state.score == self.best_mark[1] > 0 and self.keeps_best
        self.best.font = self.look.record if holds_record else self.look.figure

    def open_pause(self) -> None:
        restart = self.restart_from_dialog if self.session.can_restart else None
        open_pause(self.services, self.lessons, restart, self.look, self.pause_buttons())

    def pause_buttons(self) -> Sequence[Button]:
        """Any that the mode adds to the Pause dialog."""
        return ()

    def _sum_up(self) -> None:
        self.kit.announcer.say(*readings(self.describe(), "output"), self.status_line.text)

    def _take_up_stored_game(self) -> None:
        if self.occasion.session:
            # Another day's Daily may be another mode's board.
            self.services.stage.go(self.link)
        else:
            self.session.resume()
            self.present()

    def _take_back_restart(self) -> None:
        self.interrupt()
        self.services.stage.input.guard_double_tap()
        self.session.undo_restart()
        self.controls.withdraw_undo()
        self.present()
        self.status_line.flash("Game restored")
        self.kit.announcer.say(self.cue())

    def _confirm_restart(self) -> None:
        self.session.confirm_restart()
        self._keep_focus_in_sight()

    def _keep_focus_in_sight(self) -> None:
        if self.focus and not self.focus.is_visible:
            self.focus = self.board
