"""The round button that turns a page, with a badge when something waits that way."""

from collections.abc import Callable

from game.ui import theme
from game.ui.draw import Canvas
from game.ui.geometry import Point, Rect
from game.ui.kit import Kit
from game.ui.mirror import Node
from game.ui.widgets.button import Button
from game.ui.widgets.count import draw_count


class PageArrow(Button):
    def __init__(self, kit: Kit, name: str, step: int, action: Callable[[], None]) -> None:
        super().__init__(kit, name, action, look=theme.CANDY.button)
        self.waiting = 0
        self._step = step

    def describe(self) -> tuple[Node, ...]:
        states = (("description", f"{self.waiting} waiting"),) if self.waiting else ()
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.waiting:
            draw_count(canvas, self.waiting, Point(self.rect.right - 7, self.rect.y + 7))

    def _draw_face(self, canvas: Canvas, top: Rect) -> None:
        (x, y), step = top.centre, self._step
        chevron = Point(x - 3 * step, y - 9), Point(x + 5 * step, y), Point(x - 3 * step, y + 9)
        canvas.path(chevron, theme.PAGE_ARROW, 5)
