"""A level's one line of teaching: the board dims, and the cells that it is about are ringed."""

from collections.abc import Container, Iterable, Sequence
from math import sin

from game.messages import _
from game.rules.notation import Cell
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.core.style import fade, flat
from game.ui.look import theme
from game.ui.widgets.control import Control
from game.ui.widgets.text import Paragraph

_LESSON_DIM = flat(0x0A0520, 0.56)
_LESSON_RING = fade(0xFFF0A0, 0xFFB81F)
_LESSON_OUTLINE = flat(0xFFCE3A)
_PADDING = 12
_SMALLEST_WORDS = 10
_LINE = 3
_DIM_ON_JELLY = 0.3


class LessonCard(Control):
    """Any touch dismisses it. The card itself is a button, so that none goes through it."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, _("Got it"), self.dismiss)
        self.is_visible = False
        self.words = Paragraph(kit, "", theme.CANDY.body)
        self._ring: Sequence[Cell] = ()
        self._room, self._is_about_jelly = Rect(), False
        # What it must cover whole, or not at all.
        self.buttons = Rect()
        self._presence = Tween(kit.clock, theme.DIALOG_TIME)

    def teach(self, words: str, ring: Sequence[Cell], is_about_jelly: bool) -> None:
        self._is_about_jelly = is_about_jelly
        self.words.text, self._ring, self.is_visible = words, ring, True
        self.place(self._room)
        self._presence.to(1)

    def dismiss(self) -> None:
        self.is_visible = False
        self._presence.to(0)

    def place(self, rect: Rect) -> None:
        self._room = rect
        for size in range(round(theme.CANDY.body.size), _SMALLEST_WORDS - 1, -1):
            self.words.font = theme.CANDY.body.sized(size)
            height = max(theme.TOUCH_TARGET, self.words.height_for(rect.width - 2 * _PADDING) + 20)
            if height <= rect.height:
                break
        # Words that still need more room grow upward in a footer, and downward in a side panel.
        top = min(rect.y, rect.bottom - height) if rect.width > rect.height * 2 else rect.y
        if rect.width > rect.height * 2 and top + height > self.buttons.y:
            height = max(height, self.buttons.bottom + 4 - top)
        super().place(Rect(rect.x, top, rect.width, height))
        self.words.place(self.rect.inset(_PADDING, 10))

    def draw_over(
        self, canvas: Canvas, grid: Grid, cells: Iterable[Cell], jelly: Container[Cell]
    ) -> None:
        """`cells` are all that the board has."""
        if not (presence := self._presence.value):
            return
        taught = jelly if self._is_about_jelly else ()
        for cell in cells:
            if cell not in self._ring:
                dim = presence * (_DIM_ON_JELLY if cell in taught else 1)
                canvas.fill(grid.rect_of(cell), _LESSON_DIM, alpha=dim)
        glow = presence * (0.8 + 0.2 * sin(self.kit.clock.drift() * 5))
        for edge in self._outline(grid):
            canvas.fill(edge, _LESSON_OUTLINE, _LINE / 2, glow)
        with canvas.group(self.rect.centre, alpha=presence):
            canvas.surface(self.rect, theme.CANDY.panel._replace(rim=_LESSON_RING, rim_width=3))
            self.words.draw(canvas)
            self.draw_focus(canvas, theme.CANDY.panel.radius)

    def _outline(self, grid: Grid) -> list[Rect]:
        """Round the ringed cells as a whole, since lines between them would hide their jelly."""
        edges = []
        for cell in self._ring:
            rect, (row, column) = grid.rect_of(cell).inset(-_LINE / 2), cell
            sides = {
                (row - 1, column): rect.band(0, _LINE),
                (row + 1, column): rect.band(rect.height - _LINE, _LINE),
                (row, column - 1): rect._replace(width=_LINE),
                (row, column + 1): rect._replace(x=rect.right - _LINE, width=_LINE),
            }
            edges += [edge for beyond, edge in sides.items() if beyond not in self._ring]
        return edges
