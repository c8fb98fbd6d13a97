"""The game's own time. It also knows when the next frame is needed, which spares the battery."""

from collections.abc import Callable
from math import inf

from game.ui.core.easing import ease_out
from game.ui.core.geometry import lerp

FULL_RATE = 1 / 60
AMBIENT_RATE = 1 / 30

Action = Callable[[], None]


class Clock:
    def __init__(self) -> None:
        self.now = 0.0
        self.reduced_motion = False
        self._animating_until = 0.0
        self._is_drifting = False
        self.actions_run = 0
        self._due: dict[Action, float] = {}

    def advance(self, seconds: float) -> None:
        self.now += seconds
        for action in sorted(self._due, key=self._due.__getitem__):
            # An earlier action may have cancelled or postponed this one.
            if self._due.get(action, inf) <= self.now:
                del self._due[action]
                self.actions_run += 1
                action()

    def after(self, seconds: float, action: Action) -> None:
        """Schedule an action, or move it if it is already waiting."""
        self._due[action] = self.now + seconds

    def cancel(self, action: Action) -> None:
        self._due.pop(action, None)

    def reset(self) -> None:
        """Drop every scheduled action."""
        self._due.clear()

    def animate(self, seconds: float) -> None:
        """Ask for the full frame rate for a while."""
        self._animating_until = max(self._animating_until, self.now + seconds)

    def drift(self) -> float:
        """The time for endless, ambient motion. It stands still under reduced motion."""
        if self.reduced_motion:
            return 0.0
        self._is_drifting = True
        return self.now

    def end_frame(self) -> float:
        """Seconds until the next frame is needed; infinite for a still screen."""
        is_drifting, self._is_drifting = self._is_drifting, False
        if self.now < self._animating_until:
            return FULL_RATE
        until_due = min(self._due.values(), default=inf) - self.now
        return max(FULL_RATE, min(until_due, AMBIENT_RATE if is_drifting else inf))


class Animation:
    """A one-off animation. Its progress runs from 0 to 1, and rests at 1."""

    def __init__(self, clock: Clock, duration: float) -> None:
        self._clock = clock
        self._duration = duration
        self._started = -inf

    def start(self) -> None:
        self._started = self._clock.now
        self._clock.animate(self._duration)

    def finish(self) -> None:
        self._started = -inf

    @property
    def progress(self) -> float:
        if self._clock.now >= self._started + self._duration:
            return 1.0
        return (self._clock.now - self._started) / self._duration


class Tween:
    """A number that eases towards its target."""

    def __init__(self, clock: Clock, duration: float, value: float = 0.0) -> None:
        self.target = self._origin = value
        self._change = Animation(clock, duration)

    def to(self, target: float) -> None:
        if target != self.target:
            self._origin, self.target = self.value, target
            self._change.start()

    def jump(self, value: float) -> None:
        self.target = self._origin = value

    @property
    def value(self) -> float:
        progress = self._change.progress
        return self.target if progress == 1 else lerp(self._origin, self.target, ease_out(progress))
