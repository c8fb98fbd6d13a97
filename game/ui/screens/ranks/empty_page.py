"""What a page with no entries shows: a cup to be won or a globe, some words, and a way on."""

from collections.abc import Callable
from math import sin

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.widgets.button import Button
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_GAP, _BUTTON_WIDTH, _BUTTON_HEIGHT = 10, 240, 54
_SMALLEST_CUP, _LARGEST_CUP = 44, 210
_GLOBE = 84

# A button's name, action and icon.
Suggestion = tuple[str, Callable[[], None], str]


class EmptyPage(Widget):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self._kit = kit
        self._cup = Rect()
        self._has_cup = True
        self._words = Paragraph(kit, "")

    def show(self, words: str, suggestion: Suggestion | None, has_cup: bool) -> None:
        self._words.text, self._has_cup = words, has_cup
        buttons = [Button(self._kit, *suggestion, theme.PRIMARY_BUTTON)] if suggestion else []
        self.children = (self._words, *buttons)
        self.place(self.rect)

    def place(self, rect: Rect) -> None:
        super().place(rect)
        column = Rect.around(rect.centre, min(rect.width - 24, 330), rect.height)
        words, buttons = self._words.height_for(column.width), self.children[1:]
        spare = column.height - words - len(buttons) * _BUTTON_HEIGHT - 2 * _GAP
        cup = min(spare, _LARGEST_CUP if self._has_cup else _GLOBE) if spare >= _SMALLEST_CUP else 0
        self._cup = column.band((spare - cup) * 0.4, cup)
        self._words.place(column.band(self._cup.bottom - column.y + _GAP / 2, words))
        centre = Point(column.centre.x, self._words.rect.bottom + _GAP + _BUTTON_HEIGHT / 2)
        for button in buttons:
            button.place(Rect.around(centre, min(_BUTTON_WIDTH, column.width), _BUTTON_HEIGHT))

    def draw(self, canvas: Canvas) -> None:
        if self._cup.height and self._has_cup:
            draw_cup(canvas, self._kit, self._cup)
        elif self._cup.height:
            (x, y), size = self._cup.centre, round(self._cup.height * 0.86)
            canvas.sprite("glow/blue", x, y, 2.2 * size, 2.2 * size, alpha=0.45)
            canvas.stamp("icon/globe", x, y, size, alpha=0.85)
        super().draw(canvas)


def draw_cup(canvas: Canvas, kit: Kit, room: Rect) -> None:
    (x, y), size = room.centre, min(room.width, room.height, 260)
    canvas.stamp("ranks/cup", x, y + kit.motion(size * 0.02 * sin(kit.clock.drift())), size)
