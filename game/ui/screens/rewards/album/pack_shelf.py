"""The sticker packs that wait to be opened, or else the way to the next one."""

from collections.abc import Callable

from game.messages import _
from game.progress.rewards.album import STARS_A_PACK, Album
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, part, wobble
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.album.stickers import ASPECT
from game.ui.screens.rewards.cards import star_bar
from game.ui.widgets.badge import draw_count
from game.ui.widgets.button import Button
from game.ui.widgets.control import Control
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_PACK_WOBBLE_CYCLE = 2.0
_PADDING, _BUTTON, _BAR, _WORDS = 9, 54, 26, 84
_MOST_STACKED = 3


class PackShelf(Widget):
    def __init__(self, kit: Kit, open_pack: Callable[[], None]) -> None:
        super().__init__()
        self._clock, self._waiting, self._stars = kit.clock, 0, 0
        self._open = Button(kit, _("Open pack"), open_pack, look=theme.CANDY.button)
        self._bar = star_bar(_("Stars to the next pack"), lambda: (self._stars, STARS_A_PACK))
        note = _("Every {stars} stars earn a pack.", stars=STARS_A_PACK)
        self._note = Paragraph(kit, note, theme.PAGE_NOTE)
        # For the pointer alone: the button beside it serves the keyboard and the mirror.
        self._pack = Control(kit, "", open_pack)
        self.children = (self._open, self._bar, self._note)

    def show(self, album: Album) -> None:
        self._waiting, self._stars = album.packs_waiting, album.stars
        self._open.note = _("{count} waiting", count=self._waiting)
        self._open.is_visible = self._waiting > 0
        self._bar.is_visible = self._note.is_visible = not self._waiting

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(_PADDING)
        if room.width > room.height * 2:
            pack = room._replace(width=room.height * 1.05).inset(0, -3)
            words = room._replace(x=pack.right + 4, width=room.right - pack.right - 4)
        else:
            height = min(room.height - _WORDS, room.width * 0.95)
            pack = room.band((room.height - _WORDS - height) / 2, height)
            words = pack.band(height, _WORDS)
        self._pack.place(pack)
        self._open.place(Rect.around(words.centre, words.width, _BUTTON))
        top = words.centre.y - _BAR - 12 * (self._note.height_for(words.width) > _BAR)
        self._bar.place(Rect(words.x, top, words.width - 4, _BAR))
        self._note.place(Rect(words.x, top + _BAR, words.width, self._note.height_for(words.width)))

    def path_to(self, point: Point) -> list[Widget]:
        is_on_pack = self._open.is_visible and self._pack.rect.contains(point)
        return [self, self._pack] if is_on_pack else super().path_to(point)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.CANDY.panel)
        if self._waiting:
            self._draw_stack(canvas)
        else:
            height = round(self._pack.rect.height * 0.95)
            canvas.stamp("item/pack", *self._pack.rect.centre, min(height, 128), alpha=0.6)
        super().draw(canvas)

    def _draw_stack(self, canvas: Canvas) -> None:
        (x, y), height = self._pack.rect.centre, self._pack.rect.height * 0.95
        for side in (-1, 1)[: min(self._waiting, _MOST_STACKED) - 1]:
            _draw_pack(canvas, Point(x + side * height * 0.13, y), height * 0.88, side * 0.2)
        beat = part(self._clock.drift() / _PACK_WOBBLE_CYCLE % 1, 0, 0.45)
        _draw_pack(canvas, Point(x, y), height * (1 + 0.08 * arch(beat)), 0.22 * wobble(beat, 3))
        draw_count(canvas, self._waiting, Point(x + height * 0.33, y - height * 0.33), 22)


def _draw_pack(canvas: Canvas, at: Point, height: float, angle: float) -> None:
    for half in ("pack/body", "pack/top"):
        canvas.sprite(half, *at, height * ASPECT, height, angle=angle)
