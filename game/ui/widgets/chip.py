"""A short label in a gold-rimmed pill that hugs it."""

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Font
from game.ui.look import theme
from game.ui.widgets.text import Label

_HEIGHT = 30
_ICON = 18
_PADDING = 14


class Chip(Label):
    def __init__(self, kit: Kit, font: Font, icon: str) -> None:
        super().__init__(kit, "", font)
        self._kit = kit
        self._icon = icon
        self._bump = Animation(kit.clock, theme.BUMP_TIME)
        self.is_visible = False

    def say(self, text: str) -> None:
        """No text hides it."""
        if text != self.text:
            self._bump.start()
        self.text, self.is_visible = text, bool(text)

    def draw(self, canvas: Canvas) -> None:
        extras = _ICON + 2 * _PADDING
        font = self._kit.type.fitted(self.text, self.font, self.rect.width - extras)
        centre = self.rect.centre
        pill = Rect.around(centre, self._kit.type.width(self.text, font) + extras, _HEIGHT)
        with canvas.group(centre, scale=1 + self._kit.motion(0.15 * arch(self._bump.progress))):
            canvas.surface(pill, theme.CHIP)
            canvas.stamp(self._icon, pill.x + _PADDING + _ICON / 2 - 4, centre.y, _ICON)
            canvas.text(self.text, Point(pill.right - _PADDING, centre.y), font, align=1)
