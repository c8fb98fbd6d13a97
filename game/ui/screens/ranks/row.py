"""One entry of the list, in pictures and in words."""

from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Font
from game.ui.core.typesetter import Typesetter
from game.ui.look import theme

_RANK_WIDTH, _MEDAL, _PADDING = 58, 50, 12
_TAG_WIDTH, _TAG_HEIGHT = 56, 16


class Listing(NamedTuple):
    rank: int
    name: str
    # Small words under the name.
    note: str
    score: int
    # What marks the row out, such as "latest run". Its first word is drawn.
    tag: str

    @property
    def words(self) -> str:
        parts = (str(self.rank), self.name, self.note, f"{self.score:,} points", self.tag)
        return ", ".join(filter(None, parts))


class Line(NamedTuple):
    text: str
    font: Font


class Row:
    """Its text is fitted once, when it comes into view."""

    def __init__(self, typesetter: Typesetter, entry: Listing, width: float) -> None:
        def fitted(text: str, font: Font, room: float) -> Line:
            return Line(text, typesetter.fitted(text, font, room))

        rank = entry.rank
        self._medal = f"ranks/medal/{rank}" if rank <= len(theme.MEDAL_ROWS) else None
        self._surface = theme.MEDAL_ROWS[rank - 1] if self._medal else None
        self._tag = entry.tag.partition(" ")[0].upper()
        self._rank = fitted(f"{rank:,}", theme.RANK, _RANK_WIDTH - 17)
        score_font = theme.MEDAL_SCORE if self._medal else theme.RANK_SCORE
        self._score = fitted(f"{entry.score:,}", score_font, width * 0.32)
        room = width - _RANK_WIDTH - typesetter.width(*self._score) - 2 * _PADDING
        self._name = Line(*typesetter.squeezed(entry.name, theme.ROW_LABEL, room))
        self._note = fitted(entry.note, theme.RANK_DATE, room)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        left, middle = rect.x + _RANK_WIDTH, rect.centre.y
        if self._surface:
            canvas.surface(rect, self._surface)
        else:
            canvas.fill(rect, theme.RANK_ROW, theme.ROW.radius)
        if self._tag:
            _draw_mark(canvas, rect, self._tag)
        badge = Point(rect.x + _RANK_WIDTH / 2 + 1, middle)
        if self._medal:
            canvas.stamp(self._medal, *badge, _MEDAL)
        else:
            canvas.text(self._rank.text, badge, self._rank.font)
        rise = 9 if self._note.text else 0
        canvas.text(self._name.text, Point(left + 2, middle - rise), self._name.font, align=0)
        if self._note.text:
            canvas.text(self._note.text, Point(left + 2, middle + 13), self._note.font, align=0)
        canvas.text(self._score.text, Point(rect.right - _PADDING, middle), self._score.font, 1)


def draw_blank_row(canvas: Canvas, rect: Rect, alpha: float) -> None:
    """The shape of a row that is on its way."""
    canvas.fill(rect, theme.RANK_ROW, theme.ROW.radius, alpha)
    bar = rect.band(rect.height / 2 - 7, 14)
    spans = ((18, 24), (_RANK_WIDTH + 2, rect.width * 0.34), (rect.width - _PADDING - 56, 56))
    for left, width in spans:
        canvas.fill(bar._replace(x=rect.x + left, width=width), theme.HOVER, 7, alpha)


def _draw_mark(canvas: Canvas, rect: Rect, word: str) -> None:
    canvas.surface(rect, theme.LATEST_ROW)
    tag = Rect(rect.right - _TAG_WIDTH - _PADDING, rect.y - 5, _TAG_WIDTH, _TAG_HEIGHT)
    canvas.fill(tag, theme.SWITCH_ON, _TAG_HEIGHT / 2)
    canvas.text(word, tag.centre, theme.LATEST_TAG)
