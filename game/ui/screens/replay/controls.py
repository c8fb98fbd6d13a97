"""The bar under a replay: how far it has come, and its buttons."""

from collections.abc import Sequence

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Rect, Viewport
from game.ui.core.kit import Kit
from game.ui.core.style import fade
from game.ui.look import theme
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget

_REPLAY_BAR = fade(0x1F1556, 0x120B38)
_TRACK, _PAD, _GAP = 5, 8, 8
_ROW = theme.TOUCH_TARGET
_WIDEST_OFFER = 240


class ReplayControls(Widget):
    def __init__(self, kit: Kit, buttons: Sequence[Button], offer: Button) -> None:
        super().__init__()
        self.progress = Tween(kit.clock, theme.COUNT_UP_TIME)
        self._buttons, self._offer = buttons, offer
        self.children = (*buttons, offer)

    def layout(self, viewport: Viewport) -> None:
        """At the foot of the screen: in one row where it is wide, and in two where it is not."""
        safe, full, count = viewport.safe, viewport.full, len(self._buttons)
        icons_width = count * (_ROW + _GAP) - _GAP
        is_wide = safe.width >= icons_width + 220
        height = _ROW if is_wide else 2 * _ROW + _GAP
        width = min(safe.width - 20, icons_width + 3 * _GAP + _WIDEST_OFFER if is_wide else 340)
        room = Rect(safe.centre.x - width / 2, safe.bottom - _PAD - height, width, height)
        top = room.y - _PAD - _TRACK
        self.place(full.band(top - full.y, full.bottom - top))
        icons = room._replace(width=icons_width if is_wide else width, height=_ROW)
        gap = (icons.width - count * _ROW) / (count - 1)
        for button, rect in zip(self._buttons, icons.columns(count, gap), strict=True):
            button.place(rect)
        left = icons.right + 3 * _GAP if is_wide else room.x
        self._offer.place(Rect(left, room.bottom - _ROW, room.right - left, _ROW))

    def draw(self, canvas: Canvas) -> None:
        track = self.rect.band(0, _TRACK)
        canvas.fill(self.rect, _REPLAY_BAR)
        canvas.fill(track, theme.REPLAY_TRACK)
        if share := self.progress.value:
            canvas.fill(track._replace(width=track.width * share), theme.COUNT_BADGE)
        super().draw(canvas)
