"""Fingers and the mouse: which widget a touch belongs to, hovering, and double taps."""

from math import dist, inf

from game.ui.core.clock import Clock
from game.ui.core.geometry import Point, Rect
from game.ui.core.host_events import MOUSE
from game.ui.look import theme
from game.ui.shell.keyboard import Keyboard
from game.ui.shell.panel_guard import PanelGuard
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Layer, Widget

_DOUBLE_TAP_REACH = 32
# A tap rolls less than this.
_SWIPE_REACH = 20


class Pointers:
    def __init__(self, clock: Clock, panel_guard: PanelGuard, keyboard: Keyboard) -> None:
        self.layer = Layer()
        self._clock, self._panel_guard, self._keyboard = clock, panel_guard, keyboard
        self._followed = MOUSE
        # Where other fingers came down while the followed one was holding something.
        self._waiting: dict[int, Point] = {}
        self._pressed_path: list[Widget] = []
        self._pressed_at = Point(inf, inf)
        # The same on the screen, where it can be compared with a press on another layer.
        self._tapped_at = Point(inf, inf)
        self._released_time = self._swallow_until = -inf
        self._guarded, self._guarded_until = Rect(), -inf
        self._capturing: Widget | None = None
        self._hovered: Widget | None = None

    def guard_double_tap(self) -> None:
        """The second half of a double tap must not land on whatever has just appeared."""
        self._swallow_until = self._released_time + theme.DOUBLE_TAP_TIME

    def guard(self, area: Rect) -> None:
        """A tap already on its way to a button that has just gone must not land under it."""
        self._guarded, self._guarded_until = area, self._clock.now + theme.DOUBLE_TAP_TIME

    def cancel(self) -> None:
        if self._capturing:
            self._capturing.cancel()
        self._capturing, self._pressed_path = None, []
        self._followed, self._waiting = MOUSE, {}
        self._hover(None)

    def handle(self, phase: str, point: Point, pointer: int) -> None:
        if phase == "down" and self._capturing and pointer != self._followed:
            self._waiting[pointer] = point
        elif phase == "down":
            self._press(point, pointer)
        else:
            if pointer in self._waiting:
                self._handle_waiting(phase, point, pointer)
            if pointer == self._followed:
                self._follow(phase, point)

    def _handle_waiting(self, phase: str, point: Point, pointer: int) -> None:
        """Either finger may be a resting thumb. The one that taps or drags something plays."""
        start = self._waiting[pointer]
        if phase == "move" and dist(start, point) < theme.DRAG_DISTANCE:
            return
        path, across, down = self._path_to(start), point.x - start.x, point.y - start.y
        is_on_something = any(w.takes_input or w.claims_drag(across, down) for w in path)
        if is_on_something and phase != "cancel":
            self._press(start, pointer)
        elif phase != "move":
            del self._waiting[pointer]

    def _follow(self, phase: str, point: Point) -> None:
        if phase == "up":
            self._release(self.layer.local(point))
        elif phase == "cancel":
            self.cancel()
        elif self._pressed_path:
            self._drag(self.layer.local(point))
        else:
            self._hover(self.layer.local(point))

    def _press(self, point: Point, pointer: int) -> None:
        self.cancel()
        keyboard = self._keyboard
        keyboard.shows_focus = False
        if keyboard.field and not keyboard.field.rect.contains(point):
            keyboard.stop_typing()
        keyboard.set_focus(self.layer.focus)
        is_near = dist(point, self._tapped_at) < _DOUBLE_TAP_REACH
        is_guarded = self._clock.now < self._guarded_until and self._guarded.contains(point)
        if is_guarded or (is_near and self._clock.now < self._swallow_until):
            return
        self._tapped_at, self._pressed_at = point, self.layer.local(point)
        self._pressed_path = self._path_to(point)
        self._followed, self._capturing = pointer, _innermost_control(self._pressed_path)
        self.layer.notice_input()
        if self._capturing:
            self._capturing.press(self._pressed_at)

    def _path_to(self, point: Point) -> list[Widget]:
        return self.layer.path_to(self.layer.local(point))

    def _drag(self, point: Point) -> None:
        across, down = point.x - self._pressed_at.x, point.y - self._pressed_at.y
        for widget in self._pressed_path:
            if widget is not self._capturing and widget.claims_drag(across, down):
                if self._capturing:
                    self._capturing.cancel()
                self._capturing = widget
                widget.press(point)
        if self._capturing:
            self._capturing.drag(point)

    def _release(self, point: Point) -> None:
        widget, self._capturing, self._pressed_path = self._capturing, None, []
        self._followed = MOUSE
        is_swipe = dist(point, self._pressed_at) >= _SWIPE_REACH
        if widget and widget.takes_input and is_swipe and self._panel_guard.is_armed:
            # A button is wide enough for a swipe at the board to start and end on it.
            widget.cancel()
        elif widget and widget.is_visible:
            self._panel_guard.disarm()
            self._released_time = self._clock.now
            widget.release(point)
            if isinstance(widget, TextField) and widget.rect.contains(point):
                self._keyboard.move_focus(widget)
        elif widget:
            widget.cancel()

    def _hover(self, point: Point | None) -> None:
        hovered = point and _innermost_control(self.layer.path_to(point))
        if self._hovered and self._hovered is not hovered:
            self._hovered.hover(None)
        self._hovered = hovered
        if hovered:
            hovered.hover(point)


def _innermost_control(path: list[Widget]) -> Widget | None:
    return next((widget for widget in reversed(path) if widget.takes_input), None)
