"""A rounded slab behind one widget."""

from game.ui.draw import Canvas
from game.ui.geometry import Rect
from game.ui.style import Surface
from game.ui.widgets.widget import Widget


class Panel(Widget):
    def __init__(self, content: Widget, surface: Surface, padding: float) -> None:
        super().__init__()
        self.children = (content,)
        self._content = content
        self._surface = surface
        self._padding = padding

    def height_for(self, width: float) -> float:
        return self._content.height_for(width - 2 * self._padding) + 2 * self._padding

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._content.place(rect.inset(self._padding))

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, self._surface)
        super().draw(canvas)
