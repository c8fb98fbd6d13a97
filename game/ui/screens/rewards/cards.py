"""A titled card that explains itself in a line, and a list of cards that fills the frame."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.scroll_list import ScrollList
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

CLOCK_SET_BACK = "This device's date has gone back, so this is paused until it catches up."

_PADDING, _GAP = 12, 8
_TITLE_HEIGHT, _ICON = 34, 36
_ROOM_FOR_TWO = 560


class Card(Widget):
    def __init__(self, kit: Kit, icon: str, title: str, content: Widget | None = None) -> None:
        super().__init__()
        self.title = title
        self.note = Paragraph(kit, "", theme.PRIZE_NOTE, align=0)
        self.children = (content,) if content else ()
        self._type = kit.type
        self._icon = icon

    def height_for(self, width: float) -> float:
        width -= 2 * _PADDING
        content = sum(child.height_for(width) + _GAP for child in self.shown())
        return 2 * _PADDING + _TITLE_HEIGHT + self.note.height_for(width) + content

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(_PADDING)
        self.note.place(room.band(_TITLE_HEIGHT, self.note.height_for(room.width)))
        top = self.note.rect.bottom + _GAP
        # A card is as tall as the one beside it.
        rest = Rect(room.x, top, room.width, room.bottom - top)
        for child in self.children:
            child.place(Rect.around(rest.centre, rest.width, child.height_for(rest.width)))

    def describe(self) -> tuple[Node, ...]:
        heading = Node(self.id, "heading", "", self._header, self.title)
        return (heading, *self.note.describe(), *super().describe())

    def draw(self, canvas: Canvas) -> None:
        key = self.rect, self.title, self.note.text
        canvas.again(self.memo, key, self._draw_slab)
        super().draw(canvas)

    @property
    def _header(self) -> Rect:
        return self.rect.inset(_PADDING).band(-2, _TITLE_HEIGHT)

    def _draw_slab(self, canvas: Canvas) -> None:
        header = self._header
        canvas.surface(self.rect, theme.PRIZE_CARD)
        canvas.stamp(self._icon, header.x + _ICON / 2 - 2, header.centre.y - 1, _ICON)
        font = self._type.fitted(self.title, theme.CARD_TITLE, header.width - _ICON - 2)
        canvas.text(self.title, Point(header.x + _ICON + 2, header.centre.y), font, align=0)
        self.note.draw(canvas)


class CardList(ScrollList):
    """In two columns where there is room."""

    def place(self, rect: Rect) -> None:
        self.columns = 2 if rect.width >= _ROOM_FOR_TWO else 1
        super().place(rect)
