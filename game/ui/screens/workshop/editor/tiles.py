"""The cards above the board. Each shows one part of the level's rules, and opens its dialog."""

from collections.abc import Callable, Sequence

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, flat
from game.ui.look import theme
from game.ui.widgets.button import Button
from game.ui.widgets.control import Control

_CARD = theme.CANDY.panel._replace(rim=theme.GOLD_TRIM, radius=14, rim_width=2)
_FAULTY = _CARD._replace(rim=flat(0xFF3B4E), rim_width=4)
_CAPTION = Font(Face.BODY, 12, 0x74408F)
_VALUE = Font(Face.DISPLAY, 21, theme.INDIGO)
_NAME = Font(Face.BODY, 17, theme.WHITE)
_ICON, _WIDEST_PART = 24, 64


class Tile(Control):
    def __init__(self, kit: Kit, name: str, action: Callable[[], object]) -> None:
        super().__init__(kit, name, action)
        # Each is a sprite, or none, and a few letters.
        self.parts: Sequence[tuple[str, str]] = ()
        self.has_fault = False

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.appearance, tuple(self.parts), self.has_fault), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect, inner = self.rect, self.rect.inset(4, 0)
        with canvas.group(rect.centre, 1 - self.kit.motion(0.05 * self.pressed.value)):
            canvas.fill(rect.moved(0, 2), theme.CARD_SHADOW, _CARD.radius)
            canvas.surface(rect, _FAULTY if self.has_fault else _CARD)
            canvas.text(
                self.name, Point(rect.centre.x, rect.centre.y - 13), _CAPTION, room=inner.width
            )
            width = min(_WIDEST_PART, inner.width / max(1, len(self.parts)))
            for number, (sprite, words) in enumerate(self.parts):
                x = rect.centre.x + (number - (len(self.parts) - 1) / 2) * width
                self._draw_part(canvas, sprite, words, Point(x, rect.centre.y + 8), width)
        self.draw_focus(canvas, _CARD.radius)

    def _draw_part(self, canvas: Canvas, sprite: str, words: str, at: Point, width: float) -> None:
        """Where both do not fit, the picture says more."""
        lead = _ICON if sprite else 0
        words = words if not sprite or width >= 2 * _ICON else ""
        font = self.kit.type.fitted(words, _VALUE.sized(17 if sprite else 21), width - lead - 2)
        left = at.x - (lead + self.kit.type.width(words, font)) / 2
        if sprite:
            canvas.stamp(sprite, left + lead / 2, at.y, lead)
        if words:
            canvas.text(words, Point(left + lead, at.y), font, 0)


class NameButton(Button):
    """It shows its note alone, which is the level's name."""

    def _draw_face(self, canvas: Canvas, top: Rect) -> None:
        name, font = self.kit.type.squeezed(self.note, _NAME, top.width - 50)
        canvas.text(name, top.moved(-11, 0).centre, font)
        canvas.stamp("icon/pencil", top.right - 22, top.centre.y, 18)
