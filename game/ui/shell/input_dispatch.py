"""Delivers input to the widgets of the top layer: pointer capture, hover and keyboard focus."""

from math import dist, inf

from game.ui.core.clock import Clock
from game.ui.core.geometry import Point, Rect
from game.ui.core.host_events import (
    MOUSE,
    Activate,
    Edited,
    Focus,
    Input,
    Key,
    Pointer,
    Typed,
    Wheel,
)
from game.ui.look import theme
from game.ui.shell.panel_guard import PanelGuard
from game.ui.widgets.control import CONFIRM_KEYS
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Layer, Widget

_DOUBLE_TAP_REACH = 32
# A tap rolls less than this.
_SWIPE_REACH = 20
_FOCUS_STEPS = {"ArrowDown": 1, "ArrowRight": 1, "ArrowUp": -1, "ArrowLeft": -1}
_BOARD_KEYS = (*CONFIRM_KEYS, *_FOCUS_STEPS)
_ARROW_SCROLL = 40
_STEPS_OUT_OF_FIELD = {"ArrowDown": 1, "ArrowUp": -1}


class InputDispatcher:
    def __init__(self, clock: Clock) -> None:
        self.panel_guard = PanelGuard(clock)
        self._clock = clock
        self._layer = Layer()
        self._followed = MOUSE
        # Where other fingers came down while the followed one was holding something.
        self._waiting: dict[int, Point] = {}
        self._pressed_path: list[Widget] = []
        self._pressed_at = Point(inf, inf)
        self._released_time = -inf
        self._swallow_until = -inf
        self._guarded, self._guarded_until = Rect(), -inf
        self._captor: Widget | None = None
        self._hovered: Widget | None = None
        self._is_using_keys = False
        self._focused: Widget | None = None
        self._field: TextField | None = None

    @property
    def is_typing(self) -> bool:
        return self._field is not None

    def stop_typing(self) -> None:
        """The focus moves on, since a field that kept it would keep the phone's keyboard up."""
        if self._field:
            stops = self._layer.focusable()
            onward = stops[stops.index(self._field) + 1 :]
            self._set_focus(next(iter(onward), None))

    def switch_to(self, layer: Layer) -> None:
        self.cancel()
        self.stop_typing()
        self.guard_double_tap()
        self.panel_guard.disarm()
        self._layer = layer
        self._set_focus(layer.focus)

    def follow_focus(self) -> None:
        """Catch up with a layer that has moved its own focus, or hidden what had it."""
        focus = self._layer.focus
        if focus and not focus.is_visible:
            self._move_focus(next(iter(self._layer.focusable()), None))
        elif focus is not self._focused:
            self._set_focus(focus)

    def guard_double_tap(self) -> None:
        """The second half of a double tap must not land on whatever has just appeared."""
        self._swallow_until = self._released_time + theme.DOUBLE_TAP_TIME

    def guard(self, area: Rect) -> None:
        """A tap already on its way to a button that has just gone must not land under it."""
        self._guarded, self._guarded_until = area, self._clock.now + theme.DOUBLE_TAP_TIME

    def cancel(self) -> None:
        if self._captor:
            self._captor.cancel()
        self._captor, self._pressed_path = None, []
        self._followed, self._waiting = MOUSE, {}
        self._hover(None)

    def handle(self, event: Input, zoom: float) -> bool:
        if self._is_stray(event):
            return True
        match event:
            case Key():
                self._layer.notice_input()
                return self._key_in_field(self._field, event) if self._field else self._key(event)
            case Edited() | Typed():
                self._edit(event)
            case Pointer(phase, x, y, pointer):
                self._pointer(phase, Point(x / zoom, y / zoom), pointer)
            case Wheel(x, y, distance):
                for widget in self._layer.path_to(Point(x / zoom, y / zoom)):
                    widget.scroll(distance)
            case Activate(node):
                self._activate(node)
            case Focus(""):
                self.stop_typing()
            case Focus(node):
                # A touch focuses only a field, so anything else was tabbed to from outside.
                owner = self._owner(node)
                self._is_using_keys |= not isinstance(owner, TextField)
                self._move_focus(owner)
        return True

    def _is_stray(self, event: Input) -> bool:
        """Never a screen reader's click, which names what it is for."""
        match event:
            case Pointer("down"):
                return self.panel_guard.blocks()
            case Pointer("up"):
                self.panel_guard.note_input()
            case Key("Tab"):
                self.panel_guard.disarm()
            case Key(name) if name in _BOARD_KEYS:
                if self.panel_guard.blocks():
                    return True
                self.panel_guard.disarm()
        return False

    def _activate(self, node: str) -> None:
        control = self._owner(node)
        self._layer.notice_input()
        if isinstance(control, TextField):
            self._move_focus(control)
        elif control:
            self.stop_typing()
            control.activate(node.partition("-")[2])

    def _edit(self, event: Edited | Typed) -> None:
        if self._field and isinstance(event, Typed):
            self._field.insert(event.text)
        elif self._field and isinstance(event, Edited) and event.node == self._field.id:
            self._field.replace(event.text)

    def _key_in_field(self, field: TextField, key: Key) -> bool:
        """No key reaches the layer, so no letter is taken for a shortcut."""
        if key.name == "Tab":
            self._is_using_keys = True
            return self._step_focus(-1 if key.shift else 1, wraps=self._layer.is_modal)
        if key.name in _STEPS_OUT_OF_FIELD:
            return self._step_focus(_STEPS_OUT_OF_FIELD[key.name], wraps=True)
        if key.name == "Backspace":
            field.erase()
        elif key.name == "Escape":
            field.revert()
        if key.name in ("Enter", "Escape"):
            self.stop_typing()
        return key.name in ("Backspace", "Enter", "Escape")

    def _owner(self, node: str) -> Widget | None:
        owner_id = node.partition("-")[0]
        controls = (widget for widget in self._layer.walk() if widget.takes_input)
        return next((widget for widget in controls if widget.id == owner_id), None)

    def _pointer(self, phase: str, point: Point, pointer: int) -> None:
        if phase == "down" and self._captor and pointer != self._followed:
            self._waiting[pointer] = point
        elif phase == "down":
            self._press(point, pointer)
        else:
            if pointer in self._waiting:
                self._hear_waiting(phase, point, pointer)
            if pointer == self._followed:
                self._follow(phase, point)

    def _hear_waiting(self, phase: str, point: Point, pointer: int) -> None:
        """Either finger may be a resting thumb. The one that taps or drags something plays."""
        start = self._waiting[pointer]
        if phase == "move" and dist(start, point) < theme.DRAG_DISTANCE:
            return
        path, across, down = self._layer.path_to(start), point.x - start.x, point.y - start.y
        is_on_something = any(w.takes_input or w.claims_drag(across, down) for w in path)
        if is_on_something and phase != "cancel":
            self._press(start, pointer)
        elif phase != "move":
            del self._waiting[pointer]

    def _follow(self, phase: str, point: Point) -> None:
        if phase == "up":
            self._release(point)
        elif phase == "cancel":
            self.cancel()
        elif self._pressed_path:
            self._drag(point)
        else:
            self._hover(point)

    def _press(self, point: Point, pointer: int) -> None:
        self.cancel()
        self._is_using_keys = False
        if self._field and not self._field.rect.contains(point):
            self.stop_typing()
        self._set_focus(self._layer.focus)
        is_near = dist(point, self._pressed_at) < _DOUBLE_TAP_REACH
        is_guarded = self._clock.now < self._guarded_until and self._guarded.contains(point)
        if is_guarded or (is_near and self._clock.now < self._swallow_until):
            return
        self._pressed_at, self._pressed_path = point, self._layer.path_to(point)
        self._followed, self._captor = pointer, _innermost_control(self._pressed_path)
        self._layer.notice_input()
        if self._captor:
            self._captor.press(point)

    def _drag(self, point: Point) -> None:
        across, down = point.x - self._pressed_at.x, point.y - self._pressed_at.y
        for widget in self._pressed_path:
            if widget is not self._captor and widget.claims_drag(across, down):
                if self._captor:
                    self._captor.cancel()
                self._captor = widget
                widget.press(point)
        if self._captor:
            self._captor.drag(point)

    def _release(self, point: Point) -> None:
        captor, self._captor, self._pressed_path = self._captor, None, []
        self._followed = MOUSE
        is_swipe = dist(point, self._pressed_at) >= _SWIPE_REACH
        if captor and captor.takes_input and is_swipe and self.panel_guard.is_armed:
            # A button is wide enough for a swipe at the board to start and end on it.
            captor.cancel()
        elif captor and captor.is_visible:
            self.panel_guard.disarm()
            self._released_time = self._clock.now
            captor.release(point)
            if isinstance(captor, TextField) and captor.rect.contains(point):
                self._move_focus(captor)
        elif captor:
            captor.cancel()

    def _hover(self, point: Point | None) -> None:
        hovered = point and _innermost_control(self._layer.path_to(point))
        if self._hovered and self._hovered is not hovered:
            self._hovered.hover(None)
        self._hovered = hovered
        if hovered:
            hovered.hover(point)

    def _key(self, key: Key) -> bool:
        if key.name in ("Tab", *_BOARD_KEYS):
            self._is_using_keys = True
            self._set_focus(self._layer.focus)
        layer = self._layer
        if (layer.focus and layer.focus.key(key)) or layer.key(key):
            self._set_focus(self._layer.focus)
            return True
        if key.name == "Tab":
            return self._step_focus(-1 if key.shift else 1, wraps=layer.is_modal)
        if key.name in _FOCUS_STEPS:
            self._arrow(_FOCUS_STEPS[key.name])
        return key.name in _FOCUS_STEPS

    def _arrow(self, step: int) -> None:
        if len(self._layer.focusable()) > 1:
            self._step_focus(step, wraps=True)
        else:
            for widget in self._layer.walk():
                widget.scroll(step * _ARROW_SCROLL)

    def _step_focus(self, step: int, wraps: bool) -> bool:
        """False when Tab runs off the end, and so should leave the game."""
        stops, focus = self._layer.focusable(), self._layer.focus
        index = stops.index(focus) + step if focus in stops else min(step, 0)
        if not stops:
            return False
        has_left = focus in stops and not wraps and not 0 <= index < len(stops)
        self._move_focus(None if has_left else stops[index % len(stops)])
        return not has_left

    def _move_focus(self, focus: Widget | None) -> None:
        if focus and focus is not self._layer.focus:
            for widget in self._layer.walk():
                widget.reveal(focus)
        self._set_focus(focus)

    def _set_focus(self, focus: Widget | None) -> None:
        if self._focused:
            self._focused.shows_focus = False
        self._layer.focus = self._focused = focus
        if focus:
            focus.shows_focus = self._is_using_keys
        if focus is not self._field:
            left, self._field = self._field, focus if isinstance(focus, TextField) else None
            if left:
                left.finish()
            if self._field:
                self._field.begin()


def _innermost_control(path: list[Widget]) -> Widget | None:
    return next((widget for widget in reversed(path) if widget.takes_input), None)
