"""The screen's title, and the caption over the list."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget

_LAUREL = 46


class Title(Label):
    """Between two sprigs of laurel."""

    def __init__(self, kit: Kit, text: str) -> None:
        super().__init__(kit, text, theme.SCREEN_TITLE, "heading")

    def draw(self, canvas: Canvas) -> None:
        x, y = self.rect.centre
        font = self._type.fitted(self.text, self.font, self.rect.width - 1.3 * _LAUREL)
        reach = self._type.width(self.text, font) / 2 + _LAUREL * 0.28
        canvas.stamp("ranks/laurel/left", x - reach, y, _LAUREL)
        canvas.stamp("ranks/laurel/right", x + reach, y, _LAUREL)
        canvas.text(self.text, Point(x, y), font)


class Caption(Widget):
    """Which table is shown, and how many runs it has."""

    def __init__(self, kit: Kit, title: str) -> None:
        super().__init__()
        self.tally = ""
        self._type = kit.type
        self._title = title

    def describe(self) -> tuple[Node, ...]:
        words = f"{self._title}: {self.tally}"
        return (Node(self.id, "text", "", self.rect, words, (("live", "polite"),)),)

    def draw(self, canvas: Canvas) -> None:
        lines = ((self._title, theme.JEWEL_NAME, -8), (self.tally, theme.RANK_DATE, 14))
        for text, font, down in lines:
            at = Point(self.rect.x, self.rect.centre.y + down)
            canvas.text(text, at, self._type.fitted(text, font, self.rect.width), align=0)
