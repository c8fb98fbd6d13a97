"""A bar that fills towards a reward, with a star at one end and the count at the other."""

from game.ui.core.canvas import Canvas
from game.ui.core.easing import part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.widget import Widget

_HEIGHT, _ICON = 14, 28


class TallyBar(Widget):
    def __init__(self, kit: Kit, name: str) -> None:
        super().__init__()
        self.count, self.goal = 0, 1
        self._type = kit.type
        self._name = name

    def describe(self) -> tuple[Node, ...]:
        return (Node(self.id, "output", self._name, self.rect, f"{self.count} of {self.goal}"),)

    def draw(self, canvas: Canvas) -> None:
        key = self.rect, self.count, self.goal
        canvas.again(self.memo, key, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect, y = self.rect, self.rect.centre.y
        words, font = f"{self.count}/{self.goal}", self._type.preferred(theme.STAR_BAR_COUNT)
        length = rect.width - _ICON / 2 - self._type.width(words, font) - 8
        track = Rect(rect.x + _ICON / 2, y - _HEIGHT / 2, length, _HEIGHT)
        canvas.surface(track, theme.METER_TRACK)
        if self.count:
            # The icon covers the start, so even a count of one must reach past it.
            filled = _ICON / 2 + (length - _ICON / 2) * part(self.count, 0, self.goal)
            canvas.fill(track._replace(width=filled).inset(1.5), theme.METER_FILL, _HEIGHT)
        canvas.stamp("star/full", track.x, y, _ICON)
        canvas.text(words, Point(rect.right, y), font, align=1)
