"""A table's entries. Rows are of one height, so the work depends only on how many are in view."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.look import theme
from game.ui.screens.ranks.row import Listing, Row, draw_blank_row
from game.ui.widgets.scrollable import Scrollable

_PITCH, _GAP = 60, 6
_LEFT, _RIGHT = 8, 16
_THUMB_LENGTH, _THUMB_REACH = 48, 30
# Rows past each edge that a screen reader can move on to.
_MIRRORED_BEYOND = 6
_BLANK_ROWS = 6


class Ranking(NamedTuple):
    total: int
    # The place of the row that the list opens at.
    highlighted: int | None
    # None for a row that has yet to come.
    listing: Callable[[int], Listing | None]
    # Whether not even their number is known yet.
    is_loading: bool = False


class RankList(Scrollable):
    takes_input = True

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit.clock)
        self._kit = kit
        self._ranking = Ranking(0, None, lambda number: None)
        self._rows: dict[int, Row | None] = {}
        # How far down the thumb the finger is, while it drags that instead of the rows.
        self._thumb_grip: float | None = None
        self._described: tuple[Node, ...] = ()
        self._described_at: float | None = None

    def show(self, ranking: Ranking) -> None:
        self._ranking = ranking
        self._measure()

    def near(self, beyond: int) -> range:
        """The rows in view, and so many past each edge."""
        offset = self.offset
        first, last = int(offset // _PITCH), ceil((offset + self.rect.height) / _PITCH)
        return range(max(0, first - beyond), min(self._ranking.total, last + beyond))

    def jump_to_highlight(self) -> None:
        self.jump_to(self._centred_on(self._ranking.highlighted or 0))

    def go_to_highlight(self) -> None:
        self._travel_to(self._centred_on(self._ranking.highlighted or 0))

    def go_to_top(self) -> None:
        self._travel_to(0)

    def place(self, rect: Rect) -> None:
        was_on_highlight = self.offset == self._centred_on(self._ranking.highlighted or 0)
        super().place(rect)
        self._measure()
        if was_on_highlight:
            self.jump_to_highlight()

    def draw(self, canvas: Canvas) -> None:
        offset = self.offset
        self._rows = {n: self._rows.get(n) or self._row(n) for n in self.near(beyond=0)}
        with canvas.clip(self.rect):
            for number, row in self._rows.items():
                if row:
                    row.draw(canvas, self._rect_of(number, offset))
                else:
                    draw_blank_row(canvas, self._rect_of(number, offset), alpha=0.7)
            for number in range(_BLANK_ROWS * self._ranking.is_loading):
                draw_blank_row(canvas, self._rect_of(number, 0), 0.7 * (1 - number / _BLANK_ROWS))
        if self.limit:
            is_gripped = self._thumb_grip is not None
            canvas.fill(self._thumb, theme.FOCUS_RING if is_gripped else theme.SCROLL_THUMB, 3)
        if self.shows_focus:
            canvas.stroke(self.rect.inset(2, 0), theme.FOCUS_RING, theme.ROW.radius, 2)

    def describe(self) -> tuple[Node, ...]:
        """The mirror waits for the list to rest: moving it would be most of a frame's work."""
        offset = self.offset
        is_moving = self.is_moving or self._thumb_grip is not None
        if not self._described or (offset != self._described_at and not is_moving):
            rows = tuple(self._node(n, offset) for n in self.near(_MIRRORED_BEYOND))
            # Translators: Spoken: the rows of the table of high scores.
            self._described = (Node(self.id, "list", _("Entries"), self.rect, children=rows),)
            self._described_at = offset
        return self._described

    def press(self, point: Point) -> None:
        thumb = self._thumb
        if self.limit and thumb.inset(-_THUMB_REACH / 2, -8).contains(point):
            self._thumb_grip = point.y - thumb.y
        else:
            super().press(point)

    def drag(self, point: Point) -> None:
        if self._thumb_grip is None:
            super().drag(point)
        elif (travel := self.rect.height - self._thumb.height) > 0:
            share = (point.y - self._thumb_grip - self.rect.y) / travel
            self.jump_to(share * self.limit)

    def release(self, point: Point) -> None:
        if self._thumb_grip is None:
            super().release(point)
        self.cancel()

    def cancel(self) -> None:
        super().cancel()
        self._thumb_grip = None

    def key(self, key: Key) -> bool:
        page = max(_PITCH, self.rect.height - _PITCH)
        steps = {"ArrowUp": -_PITCH, "ArrowDown": _PITCH, "PageUp": -page, "PageDown": page}
        ends = {"Home": 0, "End": self.limit}
        if key.name in steps:
            self.scroll(steps[key.name])
        elif key.name in ends:
            self._travel_to(ends[key.name])
        return key.name in steps or key.name in ends

    def activate(self, part: str = "") -> None:
        """A screen reader moves along the list by clicking a row, which brings in those near it."""
        if part.isdecimal():
            self.jump_to(self._centred_on(int(part)))

    @property
    def _thumb(self) -> Rect:
        height, limit = self.rect.height, max(1, self.limit)
        length = max(_THUMB_LENGTH, height * height / (abs(height) + limit))
        top = self.rect.y + (height - length) * self.offset / limit
        return Rect(self.rect.right - 11, top, 6, length)

    def _measure(self) -> None:
        self.limit = max(0, self._ranking.total * _PITCH + _GAP - self.rect.height)
        self._rows, self._described, self._described_at = {}, (), None

    def _travel_to(self, offset: float) -> None:
        """Only the last stretch is shown: the rest would be a blur."""
        reach = self._kit.motion(2 * self.rect.height)
        self.jump_to(clamp(self.offset, offset - reach, offset + reach))
        self.keep_between(offset, offset)

    def _centred_on(self, number: int) -> float:
        offset = (number + 0.5) * _PITCH - (self.rect.height - _GAP) / 2
        return clamp(offset, 0, self.limit)

    def _rect_of(self, number: int, offset: float) -> Rect:
        x, y, width = self.rect[:3]
        top = y + _GAP + number * _PITCH - offset
        return Rect(x + _LEFT, top, width - _LEFT - _RIGHT, _PITCH - _GAP)

    def _row(self, number: int) -> Row | None:
        listing = self._ranking.listing(number)
        return listing and Row(self._kit.type, listing, self.rect.width - _LEFT - _RIGHT)

    def _node(self, number: int, offset: float) -> Node:
        listing = self._ranking.listing(number)
        words, is_own = (listing.words, bool(listing.tag)) if listing else (_("Loading…"), False)
        place = ("posinset", str(number + 1)), ("setsize", str(self._ranking.total))
        rect, states = self._rect_of(number, offset), (*place, flag("current", is_own))
        return Node(f"{self.id}-{number}", "listitem", "", rect, words, states)
