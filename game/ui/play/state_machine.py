"""A game in play. It alone moves between ready, showing, ending, ended and paused."""

from collections.abc import Iterable, Sequence
from typing import Any

from game.messages import _
from game.progress.session import Session
from game.rules.mode import Event
from game.rules.modes import DAILY, daily_mode
from game.ui.boards.clip import PlannedClip
from game.ui.boards.timeline import Timeline
from game.ui.core.clock import Action
from game.ui.core.style import Look
from game.ui.look.effects import Effects
from game.ui.play.end_panel import Ending, open_end_panel
from game.ui.play.listener import Listener, State
from game.ui.play.mode import Context, PlayMode
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services
from game.ui.widgets.text import StatusLine


class Play:
    # Both are set once the mode has been built, which needs this.
    mode: PlayMode
    listeners: Sequence[Listener]

    def __init__(
        self,
        services: Services,
        scene: Scene,
        session: Session[Any, Any],
        context: Context,
        look: Look,
    ) -> None:
        self.services, self.kit, self.scene = services, services.kit, scene
        self.session, self.context, self.look = session, context, look
        self.timeline: Timeline[Any] = Timeline(self.kit.clock, self.emit, self.rest)
        self.effects = Effects(self.kit, look)
        self.status = StatusLine(self.kit, look)
        self.goal = context.goal(self) if context.goal else None
        self.state = State.READY
        # Whether the player has yet to see a panel for the last move.
        self.is_ending_due = False
        self._unsaved: list[Action] = []
        session.schedule_save = self._unsaved.append
        self._is_move_undrawn = False
        self._words_at_rest = ""
        # The game last asked about, and whether it is over, which takes a search for moves.
        self._verdict: tuple[object, bool] = None, False

    @property
    def position(self) -> Any:
        return self.session.position

    @property
    def is_over(self) -> bool:
        if (game := self.session.game) is not self._verdict[0]:
            self._verdict = game, game.is_over
        return self._verdict[1]

    @property
    def board_mode(self) -> str:
        """The mode whose board this is."""
        game = self.session.game
        return daily_mode(game.seed) if game.mode.name == DAILY else game.mode.name

    @property
    def is_new_player(self) -> bool:
        played = self.services.saves.profile.bests.get(self.board_mode) or self.session.best
        return not (self.position.moves or played or self.context.is_watched)

    @property
    def moves_shown(self) -> int:
        """Those left if there is a limit, and those made if not."""
        left = self.session.moves_left
        return self.position.moves if left is None else left

    def deal(self) -> None:
        """Put the session's game on the board."""
        self.is_ending_due = self.is_over
        for listener in self.listeners:
            listener.on_deal()
        if not self.timeline.is_playing:
            self.rest()
            self.mode.controller.board.grow_in()

    def commit(self, move: Any, may_save_later: bool = False) -> Sequence[Event]:
        """A later save comes once the move's first frame is drawn, or if anything intervenes."""
        self.save()
        before = self.position
        recording = self.session.play(move)
        self.is_ending_due = self.is_over
        if self.is_over or not may_save_later:
            self.save()
        for listener in self.listeners:
            listener.on_move(before, recording)
        return recording

    def save(self) -> None:
        while self._unsaved:
            self._unsaved.pop(0)()

    def show(self, clips: Iterable[PlannedClip[Any]], then_say: str = "") -> None:
        """The words are dropped if the clips are skipped, or if another move joins them."""
        self._enter(State.SHOWING)
        self._is_move_undrawn, self._words_at_rest = True, then_say
        self.timeline.play(clips)

    def update(self) -> None:
        """A frame does one large job: it takes a move, saves it, or makes or begins a clip."""
        is_first, self._is_move_undrawn = self._is_move_undrawn, False
        has_begun_clip = self.timeline.update()
        if self._unsaved and not is_first:
            self.save()
        elif self.timeline.is_playing and not (
            is_first or has_begun_clip or self.timeline.prepare()
        ):
            for listener in self.listeners:
                listener.on_quiet_frame()

    def emit(self, *events: object) -> None:
        for event in events:
            for listener in self.listeners:
                listener.on_cue(event)

    def rest(self) -> None:
        self.save()
        for listener in self.listeners:
            listener.on_rest()
        if self._words_at_rest:
            self.status.flash(self._words_at_rest)
            self._words_at_rest = ""
        self.show_prompt()
        self.services.stage.performance_marks.append("settled")
        self.await_move()

    def await_move(self) -> None:
        if self.state is not State.PAUSED and not self.timeline.is_playing:
            at_rest = State.ENDED if self.is_over else State.READY
            self._enter(State.ENDING if self.is_ending_due else at_rest)

    def interrupt(self) -> None:
        """Skip to the end of whatever is moving. A deal, a move, a rest or a pause follows."""
        self.save()
        self._words_at_rest = ""
        self.timeline.skip()
        for listener in self.listeners:
            listener.on_interrupt()
        # A replay interrupts at every move.
        self.effects.clear(keeps_prizes=self.context.is_watched)
        self.kit.clock.cancel(self._end)

    def pause(self) -> None:
        self.interrupt()
        self._enter(State.PAUSED)

    def resume(self) -> None:
        self.state = State.READY
        # An import or another tab may have replaced the game while a dialog covered it.
        if self.session.is_superseded and self.context.session:
            # Another day's Daily may be another mode's board.
            self.services.stage.go(self.scene.link)
        elif self.session.is_superseded:
            self.session.resume()
            self.deal()
        self.show_prompt()
        self.await_move()
        for listener in self.listeners:
            listener.on_resume()

    def restart(self) -> None:
        if not self.session.can_restart:
            self.status.flash(_("This try counts, so it cannot be restarted"))
        elif not self.mode.take_restart():
            self._replace_game(self.session.restart, _("New board"), can_undo=not self.is_over)
            self.kit.play("deal")

    def undo_restart(self) -> None:
        self.services.stage.input.pointers.guard_double_tap()
        self._replace_game(self.session.undo_restart, _("Game restored"), can_undo=False)

    def play_again(self) -> None:
        self.close_dialog(self.restart)

    def close_dialog(self, then: Action) -> None:
        """If another tab moved on behind the dialog, its game is not the one the player meant."""
        is_ours = not self.session.is_superseded
        self.services.stage.close()
        if is_ours:
            then()
        else:
            self.status.flash(_("Resumed from another tab"))

    def show_prompt(self, at_once: bool = False) -> None:
        self.status.rest_on(self.mode.prompt(), at_once)

    def refuse(self, reason: str) -> None:
        self.kit.play("refuse")
        self.status.flash(reason)

    def open_end_panel(self, ending: Ending) -> None:
        open_end_panel(self.services, self.session, ending, self.play_again)

    def _enter(self, state: State) -> None:
        self.state = state
        if state is State.ENDING:
            self.kit.clock.after(self.mode.ending_delay(), self._end)
        else:
            self.kit.clock.cancel(self._end)
        for listener in self.listeners:
            listener.on_state(state)

    def _end(self) -> None:
        self.is_ending_due = False
        if self.context.is_watched:
            self.await_move()
        else:
            own = self.context.ending if self.is_over else None
            self.open_end_panel((own or self.mode.ending)())

    def _replace_game(self, change: Action, news: str, can_undo: bool) -> None:
        self.interrupt()
        change()
        self.deal()
        self.status.flash(news)
        self.kit.announcer.say(self.mode.controller.describe_next())
        for listener in self.listeners:
            listener.on_restart(can_undo)
