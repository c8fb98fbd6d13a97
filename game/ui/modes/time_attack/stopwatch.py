"""Counts the time that the player takes, and hands it to the rules a second at a time."""

from collections.abc import Callable

from game.ui.core.clock import Clock

_SECOND = 1000


class Stopwatch:
    """`bank` is given milliseconds to take off the saved clock, which `left` reads back."""

    def __init__(self, clock: Clock, left: Callable[[], int], bank: Callable[[int], None]) -> None:
        self._clock = clock
        self._left = left
        self._bank = bank
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def unbanked(self) -> int:
        if self._since is None:
            return 0
        return min(self._left(), round((self._clock.now - self._since) * _SECOND))

    def start(self) -> None:
        if self._since is None and self._left():
            self._since = self._clock.now
            self._await_next_second()

    def stop(self) -> None:
        """Bank what has run."""
        if milliseconds := self.take():
            self._bank(milliseconds)

    def take(self) -> int:
        """Stop, and leave the caller to charge what has run."""
        milliseconds, self._since = self.unbanked, None
        self._clock.cancel(self._tick)
        return milliseconds

    def _await_next_second(self) -> None:
        self._clock.after((self._left() % _SECOND or _SECOND) / _SECOND, self._tick)

    def _tick(self) -> None:
        """So that even a page that is killed without warning gains less than a second."""
        assert self._since is not None
        milliseconds = self.unbanked
        self._since += milliseconds / _SECOND
        self._bank(milliseconds)
        if self._since is not None:
            self._await_next_second()
