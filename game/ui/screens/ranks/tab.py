"""The button that shows one table's ranks: its mode's jewel over its name."""

from collections.abc import Callable

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.look import theme
from game.ui.screens.ranks.page import Page
from game.ui.widgets.control import Control

_JEWEL, _SHAPE = 34, 15


class Tab(Control):
    def __init__(self, kit: Kit, page: Page, action: Callable[[], None]) -> None:
        super().__init__(kit, page.title, action)
        self.page = page
        self.is_chosen = False

    def describe(self) -> tuple[Node, ...]:
        states = (flag("pressed", self.is_chosen),)
        return (Node(self.id, "button", self.name, self.rect, states=states),)

    def draw(self, canvas: Canvas) -> None:
        """Only what answers the pointer and the keyboard: the rest is in the scene's backdrop."""
        lit = 2 * self.pressed.value + self.hovered.value
        canvas.fill(self.rect, theme.HOVER, theme.TAB.radius, lit)
        self.draw_focus(canvas, theme.TAB.radius)

    def draw_face(self, canvas: Canvas) -> None:
        (x, y), title = self.rect.centre, self.page.label
        canvas.surface(self.rect, theme.CHOSEN_TAB if self.is_chosen else theme.TAB)
        self._draw_emblem(canvas, Point(x, y - 8))
        font = theme.CHOSEN_TAB_NAME if self.is_chosen else theme.TAB_NAME
        font = self.kit.type.fitted(title, font, self.rect.width - 13)
        canvas.text(title, Point(x, y + 17), font)

    def _draw_emblem(self, canvas: Canvas, at: Point) -> None:
        """The tables of one mode are told apart by the shape of their boards, or a globe."""
        table = self.page.table
        shape = "icon/globe" if self.page.is_online else f"icon/{table.shape}"
        shift = _SHAPE / 2 if canvas.has(shape) else 0
        canvas.stamp(f"home/{table.mode}", at.x - shift, at.y, _JEWEL)
        if shift:
            canvas.stamp(shape, at.x + _JEWEL / 2, at.y, _SHAPE)
