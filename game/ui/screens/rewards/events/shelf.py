"""The trophy cabinet: how many there are of each medal, and under them the latest, dated."""

from collections.abc import Sequence

from game.progress.rewards.race import MEDALS, Trophy
from game.ui.core.canvas import Canvas
from game.ui.core.date_format import day_and_month
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.widget import Widget

_TOP_SHELF, _LOWER_SHELF, _PLANK, _FRAME = 116, 82, 24, 5
_SLOT_WIDTH, _MOST_LOWER_SHELVES = 62, 2


class Shelf(Widget):
    def __init__(self, kit: Kit, trophies: Sequence[Trophy]) -> None:
        super().__init__()
        self._trophies = trophies
        self._type = kit.type

    def height_for(self, width: float) -> float:
        return _TOP_SHELF + _LOWER_SHELF * len(self._latest(width)) + _FRAME

    def describe(self) -> tuple[Node, ...]:
        totals = (
            Node(f"{self.id}-{medal}", "output", f"{medal.title()} trophies", slot, str(count))
            for medal, count, slot in self._totals()
        )
        dated = (
            Node(f"{self.id}-{number}", "text", "", slot, f"{trophy.medal.title()}, {trophy.date}")
            for number, (trophy, slot) in enumerate(self._dated())
        )
        return (*totals, *dated)

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.CABINET)
        for number in range(1 + len(self._latest(self.rect.width))):
            plank = self.rect.inset(2, 0).band(_TOP_SHELF + number * _LOWER_SHELF - _PLANK, _PLANK)
            canvas.surface(plank, theme.PLANK)
        for medal, count, slot in self._totals():
            if count:
                canvas.stamp("glow/white", slot.centre.x, slot.centre.y - 10, 96, alpha=0.5)
            self._draw_trophy(canvas, medal, f"{count} {medal}", slot, 1 if count else 0.28)
        for trophy, slot in self._dated():
            self._draw_trophy(canvas, trophy.medal, day_and_month(trophy.date), slot, 1)

    def _draw_trophy(self, canvas: Canvas, medal: str, tag: str, slot: Rect, alpha: float) -> None:
        x, plank, size = slot.centre.x, slot.bottom - _PLANK, round(slot.height - _PLANK - 4)
        canvas.stamp(f"trophy/{medal}", x, plank - size * 0.44, size, alpha=alpha)
        font = self._type.fitted(tag, theme.PLACE_NUMBER, slot.width - 8)
        canvas.text(tag, Point(x, plank + _PLANK / 2), font)

    def _totals(self) -> list[tuple[str, int, Rect]]:
        slots = self.rect.inset(_FRAME, 0).band(0, _TOP_SHELF).columns(len(MEDALS), 0)
        medals = [trophy.medal for trophy in self._trophies]
        return [(one, medals.count(one), slot) for one, slot in zip(MEDALS, slots, strict=True)]

    def _dated(self) -> list[tuple[Trophy, Rect]]:
        found: list[tuple[Trophy, Rect]] = []
        for number, row in enumerate(self._latest(self.rect.width)):
            shelf = self.rect.inset(_FRAME, 0).band(
                _TOP_SHELF + number * _LOWER_SHELF, _LOWER_SHELF
            )
            found += zip(row, shelf.columns(_slots_in(self.rect.width), 0), strict=False)
        return found

    def _latest(self, width: float) -> list[Sequence[Trophy]]:
        slots = _slots_in(width)
        firsts = range(0, len(self._trophies), slots)[:_MOST_LOWER_SHELVES]
        return [self._trophies[first : first + slots] for first in firsts]


def _slots_in(width: float) -> int:
    return max(1, int(width / _SLOT_WIDTH))
