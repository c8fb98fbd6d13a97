"""What buttons and switches share: being pressed, hovered, focused and triggered."""

from collections.abc import Callable, Hashable

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.core.style import flat
from game.ui.look import theme
from game.ui.widgets.widget import Widget

_FOCUS_RING_EDGE = flat(theme.INK)
_HOVER_TIME = 0.12
CONFIRM_KEYS = ("Enter", " ")
# A finger rolls as it lifts.
_RELEASE_SLACK = 14


class Control(Widget):
    takes_input = True
    role = "button"
    # More about it, for a screen reader.
    note = ""

    def __init__(self, kit: Kit, name: str, action: Callable[[], object]) -> None:
        super().__init__()
        self.kit = kit
        self.name = name
        self.action = action
        self.pressed = Tween(kit.clock, theme.PRESS_TIME)
        self.hovered = Tween(kit.clock, _HOVER_TIME)

    @property
    def appearance(self) -> Hashable:
        """All that any control's picture depends on."""
        touch = self.pressed.value, self.hovered.value, self.shows_focus
        return self.rect, touch, self.kit.clock.reduced_motion

    def flags(self) -> dict[str, bool]:
        """Its states for a screen reader, such as "disabled"."""
        return {}

    def describe(self) -> tuple[Node, ...]:
        states = [flag(*one) for one in self.flags().items()]
        states += [("description", self.note)] if self.note else []
        return (Node(self.id, self.role, self.name, self.rect, states=tuple(states)),)

    def press(self, point: Point) -> None:
        self.pressed.to(1)

    def drag(self, point: Point) -> None:
        self.pressed.to(self._reaches(point))

    def release(self, point: Point) -> None:
        self.pressed.to(0)
        if self._reaches(point):
            self.activate()

    def cancel(self) -> None:
        self.pressed.to(0)

    def hover(self, point: Point | None) -> None:
        self.hovered.to(point is not None)

    def key(self, key: Key) -> bool:
        if key.name in CONFIRM_KEYS and not key.is_repeat:
            self.activate()
        return key.name in CONFIRM_KEYS

    def activate(self, part: str = "") -> None:
        self.kit.play("tap")
        self.action()

    def draw_focus(self, canvas: Canvas, radius: float) -> None:
        if self.shows_focus:
            draw_focus_ring(canvas, self.rect, radius)

    def _reaches(self, point: Point) -> bool:
        return self.rect.inset(-_RELEASE_SLACK).contains(point)


def draw_focus_ring(canvas: Canvas, rect: Rect, radius: float) -> None:
    """Light on dark, so that it shows on a night sky and on a cream card alike."""
    canvas.stroke(rect.inset(-5.5), _FOCUS_RING_EDGE, radius + 5.5, 5.5)
    canvas.stroke(rect.inset(-4), theme.FOCUS_RING, radius + 4, 2.5)
