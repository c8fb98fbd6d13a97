"""A number with a button on each side to change it."""

from collections.abc import Callable, Sequence
from functools import partial

from game.messages import _, format_number
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_NUMBER = Font(Face.DISPLAY, 25, theme.BERRY)
_CAPTION = Font(Face.BODY, 13, theme.INDIGO)
_PADDING, _ICON = 5, 34


class Stepper(Widget):
    """It shows a value that lives elsewhere, which need not be one of its `stops`."""

    fixed_height = 58

    def __init__(
        self,
        kit: Kit,
        name: str,
        stops: Sequence[int],
        value: Callable[[], int],
        set_value: Callable[[int], None],
        words: Callable[[int], str] = lambda number: format_number(number),
        sprite: str = "",
    ) -> None:
        super().__init__()
        self._kit, self._name, self._stops, self._sprite = kit, name, stops, sprite
        self._value, self._set_value, self._words = value, set_value, words
        self.children = (
            Button(kit, _("Less: {name}", name=name), partial(self._step, -1), "minus"),
            Button(kit, _("More: {name}", name=name), partial(self._step, 1), "plus"),
        )
        self._middle = Rect()

    def place(self, rect: Rect) -> None:
        super().place(rect)
        side, inner = theme.TOUCH_TARGET, rect.inset(_PADDING)
        for button, x in zip(self.children, (inner.x, inner.right - side), strict=True):
            button.place(Rect(x, inner.y, side, side))
        self._middle = inner.inset(side + 4, 0)

    def describe(self) -> tuple[Node, ...]:
        less, more = super().describe()
        return less, Node(self.id, "output", self._name, self._middle, str(self._value())), more

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.CANDY_MENU.row)
        middle, lead = self._middle, _ICON if self._sprite else 0
        if self._sprite:
            canvas.stamp(self._sprite, middle.x + lead / 2, middle.centre.y, lead)
        (x, y), room = middle.moved(lead / 2, 0).centre, middle.width - lead
        canvas.text(self._name, Point(x, y - 15), _CAPTION, room=room)
        canvas.text(self._words(self._value()), Point(x, y + 9), _NUMBER, room=room)
        super().draw(canvas)

    def _step(self, direction: int) -> None:
        now = self._value()
        onward = (stop for stop in self._stops[::direction] if (stop - now) * direction > 0)
        if (stop := next(onward, None)) is None:
            self._kit.play("refuse")
            limit = _("{name}: {value} is the limit", name=self._name, value=self._words(now))
            self._kit.announcer.say(limit)
        else:
            self._set_value(stop)
            self._kit.announcer.say(self._words(self._value()))
