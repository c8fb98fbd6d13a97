"""A glossy pill with a label, an icon, or both."""

from collections.abc import Callable

from game.ui import theme
from game.ui.draw import Canvas
from game.ui.geometry import Point, Rect
from game.ui.kit import Kit
from game.ui.style import ButtonLook
from game.ui.widgets.control import Control

_HEIGHT = 54
_DEPTH = 4
_ICON_GAP = 9


class Button(Control):
    """Placed in a square, it shows its icon alone."""

    def __init__(
        self,
        kit: Kit,
        name: str,
        action: Callable[[], None],
        icon: str | None = None,
        look: ButtonLook = theme.BUTTON,
    ) -> None:
        super().__init__(kit, name, action)
        self._icon = icon and f"icon/{icon}"
        self.look = look

    def height_for(self, width: float) -> float:
        return _HEIGHT

    def draw(self, canvas: Canvas) -> None:
        pressed, radius = self.pressed.value, self.look.surface.radius
        top = self.rect.band(pressed * (_DEPTH - 1), self.rect.height - _DEPTH)
        with canvas.group(self.rect.centre, scale=1 - self.kit.motion(0.04 * pressed)):
            canvas.fill(self.rect.band(_DEPTH, top.height), self.look.edge, radius)
            canvas.surface(top, self.look.surface)
            canvas.fill(top, theme.HOVER, radius, self.hovered.value)
            gloss = top.inset(top.height * 0.24, 4).band(0, top.height * 0.4)
            canvas.fill(gloss, theme.GLOSS, radius, 0.7)
            self._draw_face(canvas, top)
        self.draw_focus(canvas, radius)

    def _draw_face(self, canvas: Canvas, top: Rect) -> None:
        x, y = top.centre
        if self._icon and top.width < 1.5 * self.rect.height:
            canvas.stamp(self._icon, x, y, round(self.rect.height * 0.5))
            return
        icon_size = round(self.rect.height * 0.44)
        lead = icon_size + _ICON_GAP if self._icon else 0
        font = self.kit.type.fitted(self.name, self.look.font, top.width - lead - 28)
        left = x - (lead + self.kit.type.width(self.name, font)) / 2
        if self._icon:
            canvas.stamp(self._icon, left + icon_size / 2, y, icon_size)
        canvas.text(self.name, Point(left + lead, y), font, align=0)
