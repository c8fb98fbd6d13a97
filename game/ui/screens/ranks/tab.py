"""The button that shows one table's ranks: its mode's jewel over its name."""

from collections.abc import Callable, Sequence
from itertools import chain
from math import ceil

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, Paint, Surface, fade
from game.ui.look import theme
from game.ui.look.palette import GOLD
from game.ui.screens.ranks.page import Page
from game.ui.widgets.control import Control

_TAB_NAME = Font(Face.DISPLAY, 14, theme.PALE_BLUE)
_CHOSEN_TAB_NAME = Font(Face.DISPLAY, 14, theme.WHITE)
_TAB = Surface(fade(0x241A60, 0x1A1248), Paint(0xCFC4FF, 0.4, theme.VIOLET, 0.25), 16)
_CHOSEN_TAB = Surface(fade(0x8A63F5, 0x5634C4), fade(0xFFF0A0, GOLD), 16, 2.5)
_JEWEL, _SHAPE = 34, 15
_GAP, _HEIGHT, _NARROWEST = 5, 58, 68


class Tab(Control):
    def __init__(self, kit: Kit, page: Page, action: Callable[[], None]) -> None:
        super().__init__(kit, page.title, action)
        self.page = page
        self.is_chosen = False

    def flags(self) -> dict[str, bool]:
        return {"pressed": self.is_chosen}

    def draw(self, canvas: Canvas) -> None:
        """Only what answers the pointer and the keyboard: the rest is in the scene's backdrop."""
        lit = 2 * self.pressed.value + self.hovered.value
        canvas.fill(self.rect, theme.HOVER, _TAB.radius, lit)
        self.draw_focus(canvas, _TAB.radius)

    def draw_face(self, canvas: Canvas) -> None:
        (x, y), title = self.rect.centre, self.page.mode_title
        canvas.surface(self.rect, _CHOSEN_TAB if self.is_chosen else _TAB)
        self._draw_icon(canvas, Point(x, y - 8))
        font = _CHOSEN_TAB_NAME if self.is_chosen else _TAB_NAME
        canvas.text(title, Point(x, y + 17), font, room=self.rect.width - 13)

    def _draw_icon(self, canvas: Canvas, at: Point) -> None:
        """The tables of one mode are told apart by the shape of their boards, or a globe."""
        table = self.page.table
        shape = "icon/globe" if self.page.is_online else f"icon/{table.shape}"
        shift = _SHAPE / 2 if canvas.has(shape) else 0
        canvas.stamp(f"home/{table.mode}", at.x - shift, at.y, _JEWEL)
        if shift:
            canvas.stamp(shape, at.x + _JEWEL / 2, at.y, _SHAPE)


def place_tabs(tabs: Sequence[Tab], room: Rect) -> None:
    """In as few lines as keep each wide enough for its name, and each line filled."""
    count = ceil(len(tabs) / max(1, int((room.width + _GAP) // (_NARROWEST + _GAP))))
    lines = room.band(0, min(room.height, count * (_HEIGHT + _GAP) - _GAP)).rows(count, _GAP)
    slots = (line.columns(len(tabs[n::count]), _GAP) for n, line in enumerate(lines))
    for tab, slot in zip(tabs, chain(*slots), strict=True):
        tab.place(slot)
