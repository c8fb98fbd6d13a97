"""Routes each input event to the top layer, by way of the pointers or the keyboard's focus."""

from game.ui.core.clock import Clock
from game.ui.core.geometry import Point
from game.ui.core.host_events import Activate, Edited, Focus, Input, Key, Pointer, Typed, Wheel
from game.ui.shell.keyboard import Keyboard
from game.ui.shell.panel_guard import PanelGuard
from game.ui.shell.pointers import Pointers
from game.ui.widgets.text_field import TextField
from game.ui.widgets.widget import Layer, Widget


class InputDispatcher:
    def __init__(self, clock: Clock) -> None:
        self.panel_guard, self.keyboard = PanelGuard(clock), Keyboard()
        self.pointers = Pointers(clock, self.panel_guard, self.keyboard)
        self._layer = Layer()

    def switch_to(self, layer: Layer) -> None:
        self.pointers.cancel()
        self.keyboard.stop_typing()
        self.pointers.guard_double_tap()
        self.panel_guard.disarm()
        self._layer = self.pointers.layer = self.keyboard.layer = layer
        self.keyboard.set_focus(layer.focus)

    def handle(self, event: Input, zoom: float) -> bool:
        if self.panel_guard.is_stray(event):
            return True
        field = self.keyboard.field
        match event:
            case Key():
                return self.keyboard.press(event)
            case Typed(text) if field:
                field.insert(text)
            case Edited(node, text) if field and node == field.id:
                field.replace(text)
            case Pointer(phase, x, y, pointer):
                self.pointers.handle(phase, Point(x / zoom, y / zoom), pointer)
            case Wheel(x, y, distance):
                for widget in self._layer.path_to(Point(x / zoom, y / zoom)):
                    widget.scroll(distance)
            case Activate(node):
                self._activate(node)
            case Focus(node):
                self._focus(node)
        return True

    def _activate(self, node: str) -> None:
        control = self._owner(node)
        self._layer.notice_input()
        if isinstance(control, TextField):
            self.keyboard.move_focus(control)
        elif control:
            self.keyboard.stop_typing()
            control.activate(node.partition("-")[2])

    def _focus(self, node: str) -> None:
        if not node:
            self.keyboard.stop_typing()
            return
        # A touch focuses only a field, so anything else was tabbed to from outside.
        owner = self._owner(node)
        self.keyboard.shows_focus |= not isinstance(owner, TextField)
        self.keyboard.move_focus(owner)

    def _owner(self, node: str) -> Widget | None:
        owner_id = node.partition("-")[0]
        return next((w for w in self._layer.walk() if w.takes_input and w.id == owner_id), None)
