"""Words on screen: a line that shrinks to fit, and a paragraph that wraps."""

from collections.abc import Callable

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Font
from game.ui.look import theme
from game.ui.widgets.widget import Widget


class Label(Widget):
    def __init__(self, kit: Kit, text: str, font: Font, role: str = "text") -> None:
        super().__init__()
        self.text = text
        self.font = font
        self._type = kit.type
        self._role = role

    def height_for(self, width: float) -> float:
        return self._type.preferred(self.font).size * theme.LINE_HEIGHT

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, self._role, "", self.rect, self.text),)

    def draw(self, canvas: Canvas) -> None:
        font = self._type.fitted(self.text, self.font, self.rect.width)
        canvas.text(self.text, self.rect.centre, font)


class Paragraph(Label):
    is_wide = True

    def __init__(self, kit: Kit, text: str, font: Font = theme.BODY, align: float = 0.5) -> None:
        super().__init__(kit, text, font)
        self.align = align
        self._lines: list[str] = []

    def height_for(self, width: float) -> float:
        return len(self._wrapped(width)) * super().height_for(width)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._lines = self._wrapped(rect.width)

    def draw(self, canvas: Canvas) -> None:
        font = self._type.preferred(self.font)
        pitch = font.size * theme.LINE_HEIGHT
        x = lerp(self.rect.x, self.rect.right, self.align)
        first = self.rect.centre.y - pitch * (len(self._lines) - 1) / 2
        for number, line in enumerate(self._lines):
            canvas.text(line, Point(x, first + number * pitch), font, self.align)

    def _wrapped(self, width: float) -> list[str]:
        return self._type.wrap(self.text, self._type.preferred(self.font), width)


class LiveText(Paragraph):
    """It changes as answers come, and keeps room for two lines so that buttons seldom move."""

    def __init__(self, kit: Kit, read: Callable[[], tuple[str, Font]]) -> None:
        super().__init__(kit, *read())
        self._read = read

    def catch_up(self) -> bool:
        before, (self.text, self.font) = (self.text, self.font), self._read()
        return (self.text, self.font) != before

    def height_for(self, width: float) -> float:
        two_lines = 2 * Label.height_for(self, width) * theme.BODY.size / self.font.size
        return max(super().height_for(width), two_lines)

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "text", "", self.rect, self.text, (("live", "polite"),)),)
