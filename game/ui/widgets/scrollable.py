"""A widget that follows a finger or a wheel up and down, and glides on after a flick."""

from collections import deque

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock, Tween
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.look import theme
from game.ui.widgets.widget import Widget

_GLIDE_TIME = 0.6
# A flick's speed is taken over the last moments of the touch.
_FLICK_WINDOW = 0.1


class Scrollable(Widget):
    def __init__(self, clock: Clock) -> None:
        super().__init__()
        # The furthest that it scrolls.
        self.limit = 0.0
        self._clock, self._position = clock, Tween(clock, _GLIDE_TIME)
        # The finger's place plus the offset, while it is held.
        self._anchor: float | None = None
        self._samples: deque[tuple[float, float]] = deque(maxlen=16)

    @property
    def offset(self) -> float:
        return clamp(self._position.value, 0, self.limit)

    @property
    def is_moving(self) -> bool:
        """Under a finger, or gliding."""
        return self._anchor is not None or self._position.value != self._position.target

    def jump_to(self, offset: float) -> None:
        self._position.jump(clamp(offset, 0, self.limit))

    def keep_between(self, least: float, most: float) -> None:
        self._position.to(clamp(clamp(self._position.target, least, most), 0, self.limit))

    def scroll(self, distance: float) -> None:
        self._position.to(clamp(self._position.target + distance, 0, self.limit))

    def draw_thumb(self, canvas: Canvas, track: Rect) -> None:
        """Just inside the track's right edge."""
        if limit := self.limit:
            length = max(24, track.height * self.rect.height / (self.rect.height + limit))
            top = track.y + (track.height - length) * self.offset / limit
            canvas.fill(Rect(track.right - 8, top, 4, length), theme.SCROLL_THUMB, 2)

    def claims_drag(self, across: float, down: float) -> bool:
        return self.limit > 0 and abs(down) > theme.DRAG_DISTANCE

    def press(self, point: Point) -> None:
        self._anchor = point.y + self.offset
        self._samples.clear()
        self.drag(point)

    def drag(self, point: Point) -> None:
        if self._anchor is not None:
            self.jump_to(self._anchor - point.y)
            self._samples.append((self._clock.now, point.y))

    def release(self, point: Point) -> None:
        recent = [one for one in self._samples if one[0] >= self._clock.now - _FLICK_WINDOW]
        if recent and recent[-1][0] > recent[0][0]:
            speed = (recent[0][1] - recent[-1][1]) / (recent[-1][0] - recent[0][0])
            # A cubic ease-out starts at three times its mean speed.
            self.scroll(speed * _GLIDE_TIME / 3)
        self._anchor = None

    def cancel(self) -> None:
        self._anchor = None
