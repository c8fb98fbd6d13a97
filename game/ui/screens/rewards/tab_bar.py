"""The bar of tabs along the foot of the reward screens, or down the side of a low one."""

from collections.abc import Sequence

from game.progress.rewards.features import Feature
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, Viewport
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.modes.trail.reward_tabs import REWARD_SCREENS, RewardTab
from game.ui.shell.services import Services
from game.ui.widgets.widget import Widget

_BAR = fade(0x5A32B8, 0x2A1470)
_SEAM = flat(0x1A0B45, 0.45)
_RAISED = Surface(fade(0xFFF6B8, 0xFFB81F), fade(theme.WHITE, 0xE07800), 16, 2.5)
_LABEL = Font(Face.DISPLAY, 14, theme.WHITE)
_RAISED_LABEL = Font(Face.DISPLAY, 16, theme.INDIGO)
_HEIGHT, _WIDTH, _TRIM, _RISE = 64, 76, 3, 9
_LONGEST_TAB, _LOWEST_WITH_FOOT = 104, 520


class _BarTab(RewardTab):
    # What it is drawn in, which for the current tab stands out of the bar.
    face = Rect()

    def _draw(self, canvas: Canvas) -> None:
        rect, label = self.face, Point(self.face.centre.x, self.face.bottom - 12)
        size = round(min(rect.width, rect.height - 18) * (1.1 if self.is_here else 1))
        if self.is_here:
            canvas.surface(rect, _RAISED)
            canvas.fill(rect.inset(6, 4).band(0, rect.height * 0.4), theme.GLOSS, 12)
        with canvas.group(rect.centre, self.swell):
            self.draw_icon(canvas, Point(label.x, label.y - 5 - size / 2), size)
            font = _RAISED_LABEL if self.is_here else _LABEL
            canvas.text(
                self.label, label, self.label_font(font, rect.width - (8 if self.is_here else 4))
            )
        self.draw_focus(canvas, _RAISED.radius)


class TabBar(Widget):
    def __init__(self, services: Services, screen: str) -> None:
        super().__init__()
        self.children = self._tabs = [_BarTab(services, one) for one in REWARD_SCREENS]
        self._is_at_side = False
        for tab in self._tabs:
            tab.is_here = tab.screen == screen

    def follow(self, features: Sequence[Feature]) -> None:
        for tab in self._tabs:
            tab.follow(features)

    def dock(self, viewport: Viewport) -> Rect:
        """Takes its place, and returns the safe room that is left."""
        full, safe, count = viewport.full, viewport.safe, len(self._tabs)
        self._is_at_side = viewport.is_landscape and safe.height < _LOWEST_WITH_FOOT
        if self._is_at_side:
            self.rect = full._replace(width=safe.x + _WIDTH)
            slots = safe._replace(width=_WIDTH - _TRIM).inset(0, 4).rows(count, 0)
            left = Rect(self.rect.right, safe.y, safe.width - _WIDTH, safe.height)
        else:
            left = safe.band(0, safe.height - _HEIGHT)
            self.rect = full.band(left.bottom, full.bottom - left.bottom)
            strip = safe.band(left.height + _TRIM, _HEIGHT - _TRIM - 2)
            width = min(strip.width - 2, count * _LONGEST_TAB)
            slots = Rect.around(strip.centre, width, strip.height).columns(count, 0)
        for tab, slot in zip(self._tabs, slots, strict=True):
            tab.place(slot)
            tab.face = self._raised(slot) if tab.is_here else slot
        return left

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw_bar)
        super().draw(canvas)

    def _draw_bar(self, canvas: Canvas) -> None:
        rect, slots = self.rect, [tab.rect for tab in self._tabs[1:]]
        if self._is_at_side:
            trim = rect._replace(x=rect.right - _TRIM, width=_TRIM)
            seams = [Rect(slot.x + 10, slot.y, _WIDTH - 24, 1.5) for slot in slots]
        else:
            trim = rect.band(0, _TRIM)
            seams = [Rect(slot.x, rect.y + 14, 1.5, _HEIGHT - 26) for slot in slots]
        canvas.fill(rect, _BAR)
        canvas.fill(trim, theme.GOLD_TRIM)
        for seam in seams:
            canvas.fill(seam, _SEAM)

    def _raised(self, slot: Rect) -> Rect:
        if self._is_at_side:
            return slot._replace(x=slot.x + 2, width=slot.width + _RISE - 2)
        return slot.band(-_RISE, slot.height + _RISE)
