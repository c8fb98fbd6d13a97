"""Sprites as widgets."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.mirror import Node
from game.ui.widgets.widget import Widget


class Picture(Widget):
    """One that stands for words, as large as fits."""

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


class Emblem(Widget):
    """One that is a row of a dialog."""

    fixed_height = 84

    def __init__(self, sprite: str) -> None:
        super().__init__()
        self._sprite = sprite

    def draw(self, canvas: Canvas) -> None:
        canvas.stamp(self._sprite, *self.rect.centre, self.rect.height)
