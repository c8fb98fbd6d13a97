"""Keys and focus: Tab, the arrows, the focus ring, and typing in a field."""

from game.ui.core.host_events import Key
from game.ui.widgets.control import CONFIRM_KEYS
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Layer, Widget

_FOCUS_STEPS = {"ArrowDown": 1, "ArrowRight": 1, "ArrowUp": -1, "ArrowLeft": -1}
BOARD_KEYS = (*CONFIRM_KEYS, *_FOCUS_STEPS)
_ARROW_SCROLL = 40


class Keyboard:
    def __init__(self) -> None:
        self.layer = Layer()
        self.shows_focus = False
        self._focused: Widget | None = None

    @property
    def field(self) -> TextField | None:
        """The one that is being typed in."""
        return self._focused if isinstance(self._focused, TextField) else None

    def press(self, key: Key) -> bool:
        """True if the key was used."""
        self.layer.notice_input()
        if key.name == "Tab" or (key.name in BOARD_KEYS and not self.field):
            self.shows_focus = True
        return self._press_in_field(self.field, key) if self.field else self._press_in_layer(key)

    def stop_typing(self) -> None:
        """The focus moves on, since a field that kept it would keep the phone's keyboard up."""
        if self.field:
            order = self.layer.focusable()
            self.set_focus(next(iter(order[order.index(self.field) + 1 :]), None))

    def follow_layer(self) -> None:
        """Catch up with a layer that has moved its own focus, or hidden what had it."""
        focus = self.layer.focus
        if focus and not focus.is_visible:
            self.move_focus(next(iter(self.layer.focusable()), None))
        elif focus is not self._focused:
            self.set_focus(focus)

    def move_focus(self, focus: Widget | None) -> None:
        """Also scrolls it into view."""
        if focus and focus is not self.layer.focus:
            for widget in self.layer.walk():
                widget.reveal(focus)
        self.set_focus(focus)

    def set_focus(self, focus: Widget | None) -> None:
        former_field = self.field
        if self._focused:
            self._focused.shows_focus = False
        self.layer.focus = self._focused = focus
        if focus:
            focus.shows_focus = self.shows_focus
        if focus is not former_field:
            if former_field:
                former_field.finish()
            if self.field:
                self.field.begin()

    def _press_in_field(self, field: TextField, key: Key) -> bool:
        """No key reaches the layer, so no letter is taken for a shortcut."""
        if key.name in ("Tab", "ArrowDown", "ArrowUp"):
            return self._step_focus(key)
        if key.name == "Backspace":
            field.erase()
        elif key.name == "Escape":
            field.revert()
        if key.name in ("Enter", "Escape"):
            self.stop_typing()
        return key.name in ("Backspace", "Enter", "Escape")

    def _press_in_layer(self, key: Key) -> bool:
        layer = self.layer
        if key.name in ("Tab", *BOARD_KEYS):
            self.set_focus(layer.focus)
        if (layer.focus and layer.focus.key(key)) or layer.key(key):
            # The key may have opened another layer.
            self.set_focus(self.layer.focus)
            return True
        if key.name in _FOCUS_STEPS and len(layer.focusable()) <= 1:
            for widget in layer.walk():
                widget.scroll(_FOCUS_STEPS[key.name] * _ARROW_SCROLL)
            return True
        return key.name in ("Tab", *_FOCUS_STEPS) and self._step_focus(key)

    def _step_focus(self, key: Key) -> bool:
        """False when Tab runs off the end, and so should leave the game."""
        order, focus = self.layer.focusable(), self.layer.focus
        if not order:
            return False
        step = _FOCUS_STEPS.get(key.name, -1 if key.shift else 1)
        index = order.index(focus) + step if focus in order else min(step, 0)
        can_leave = key.name == "Tab" and focus in order and not self.layer.is_modal
        has_left = can_leave and not 0 <= index < len(order)
        self.move_focus(None if has_left else order[index % len(order)])
        return not has_left
