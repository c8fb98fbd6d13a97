"""The line above a group of missions: its name, and when new ones come."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.widget import Widget

_HEIGHT, _INDENT = 26, 6
_NAME_SHARE = 0.42


class Heading(Widget):
    fixed_height = _HEIGHT
    is_wide = True

    def __init__(self, kit: Kit, name: str) -> None:
        super().__init__()
        self.renewal = ""
        self._name = name
        self._type = kit.type

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "heading", "", self.rect, f"{self._name}. {self.renewal}"),)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self.renewal), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        room, fitted = self.rect.inset(_INDENT, 0), self._type.fitted
        name = fitted(self._name, theme.CANDY.event, room.width * _NAME_SHARE - _INDENT)
        renewal = fitted(self.renewal, theme.SKY_NOTE, room.width * (1 - _NAME_SHARE))
        canvas.text(self._name, Point(room.x, room.centre.y + 2), name, align=0)
        canvas.text(self.renewal, Point(room.right, room.centre.y + 2), renewal, align=1)
