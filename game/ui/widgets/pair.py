"""Two widgets that share a row."""

from game.ui.geometry import Rect
from game.ui.widgets.widget import Widget

_GAP = 10


class Pair(Widget):
    def __init__(self, left: Widget, right: Widget) -> None:
        super().__init__()
        self.children = (left, right)

    def height_for(self, width: float) -> float:
        return max(child.height_for((width - _GAP) / 2) for child in self.children)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        for child, half in zip(self.children, rect.columns(2, _GAP), strict=True):
            child.place(half)
