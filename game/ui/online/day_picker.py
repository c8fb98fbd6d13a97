"""The strip under a Daily's board: its day, between two arrows."""

from collections.abc import Callable
from functools import partial

from game.progress.rewards.dates import date_of
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.kit import Kit
from game.ui.spelling import spelled
from game.ui.widgets.page_arrow import PageArrow
from game.ui.widgets.text import Label
from game.ui.widgets.widget import Widget


class DayPicker(Widget):
    def __init__(self, kit: Kit, step: Callable[[int], None]) -> None:
        super().__init__()
        self._earlier = PageArrow(kit, "Earlier day", -1, partial(step, -1))
        self._later = PageArrow(kit, "Later day", 1, partial(step, 1))
        self._earlier.look = self._later.look = theme.BUTTON
        self._day = Label(kit, "", theme.JEWEL_NAME)
        self.children = (self._earlier, self._day, self._later)

    def show(self, day: int, today: int) -> None:
        self._day.text = {0: "Today", 1: "Yesterday"}.get(today - day) or spelled(date_of(day))
        self._earlier.is_visible, self._later.is_visible = day > 0, day < today

    def place(self, rect: Rect) -> None:
        super().place(rect)
        side = theme.TOUCH_TARGET
        self._earlier.place(rect._replace(width=side))
        self._later.place(rect._replace(x=rect.right - side, width=side))
        self._day.place(rect.inset(side + 8, 0))
