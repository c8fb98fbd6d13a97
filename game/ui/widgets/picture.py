"""A sprite that stands for words, as large as fits."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.mirror import Node
from game.ui.widgets.widget import Widget


class Picture(Widget):
    def __init__(self, sprite: str, words: str, aspect: float) -> None:
        super().__init__()
        self._sprite = sprite
        self._words = words
        self._aspect = aspect

    def place(self, rect: Rect) -> None:
        width = min(rect.width, rect.height * self._aspect)
        super().place(Rect.around(rect.centre, width, width / self._aspect))

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "heading", "", self.rect, self._words),)

    def draw(self, canvas: Canvas) -> None:
        if canvas.has(self._sprite):
            canvas.stamp(self._sprite, *self.rect.centre, self.rect.width, self.rect.height)
