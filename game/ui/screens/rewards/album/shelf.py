"""The packs that wait to be opened, or else the way to the next one."""

from collections.abc import Callable

from game.progress.rewards.album import STARS_A_PACK, Album
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, part, wobble
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.screens.rewards.album.leaves import ASPECT
from game.ui.screens.rewards.tally_bar import TallyBar
from game.ui.widgets.badge import draw_count
from game.ui.widgets.button import Button
from game.ui.widgets.control import Control
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_PADDING, _BUTTON, _BAR, _WORDS = 9, 54, 26, 84
_MOST_STACKED = 3


def draw_pack(canvas: Canvas, at: Point, height: float, angle: float = 0) -> None:
    for half in ("pack/body", "pack/top"):
        canvas.sprite(half, *at, height * ASPECT, height, angle=angle)


class Shelf(Widget):
    def __init__(self, kit: Kit, open_pack: Callable[[], None]) -> None:
        super().__init__()
        self.open = Button(kit, "Open pack", open_pack, look=theme.CANDY.button)
        self._kit = kit
        self._bar = TallyBar(kit, "Stars to the next pack")
        self._note = Paragraph(kit, "", theme.PAGE_NOTE)
        self._waiting = 0
        # For the pointer alone: the button beside it serves the keyboard and the mirror.
        self._pack = Control(kit, "Pack", open_pack)
        self.children = (self.open, self._bar, self._note)

    def follow(self, album: Album) -> None:
        self._waiting = album.packs_waiting
        self._bar.count, self._bar.goal = album.stars, STARS_A_PACK
        self._note.text = f"Every {STARS_A_PACK} stars earn a pack."
        self.open.note = f"{self._waiting} waiting"
        self.open.is_visible = self._waiting > 0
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
        self.open.place(Rect.around(words.centre, words.width, _BUTTON))
        top = words.centre.y - _BAR - 12 * (self._note.height_for(words.width) > _BAR)
        self._bar.place(Rect(words.x, top, words.width - 4, _BAR))
        self._note.place(Rect(words.x, top + _BAR, words.width, self._note.height_for(words.width)))

    def path_to(self, point: Point) -> list[Widget]:
        is_on_pack = self.open.is_visible and self._pack.rect.contains(point)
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
            draw_pack(canvas, Point(x + side * height * 0.13, y), height * 0.88, side * 0.2)
        beat = part(self._kit.clock.drift() / theme.PACK_WOBBLE_CYCLE % 1, 0, 0.45)
        draw_pack(canvas, Point(x, y), height * (1 + 0.08 * arch(beat)), 0.22 * wobble(beat, 3))
        draw_count(canvas, self._waiting, Point(x + height * 0.33, y - height * 0.33), 22)
