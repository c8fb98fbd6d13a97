"""What a table with no entries shows: a cup to be won, and the way to its board."""

from collections.abc import Callable
from math import sin

from game.rules.modes import Table
from game.ui import theme
from game.ui.draw import Canvas
from game.ui.geometry import Point, Rect
from game.ui.kit import Kit
from game.ui.modes import MODE_SCREENS
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_WORDS = "First place is waiting! A game lands here when it ends or you restart it."
_GAP, _BUTTON_WIDTH = 10, 240
_SMALLEST_CUP, _LARGEST_CUP = 44, 210


class Invitation(Widget):
    def __init__(self, kit: Kit, play: Callable[[], None]) -> None:
        super().__init__()
        self._kit = kit
        self._cup = Rect()
        self._words = Paragraph(kit, _WORDS)
        self._play = Button(kit, "Play", play, "play", theme.PRIMARY_BUTTON)
        self.children = (self._words, self._play)

    def invite_to(self, table: Table) -> None:
        self._play.name = f"Play {MODE_SCREENS[table.mode].title}"

    def place(self, rect: Rect) -> None:
        super().place(rect)
        column = Rect.around(rect.centre, min(rect.width - 24, 330), rect.height)
        words, button = self._words.height_for(column.width), self._play.height_for(column.width)
        spare = column.height - words - button - 2 * _GAP
        cup = min(spare, _LARGEST_CUP) if spare >= _SMALLEST_CUP else 0
        self._cup = column.band((spare - cup) * 0.4, cup)
        self._words.place(column.band(self._cup.bottom - column.y + _GAP / 2, words))
        centre = Point(column.centre.x, self._words.rect.bottom + _GAP + button / 2)
        self._play.place(Rect.around(centre, min(_BUTTON_WIDTH, column.width), button))

    def draw(self, canvas: Canvas) -> None:
        if self._cup.height:
            draw_cup(canvas, self._kit, self._cup)
        super().draw(canvas)


def draw_cup(canvas: Canvas, kit: Kit, room: Rect) -> None:
    (x, y), size = room.centre, min(room.width, room.height, 260)
    canvas.stamp("ranks/cup", x, y + kit.motion(size * 0.02 * sin(kit.clock.drift())), size)
