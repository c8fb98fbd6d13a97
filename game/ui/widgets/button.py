"""A glossy pill with a label, an icon, or both."""

from collections.abc import Callable

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import ButtonLook, Face, Font, MenuLook
from game.ui.look import theme
from game.ui.widgets.control import Control

_BUTTON_NOTE = Font(Face.BODY, 12, theme.WHITE)
_HEIGHT = 54
_DEPTH = 4
_ICON_GAP = 9
_NOTE_ROOM = 7
_SMALLEST_BESIDE_AN_ICON = 13


class Button(Control):
    """Placed in a square, it shows its icon alone. A `note` goes under the name."""

    fixed_height = _HEIGHT
    # The share of its place that it fills. All of the place takes a touch.
    size = 1.0
    # It is only dimmed, and its action still decides what a tap does.
    is_disabled = False

    def __init__(
        self,
        kit: Kit,
        name: str,
        action: Callable[[], object],
        icon: str | None = None,
        look: ButtonLook = theme.BUTTON,
        sprite: str | None = None,
    ) -> None:
        super().__init__(kit, name, action)
        self.icon = sprite or (icon and f"icon/{icon}")
        self._picture_share = 0.7 if sprite else 0.44
        self.look = look

    def flags(self) -> dict[str, bool]:
        return {"disabled": True} if self.is_disabled else {}

    def restyle(self, menu: MenuLook) -> None:
        if self.look is theme.BUTTON:
            self.look = menu.button

    def draw(self, canvas: Canvas) -> None:
        words = self.name, self.note, self.icon, self.is_disabled
        canvas.again(self.memo, (self.appearance, self.look, words), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        pressed, radius = self.pressed.value, self.look.surface.radius
        top = self.rect.band(pressed * (_DEPTH - 1), self.rect.height - _DEPTH)
        scale = self.size - self.kit.motion(0.04 * pressed)
        with canvas.group(self.rect.centre, scale, alpha=0.35 if self.is_disabled else 1):
            canvas.fill(self.rect.band(_DEPTH, top.height), self.look.edge, radius)
            canvas.surface(top, self.look.surface)
            canvas.fill(top, theme.HOVER, radius, self.hovered.value)
            gloss = top.inset(top.height * 0.24, 4).band(0, top.height * 0.4)
            canvas.fill(gloss, theme.GLOSS, radius, 0.7)
            self._draw_face(canvas, top)
        self.draw_focus(canvas, radius)

    def _draw_face(self, canvas: Canvas, top: Rect) -> None:
        x, y = top.centre
        if self.icon and top.width < 1.5 * self.rect.height:
            canvas.stamp(self.icon, x, y, round(self.rect.height * 0.5))
            return
        icon_size = round(self.rect.height * self._picture_share)
        lead = icon_size + _ICON_GAP if self.icon else 0
        beside = self.kit.type.fitted(self.name, self.look.font, top.width - lead - 28)
        # As 0 or 1, since a first screen cannot branch on a measurement.
        has_room = beside.size >= _SMALLEST_BESIDE_AN_ICON
        lead *= has_room
        font = self.kit.type.fitted(self.name, self.look.font, top.width - lead - 28)
        note = _BUTTON_NOTE._replace(colour=font.colour, outline=font.outline)
        note = self.kit.type.fitted(self.note, note, top.width - lead - 28)
        words = max(self.kit.type.width(self.name, font), self.kit.type.width(self.note, note))
        left = x - (lead + words) / 2
        if self.icon:
            canvas.stamp(self.icon, left + icon_size / 2, y, icon_size, alpha=has_room)
        canvas.text(self.name, Point(x + lead / 2, y - _NOTE_ROOM * bool(self.note)), font)
        if self.note:
            canvas.text(self.note, Point(x + lead / 2, y + 2 * _NOTE_ROOM), note)
