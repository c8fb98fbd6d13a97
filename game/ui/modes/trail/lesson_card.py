"""One line of teaching: the board dims, and the cells that it is about are ringed."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from game.messages import _
from game.rules.notation import Cell
from game.ui.boards.match3.board import MatchBoard
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.dialogs.how_to_play import draw_framed
from game.ui.look import theme
from game.ui.modes.trail.spotlight import CARD, DIM, draw_ring, glow, shrink_to_fit
from game.ui.widgets.control import Control
from game.ui.widgets.text import Paragraph

_PADDING, _MARGIN = 12, 10
_PICTURE, _SMALLEST_PICTURE = 84, 56
# The picture gives way, rather than have the words any smaller.
_SMALLEST_BESIDE_PICTURE = 13
_DIM_ON_JELLY = 0.3
_JELLY = {"jelly", "double jelly", "dry jelly"}


class Teaching(NamedTuple):
    things: Collection[str] = ()
    words: str = ""
    ring: Collection[Cell] = ()
    draw_picture: Callable[[Canvas, Rect], None] | None = None


class LessonCard(Control):
    """Any touch or key dismisses it. The card is a button only so that none goes through it."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, _("Got it"), lambda: None)
        self.is_visible = False
        self.teaching = Teaching()
        # What it must cover whole, or not at all.
        self.buttons = Rect()
        self._words = Paragraph(kit, "", theme.CANDY.body)
        self._room, self._picture = Rect(), Rect()
        self._presence = Tween(kit.clock, theme.DIALOG_TIME)

    def teach(self, teaching: Teaching) -> None:
        self.teaching, self._words.text, self.is_visible = teaching, teaching.words, True
        self.place(self._room)
        self._presence.to(1)

    def dismiss(self) -> None:
        self.is_visible = False
        self._presence.to(0)

    def place(self, rect: Rect) -> None:
        self._room = rect
        above_buttons = rect._replace(height=min(rect.height, self.buttons.y - rect.y - 1))
        for room in (above_buttons, rect) if self.teaching.draw_picture else ():
            if (picture := min(_PICTURE, room.height - 2 * _MARGIN)) >= _SMALLEST_PICTURE:
                self._arrange(room, picture)
                if self._words.font.size >= _SMALLEST_BESIDE_PICTURE:
                    return
        self._arrange(rect, 0)

    def draw_over(self, canvas: Canvas, shown: MatchBoard) -> None:
        """The move that the hand shows is never dimmed."""
        if not (presence := self._presence.value):
            return
        things, _words, ring, draw_picture = self.teaching
        grid, board, hint = shown.grid, shown.board, shown.hint or ()
        taught = () if _JELLY.isdisjoint(things) else board.jelly
        for cell, piece in board.pieces.items():
            if not (cell in ring or cell in hint or piece.is_hole):
                dim = presence * (_DIM_ON_JELLY if cell in taught else 1)
                canvas.fill(grid.rect_of(cell), DIM, alpha=dim)
        draw_ring(canvas, grid, ring, presence * glow(self.kit.clock))
        with canvas.group(self.rect.centre, alpha=presence):
            canvas.surface(self.rect, CARD)
            if draw_picture and self._picture.width:
                draw_framed(canvas, self._picture, draw_picture)
            self._words.draw(canvas)
            self.draw_focus(canvas, CARD.radius)

    def _arrange(self, room: Rect, picture: float) -> None:
        """The picture goes beside the words in a footer, and above them in a side panel."""
        is_footer, taken = self._room.width > self._room.height * 2, picture and picture + _MARGIN
        left, above = (taken, 0.0) if is_footer else (0.0, taken)
        width = room.width - 2 * _PADDING - left
        words = shrink_to_fit(self._words, width, room.height - 2 * _MARGIN - above)
        height = max(theme.TOUCH_TARGET, max(picture, above + words) + 2 * _MARGIN)
        # Words that still need more room grow upward in a footer, and downward in a side panel.
        top = min(room.y, room.bottom - height) if is_footer else room.y
        if (is_footer or picture) and top + height > self.buttons.y:
            height = max(height, self.buttons.bottom + 4 - top)
        self.rect = Rect(room.x, top, room.width, height)
        inside = self.rect.inset(_PADDING, _MARGIN)
        self._words.place(Rect(inside.x + left, inside.y + above, width, inside.height - above))
        beside = Point(inside.x + picture / 2, inside.centre.y)
        over = Point(inside.centre.x, inside.y + picture / 2)
        self._picture = Rect.around(beside if is_footer else over, picture, picture)
