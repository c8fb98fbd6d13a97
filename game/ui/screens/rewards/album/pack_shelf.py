"""The sticker packs that wait to be opened, or else the way to the next one."""

from collections.abc import Callable

from game.messages import _, ngettext
from game.progress.rewards.album import STARS_A_PACK, Album
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, part, wobble
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import fade
from game.ui.look import theme
from game.ui.screens.rewards.album.stickers import ASPECT
from game.ui.screens.rewards.cards import out_of
from game.ui.screens.rewards.ornaments import draw_star_meter, draw_star_price
from game.ui.screens.rewards.showcase import draw_framed, spotlit
from game.ui.widgets.badge import draw_count
from game.ui.widgets.button import Button
from game.ui.widgets.control import Control
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

_COLOUR = fade(0x36B4FF, 0x3A3CD0)
_PACK_WOBBLE_CYCLE = 2.0
_PADDING, _BUTTON, _BAR, _WORDS = 12, 54, 30, 64
_MOST_STACKED = 3


class PackShelf(Widget):
    def __init__(self, kit: Kit, open_pack: Callable[[], None]) -> None:
        super().__init__()
        self._clock, self._waiting, self._stars = kit.clock, 0, 0
        self._open = Button(kit, _("Open pack"), open_pack, look=theme.CLAIM_BUTTON)
        self._bar = Picture(
            lambda canvas, rect: draw_star_meter(canvas, rect, self._stars, STARS_A_PACK),
            words=lambda: out_of(self._stars, STARS_A_PACK),
            role="output",
            name=_("Stars to the next pack"),
            is_still=True,
        )
        # For the pointer alone: the button beside it serves the keyboard and the mirror.
        self._pack = Control(kit, "", open_pack)
        self.children = (self._open, self._bar)

    def show(self, album: Album) -> None:
        self._waiting, self._stars = album.packs_waiting, album.stars
        self._open.note = ngettext("{count} waiting", "{count} waiting", self._waiting)
        self._open.is_visible = self._waiting > 0
        self._bar.is_visible = not self._waiting

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(_PADDING)
        if room.width > room.height * 2:
            words = room._replace(x=room.x + 4, width=room.width - rect.height + 4)
            pack = Rect(words.right, rect.y, rect.height, rect.height)
        else:
            height = min(room.height - _WORDS, room.width * 0.95)
            pack = room.band((room.height - _WORDS - height) / 2, height)
            words = pack.band(height, _WORDS)
        self._pack.place(pack)
        self._open.place(Rect.around(words.centre, words.width, _BUTTON))
        self._bar.place(Rect.around(words.centre, words.width, _BAR))

    def path_to(self, point: Point) -> list[Widget]:
        is_on_pack = self._open.is_visible and self._pack.rect.contains(point)
        return [self, self._pack] if is_on_pack else super().path_to(point)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw_frame)
        super().draw(canvas)
        pack = self._pack.rect
        if self._waiting:
            self._draw_stack(canvas)
        else:
            _draw_pack(canvas, pack.moved(0, -4).centre, pack.height * 0.92, 0.14)
            draw_star_price(canvas, Point(pack.centre.x, pack.bottom - 12), STARS_A_PACK)

    def _draw_frame(self, canvas: Canvas) -> None:
        rect, (x, y) = self.rect, self._pack.rect.centre
        setting = spotlit(_COLOUR, (x - rect.x) / rect.width, (y - rect.y) / rect.height)
        draw_framed(canvas, rect.band(0, rect.height - 4), setting)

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
