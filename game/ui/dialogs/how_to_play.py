"""A mode explained in pictured steps."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.messages import N_, _
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import flat
from game.ui.look import theme
from game.ui.shell.services import Services
from game.ui.widgets.containers import Panel
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_FRAME = flat(0x1B1040)
_TITLE = theme.STANDING.sized(19)
_PICTURE, _SMALL_PICTURE = 108, 84
_GAP = 12
# Narrower than this, the words go under the picture instead of beside it.
_BESIDE_WIDTH = 220
# Narrower than this, a picture beside them is a small one.
_ROOMY_WIDTH = 280
_MOST_IN_A_LINE = 3


class Lesson(NamedTuple):
    words: str
    draw_picture: Callable[[Canvas, Rect], None]
    title: str = ""


def draw_framed(canvas: Canvas, rect: Rect, draw_picture: Callable[[Canvas, Rect], None]) -> None:
    canvas.fill(rect, _FRAME, 12)
    draw_picture(canvas, rect.inset(3))


class _Step(Widget):
    def __init__(self, kit: Kit, lesson: Lesson) -> None:
        super().__init__()
        self._lesson, self._picture = lesson, Rect()
        self._words = [Paragraph(kit, _(lesson.words))]
        if lesson.title:
            self._words.insert(0, Paragraph(kit, _(lesson.title), _TITLE))
        self.children = self._words

    def height_for(self, width: float) -> float:
        if width < _BESIDE_WIDTH:
            return _PICTURE + _GAP + self._height_of_words(width)
        side = _side_beside(width)
        return max(side, self._height_of_words(width - side - _GAP))

    def place(self, rect: Rect) -> None:
        super().place(rect)
        if rect.width < _BESIDE_WIDTH:
            side, align = _PICTURE, 0.5
            centre, words = Point(rect.centre.x, rect.y + side / 2), rect.moved(0, side + _GAP)
        else:
            side, align = _side_beside(rect.width), 0
            centre, width = Point(rect.x + side / 2, rect.centre.y), rect.width - side - _GAP
            top = rect.centre.y - self._height_of_words(width) / 2
            words = Rect(rect.right - width, top, width, 0)
        self._picture, above = Rect.around(centre, side, side), 0.0
        for paragraph in self._words:
            paragraph.align = align
            paragraph.place(words.band(above, paragraph.height_for(words.width)))
            above += paragraph.rect.height

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, self.rect, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        draw_framed(canvas, self._picture, self._lesson.draw_picture)
        super().draw(canvas)

    def _height_of_words(self, width: float) -> float:
        return sum(paragraph.height_for(width) for paragraph in self._words)


def _side_beside(width: float) -> int:
    return _SMALL_PICTURE if width < _ROOMY_WIDTH else _PICTURE


def open_how_to_play(
    services: Services, lessons: Sequence[Lesson], title: str = N_("How to play")
) -> None:
    kit, stage = services.kit, services.stage
    rows = [Panel(_Step(kit, lesson), theme.ROW, padding=8) for lesson in lessons]
    columns = len(rows) if len(rows) <= _MOST_IN_A_LINE else 2
    stage.open_dialog(_(title), rows, most_columns=columns, look=stage.scene.look)
