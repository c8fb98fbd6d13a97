"""The trophy shelves: how many there are of each medal, and under them the latest, dated."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from game.messages import N_, _
from game.progress.rewards.race import MEDALS, Trophy
from game.ui.core.canvas import Canvas
from game.ui.core.date_format import day_and_month
from game.ui.core.geometry import Point, Rect
from game.ui.look import theme
from game.ui.screens.rewards.ornaments import draw_plank, draw_shine
from game.ui.widgets.picture import Picture
from game.ui.widgets.widget import Widget

# The name of each medal's total, the tag under that, and one trophy in words.
# Translators: Trophies. "{count} gold" is a small tag, of up to 10 letters.
_WORDS = {
    "gold": (N_("Gold trophies"), N_("{count} gold"), N_("Gold, {date}")),
    "silver": (N_("Silver trophies"), N_("{count} silver"), N_("Silver, {date}")),
    "bronze": (N_("Bronze trophies"), N_("{count} bronze"), N_("Bronze, {date}")),
}
_TOP_SHELF, _LOWER_SHELF, _PLANK, _FRAME = 124, 90, 24, 8
_SLOT_WIDTH, _MOST_LOWER_SHELVES = 62, 2


class TrophyShelf(Widget):
    def __init__(self, trophies: Sequence[Trophy]) -> None:
        super().__init__()
        medals = [trophy.medal for trophy in trophies]
        self._totals = [_total(medal, medals.count(medal)) for medal in MEDALS]
        self._dated = [_dated(trophy) for trophy in trophies]

    def height_for(self, width: float) -> float:
        return _TOP_SHELF + _LOWER_SHELF * self._lower_shelves(width) + _FRAME

    def place(self, rect: Rect) -> None:
        super().place(Rect.around(rect.centre, rect.width, self.height_for(rect.width)))
        room = self.rect.inset(_FRAME, 0)
        slots = room.band(0, _TOP_SHELF).columns(len(MEDALS), 0)
        for number in range(self._lower_shelves(rect.width)):
            shelf = room.band(_TOP_SHELF + number * _LOWER_SHELF, _LOWER_SHELF)
            slots += shelf.columns(_slots_in(rect.width), 0)
        self.children = (self._totals + self._dated)[: len(slots)]
        for trophy, slot in zip(self.children, slots, strict=False):
            trophy.place(slot)

    def draw(self, canvas: Canvas) -> None:
        for number in range(1 + self._lower_shelves(self.rect.width)):
            plank = self.rect.inset(4, 0).band(_TOP_SHELF + number * _LOWER_SHELF - _PLANK, _PLANK)
            draw_plank(canvas, plank)
        super().draw(canvas)

    def _lower_shelves(self, width: float) -> int:
        return min(_MOST_LOWER_SHELVES, ceil(len(self._dated) / _slots_in(width)))


def _slots_in(width: float) -> int:
    return max(1, int(width / _SLOT_WIDTH))


def _total(medal: str, count: int) -> Picture:
    name, tag, _one = _WORDS[medal]

    def paint(canvas: Canvas, slot: Rect) -> None:
        if count:
            draw_shine(canvas, slot.moved(0, -14).centre, 100)
        _draw_trophy(medal, _(tag, count=count), canvas, slot, 1 if count else 0.45)

    return Picture(paint, 0, str(count), "output", _(name), is_still=True)


def _dated(trophy: Trophy) -> Picture:
    paint = partial(_draw_trophy, trophy.medal, day_and_month(trophy.date))
    return Picture(paint, 0, _(_WORDS[trophy.medal][2], date=trophy.date), is_still=True)


def _draw_trophy(medal: str, tag: str, canvas: Canvas, slot: Rect, alpha: float = 1) -> None:
    x, plank, size = (
        slot.centre.x,
        slot.bottom - _PLANK,
        round(min(slot.width + 4, slot.height - _PLANK - 6)),
    )
    canvas.stamp(f"trophy/{medal}", x, plank - size * 0.44, size, alpha=alpha)
    canvas.text(tag, Point(x, plank + _PLANK / 2), theme.PLACE_NUMBER, room=slot.width - 8)
