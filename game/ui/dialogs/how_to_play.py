"""A mode explained in pictured steps."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.messages import _
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.containers import Panel
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_PICTURE = 108
_GAP = 12
# Narrower than this, the words go under the picture instead of beside it.
_BESIDE_WIDTH = 230


class Lesson(NamedTuple):
    words: str
    draw_picture: Callable[[Canvas, Rect], None]


class _Step(Widget):
    def __init__(self, kit: Kit, lesson: Lesson) -> None:
        super().__init__()
        self._lesson = lesson
        self._words = Paragraph(kit, _(lesson.words))
        self._picture = Rect()
        self.children = (self._words,)

    def height_for(self, width: float) -> float:
        if width < _BESIDE_WIDTH:
            return _PICTURE + _GAP + self._words.height_for(width)
        return max(_PICTURE, self._words.height_for(width - _PICTURE - _GAP))

    def place(self, rect: Rect) -> None:
        super().place(rect)
        taken = _PICTURE + _GAP
        if rect.width < _BESIDE_WIDTH:
            centre = Point(rect.centre.x, rect.y + _PICTURE / 2)
            words, self._words.align = rect.band(taken, self._words.height_for(rect.width)), 0.5
        else:
            centre = Point(rect.x + _PICTURE / 2, rect.centre.y)
            words, self._words.align = rect._replace(x=rect.x + taken, width=rect.width - taken), 0
        self._picture = Rect.around(centre, _PICTURE, _PICTURE)
        self._words.place(words)

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(self._picture, theme.BOARD.fill, 12)
        self._lesson.draw_picture(canvas, self._picture.inset(3))
        super().draw(canvas)


def open_how_to_play(services: Services, lessons: Sequence[Lesson]) -> None:
    kit, stage = services.kit, services.stage
    rows = [Panel(_Step(kit, lesson), theme.ROW, padding=8) for lesson in lessons]
    stage.open_dialog(_("How to play"), rows, most_columns=len(rows))
