"""Plays the phases of a move against elapsed time, and can skip to their end."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Generic, Protocol, TypeVar

from game.ui.core.clock import Clock


class Timed(Protocol):
    @property
    def duration(self) -> float: ...


P = TypeVar("P", bound=Timed)


class Playback(Generic[P]):
    def __init__(
        self, clock: Clock, on_phase: Callable[[P], None], on_rest: Callable[[], None]
    ) -> None:
        self._clock = clock
        self._on_phase = on_phase
        self._on_rest = on_rest
        self._phases: deque[P] = deque()
        self._phase_began = 0.0
        # Made only when they are due, which spreads the work of a long move over its frames.
        self._later: Iterator[P] = iter(())

    @property
    def phase(self) -> P | None:
        return self._phases[0] if self._phases else None

    @property
    def remaining(self) -> Iterable[P]:
        self._phases += self._later
        return self._phases

    @property
    def progress(self) -> float:
        """Through the current phase, from 0 to 1."""
        return (self._clock.now - self._phase_began) / self._phases[0].duration

    def play(self, phases: Iterable[P]) -> None:
        self._phases, self._later = deque(), iter(phases)
        self._phase_began = self._clock.now
        self._begin()

    def update(self) -> None:
        while self._phases and self.progress >= 1:
            # Time left over carries into the next phase, so the frame rate does not set the pace.
            self._phase_began += self._phases.popleft().duration
            self._begin()

    def skip(self) -> None:
        if self._phases:
            self._phases, self._later = deque(), iter(())
            self._on_rest()

    def _begin(self) -> None:
        self._phases += islice(self._later, 0 if self._phases else 1)
        if self._phases:
            self._clock.animate(self._phases[0].duration)
            self._on_phase(self._phases[0])
        else:
            self._on_rest()
