"""A row that keeps its middle, with a round button at its right end."""

from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.widgets.widget import Widget

_ROOM = theme.TOUCH_TARGET + 4


class Flanked(Widget):
    def __init__(self, middle: Widget, button: Widget) -> None:
        super().__init__()
        self.children = (middle, button)

    def height_for(self, width: float) -> float:
        return max(theme.TOUCH_TARGET, self.children[0].height_for(width - 2 * _ROOM))

    def place(self, rect: Rect) -> None:
        super().place(rect)
        middle, button = self.children
        side = theme.TOUCH_TARGET
        middle.place(rect.inset(_ROOM, 0))
        button.place(Rect.around(Point(rect.right - side / 2, rect.centre.y), side, side))
