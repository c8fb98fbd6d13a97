"""A scroll position that follows a finger and glides on after a flick."""

from collections import deque

from game.ui.core.clock import Clock, Tween
from game.ui.core.geometry import Point, clamp
from game.ui.look import theme
from game.ui.widgets.widget import Widget

_GLIDE_TIME = 0.6
# A flick's speed is taken over the last moments of the touch.
_FLICK_WINDOW = 0.1


class Scroller:
    def __init__(self, clock: Clock) -> None:
        self.limit = 0.0
        self._clock = clock
        self._position = Tween(clock, _GLIDE_TIME)
        self._anchor = 0.0
        self._trail: deque[tuple[float, float]] = deque(maxlen=16)

    @property
    def offset(self) -> float:
        return self._bounded(self._position.value)

    @property
    def is_gliding(self) -> bool:
        return self._position.value != self._position.target

    def jump_to(self, offset: float) -> None:
        self._position.jump(self._bounded(offset))

    def grab(self, finger: float) -> None:
        self._anchor = finger + self.offset
        self._trail.clear()
        self.pull(finger)

    def pull(self, finger: float) -> None:
        self._position.jump(self._bounded(self._anchor - finger))
        self._trail.append((self._clock.now, finger))

    def let_go(self) -> None:
        recent = [sample for sample in self._trail if sample[0] >= self._clock.now - _FLICK_WINDOW]
        if recent and recent[-1][0] > recent[0][0]:
            speed = (recent[0][1] - recent[-1][1]) / (recent[-1][0] - recent[0][0])
            # A cubic ease-out starts at three times its mean speed.
            self.glide_by(speed * _GLIDE_TIME / 3)

    def glide_by(self, distance: float) -> None:
        self._position.to(self._bounded(self._position.target + distance))

    def keep_between(self, least: float, most: float) -> None:
        self._position.to(self._bounded(clamp(self._position.target, least, most)))

    def _bounded(self, offset: float) -> float:
        return clamp(offset, 0, self.limit)


class Scrollable(Widget):
    """A widget that a finger or a wheel scrolls up and down."""

    def __init__(self, clock: Clock) -> None:
        super().__init__()
        self._scroller = Scroller(clock)
        self._is_held = False

    @property
    def is_moving(self) -> bool:
        """Under a finger, or gliding."""
        return self._is_held or self._scroller.is_gliding

    def claims_drag(self, across: float, down: float) -> bool:
        return self._scroller.limit > 0 and abs(down) > theme.DRAG_DISTANCE

    def press(self, point: Point) -> None:
        self._is_held = True
        self._scroller.grab(point.y)

    def drag(self, point: Point) -> None:
        self._scroller.pull(point.y)

    def release(self, point: Point) -> None:
        self._scroller.let_go()
        self._is_held = False

    def cancel(self) -> None:
        self._is_held = False

    def scroll(self, distance: float) -> None:
        self._scroller.glide_by(distance)
