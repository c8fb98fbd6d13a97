"""A widget with no state of its own: one function draws it, and another may say what it shows."""

from collections.abc import Callable

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.mirror import Node, States
from game.ui.widgets.widget import Widget


class Picture(Widget):
    def __init__(
        self,
        paint: Callable[[Canvas, Rect], None],
        height: float = 0,
        words: str | Callable[[], str | None] | None = None,
        role: str = "text",
        name: str = "",
        states: States = (),
        is_still: bool = False,
    ) -> None:
        """One that `is_still` is painted again only when its place or its words change."""
        super().__init__()
        self.fixed_height, self._paint, self._is_still = height, paint, is_still
        self._words, self._node = words, Node(self.id, role, name, Rect(), "", states)

    def describe(self) -> tuple[Node, ...]:
        words = self._words() if callable(self._words) else self._words
        return () if words is None else (self._node._replace(rect=self.rect, value=words),)

    def draw(self, canvas: Canvas) -> None:
        if self._is_still:
            key = self.rect, self.describe()
            canvas.again(self.memo, key, lambda canvas: self._paint(canvas, self.rect))
        else:
            self._paint(canvas, self.rect)


def emblem(sprite: str) -> Picture:
    """One sprite as a row of a dialog."""
    return Picture(lambda canvas, room: canvas.stamp(sprite, *room.centre, room.height), 84)
