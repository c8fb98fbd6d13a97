"""Things to do at moments within a move: sounds, bursts, a goal ticking down."""

from bisect import insort
from collections.abc import Callable

from game.ui.core.clock import Clock


class Script:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        # The soonest last.
        self._cues: list[tuple[float, Callable[[], None]]] = []

    def at(self, delay: float, action: Callable[[], None]) -> None:
        insort(self._cues, (self._clock.now + delay, action), key=lambda cue: -cue[0])
        self._clock.animate(delay)

    def update(self) -> None:
        while self._cues and self._cues[-1][0] <= self._clock.now:
            self._cues.pop()[1]()

    def clear(self) -> None:
        self._cues.clear()
