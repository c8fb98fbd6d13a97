"""The clock. It runs only while the player can see the board and move, and is saved each second."""

from game.messages import _
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.time_attack import EARLY_WAIT, Timed
from game.ui.boards.clip import Sound, Vibration
from game.ui.play.listener import Listener, State
from game.ui.play.state_machine import Play

_SECOND = 1000


class RunClock(Listener):
    def __init__(self, play: Play) -> None:
        self._play, self._clock = play, play.kit.clock
        # The time left, as far as the move has been shown.
        self.shown = 0
        # When the time that is not yet saved began. None while it is stopped.
        self._since: float | None = None

    @property
    def left(self) -> int:
        """In milliseconds, as the player should see it."""
        left = int(self._play.position.clock) - self._unsaved
        # Moves that overlap may show their charges and bonuses out of order.
        return min(max(1, self.shown), left) if self._is_resolving else left

    @property
    def can_charge_early_move(self) -> bool:
        return not self._is_resolving or self._play.position.clock > EARLY_WAIT

    def timed(self, swap: Swap) -> Timed:
        """The clock runs on through a swap that is refused."""
        run = self._play.position
        if min(swap, swap.reversed) not in legal_swaps(run.board):
            return Timed(0, swap)
        if self._is_resolving:
            self.shown -= EARLY_WAIT
            return Timed(EARLY_WAIT, swap)
        # A swap in the clock's very last millisecond still counts.
        wait = min(self._stop(), run.clock - 1)
        self.shown = run.clock - wait
        return Timed(wait, swap)

    def spend(self, milliseconds: int) -> None:
        play = self._play
        play.commit(Timed(milliseconds))
        if not play.position.clock:
            self._stop()
            play.emit(Sound("time-up"), Vibration(is_heavy=True))
            play.effects.announce(_("Time's up!"), play.mode.controller.board.rect)
            if not play.timeline.is_playing:
                play.rest()

    def on_state(self, state: State) -> None:
        is_due = state is State.READY and self._play.position.moves and self._since is None
        if is_due and not self._play.context.is_watched:
            self._since = self._clock.now
            self._await_next_second()

    def on_interrupt(self) -> None:
        if milliseconds := self._stop():
            self._save(milliseconds)

    @property
    def _is_resolving(self) -> bool:
        """Not through a refused swap, when it runs on or has yet to start."""
        play = self._play
        return play.state is State.SHOWING and self._since is None and play.position.moves > 0

    @property
    def _unsaved(self) -> int:
        run = 0 if self._since is None else round((self._clock.now - self._since) * _SECOND)
        return min(int(self._play.position.clock), run)

    def _stop(self) -> int:
        """Leaves the caller to charge what has run."""
        milliseconds, self._since = self._unsaved, None
        self._clock.cancel(self._tick)
        return milliseconds

    def _save(self, milliseconds: int) -> None:
        self._play.services.saves.refresh()
        if self._play.session.is_superseded:
            # Saving now would put this tab's game back over the other's.
            self._stop()
            self._clock.after(0, self._play.scene.refresh)
        else:
            self.spend(milliseconds)

    def _await_next_second(self) -> None:
        self._clock.after((self._play.position.clock % _SECOND or _SECOND) / _SECOND, self._tick)

    def _tick(self) -> None:
        """So that even a page that is killed without warning gains less than a second."""
        assert self._since is not None
        milliseconds = self._unsaved
        self._since += milliseconds / _SECOND
        self._save(milliseconds)
        if self._since is not None:
            self._await_next_second()
