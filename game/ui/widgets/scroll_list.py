"""Rows in one or more columns. It scrolls when they overflow, and draws only those in view."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.widgets.scrollable import Scrollable
from game.ui.widgets.widget import Widget

_GAP = 10
# Room inside the clip for a focus ring, and beside the rows for the thumb.
_MARGIN, _SIDE_MARGIN = 6, 14
# Lines past each edge that a screen reader can move on to.
_MIRRORED_BEYOND = 12


class ScrollList(Scrollable):
    def __init__(self, kit: Kit, rows: Sequence[Widget]) -> None:
        super().__init__(kit.clock)
        self.children = rows
        self.columns = 1
        self._lines: list[list[Widget]] = []
        # The top of each line, and one more for the end.
        self._tops: list[float] = [0]
        self._placed_at: float | None = None
        self._in_view: list[Widget] = []
        self._in_mirror: list[Widget] = []

    def height_for(self, width: float) -> float:
        heights = [self._height_of(line, width) + _GAP for line in self._split_into_lines()]
        return sum(heights) - _GAP + 2 * _MARGIN

    def place(self, rect: Rect) -> None:
        super().place(rect)
        self._lines = self._split_into_lines()
        heights = (self._height_of(line, rect.width) + _GAP for line in self._lines)
        self._tops = list(accumulate(heights, initial=float(_MARGIN)))
        self.limit = max(0, round(self._tops[-1] - _GAP + _MARGIN - rect.height, 3))
        self._placed_at = None

    def shown(self) -> Sequence[Widget]:
        self._follow_scroll()
        return self._in_view

    def describe(self) -> tuple[Node, ...]:
        self._follow_scroll()
        rows = tuple(node for row in self._in_mirror for node in row.describe())
        return (Node(self.id, "group", "", self.rect, children=rows),)

    def draw(self, canvas: Canvas) -> None:
        with canvas.clip(self.rect):
            super().draw(canvas)
        self.draw_thumb(canvas, self.rect.inset(0, _MARGIN))

    def key(self, key: Key) -> bool:
        direction = {"PageUp": -1, "PageDown": 1}.get(key.name, 0)
        self.scroll(direction * self.rect.height * 0.8)
        return bool(direction)

    def reveal(self, descendant: Widget) -> None:
        for number, line in enumerate(self._lines):
            if any(descendant in row.walk() for row in line):
                top, bottom = self._tops[number], self._tops[number + 1] - _GAP
                self.keep_between(bottom + _MARGIN - self.rect.height, top - _MARGIN)

    def _split_into_lines(self) -> list[list[Widget]]:
        lines: list[list[Widget]] = []
        for row in self.children:
            if not lines or row.is_wide or lines[-1][0].is_wide or len(lines[-1]) == self.columns:
                lines.append([])
            lines[-1].append(row)
        return lines

    def _height_of(self, line: list[Widget], width: float) -> float:
        slot = Rect(width=width).inset(_SIDE_MARGIN, 0).columns(len(line), _GAP)[0]
        return max(row.height_for(slot.width) for row in line)

    def _follow_scroll(self) -> None:
        offset = self.offset
        if offset == self._placed_at:
            return
        self._placed_at = offset
        first = max(0, bisect_right(self._tops, offset) - 1)
        last = bisect_left(self._tops, offset + self.rect.height)
        self._in_view = [row for line in self._lines[first:last] for row in line]
        self._in_mirror = []
        near = range(len(self._lines))[max(0, first - _MIRRORED_BEYOND) : last + _MIRRORED_BEYOND]
        for number in near:
            line, top, end = self._lines[number], self._tops[number], self._tops[number + 1]
            band = self.rect.inset(_SIDE_MARGIN, 0).band(top - offset, end - top - _GAP)
            for row, slot in zip(line, band.columns(len(line), _GAP), strict=True):
                row.place(slot)
            self._in_mirror += line
