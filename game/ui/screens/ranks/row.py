"""One entry of the list, in pictures and in words."""

from typing import NamedTuple

from game.messages import format_number, ngettext, with_commas
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Face, Font, Paint, Surface, flat
from game.ui.core.typesetter import Typesetter
from game.ui.look import theme
from game.ui.look.palette import GOLD

_RANK = Font(Face.DISPLAY, 20, theme.LAVENDER)
_RANK_SCORE = Font(Face.DISPLAY, 22, theme.WHITE)
_MEDAL_SCORE = Font(Face.DISPLAY, 24, GOLD)
_LATEST_TAG = Font(Face.SYSTEM_BOLD, 10, theme.INK, tracking=0.6)
# Opaque and flat, which is far quicker to paint a screenful of.
_RANK_ROW = flat(0x31266E)
_MEDAL_ROWS = tuple(
    Surface(Paint(metal, 0.26, metal, 0.08), Paint(metal, 0.8, metal, 0.25), 16, 1.25)
    for metal in (0xFFC83D, 0xC9D6F5, 0xF09455)
)
_LATEST_ROW = Surface(flat(0x2CF0CE, 0.16), flat(0x2CF0CE), 16, 2)
_RANK_WIDTH, _MEDAL, _PADDING = 58, 50, 12
_TAG_WIDTH, _TAG_HEIGHT = 56, 16


class Listing(NamedTuple):
    rank: int
    name: str
    # Small words under the name.
    note: str
    score: int
    # For the row that is highlighted: the word on its tag, and what a screen reader says of it.
    tag: str
    tag_in_words: str

    @property
    def words(self) -> str:
        points = ngettext("{count} point", "{count} points", self.score)
        return with_commas((str(self.rank), self.name, self.note, points, self.tag_in_words))


class Row:
    """Its text is fitted once, when it comes into view."""

    def __init__(self, typesetter: Typesetter, listing: Listing, width: float) -> None:
        self._listing, self._has_medal = listing, listing.rank <= len(_MEDAL_ROWS)
        self._score = format_number(listing.score)
        font = _MEDAL_SCORE if self._has_medal else _RANK_SCORE
        self._score_font = typesetter.fitted(self._score, font, width * 0.32)
        room = width - _RANK_WIDTH - typesetter.width(self._score, self._score_font) - 2 * _PADDING
        self._name, self._name_font = typesetter.squeezed(listing.name, theme.ROW_LABEL, room)
        self._note_font = typesetter.fitted(listing.note, theme.RANK_DATE, room)

    def draw(self, canvas: Canvas, rect: Rect) -> None:
        rank, note = self._listing.rank, self._listing.note
        left, y = rect.x + _RANK_WIDTH + 2, rect.centre.y
        if self._has_medal:
            canvas.surface(rect, _MEDAL_ROWS[rank - 1])
        else:
            canvas.fill(rect, _RANK_ROW, theme.ROW.radius)
        if self._listing.tag:
            _draw_highlight(canvas, rect, self._listing.tag)
        badge = Point(rect.x + _RANK_WIDTH / 2 + 1, y)
        if self._has_medal:
            canvas.stamp(f"ranks/medal/{rank}", *badge, _MEDAL)
        else:
            canvas.text(format_number(rank), badge, _RANK, room=_RANK_WIDTH - 17)
        canvas.text(self._name, Point(left, y - (9 if note else 0)), self._name_font, align=0)
        if note:
            canvas.text(note, Point(left, y + 13), self._note_font, align=0)
        canvas.text(self._score, Point(rect.right - _PADDING, y), self._score_font, align=1)


def draw_blank_row(canvas: Canvas, rect: Rect, alpha: float) -> None:
    """The shape of a row that is on its way."""
    canvas.fill(rect, _RANK_ROW, theme.ROW.radius, alpha)
    bar = rect.band(rect.height / 2 - 7, 14)
    spans = ((18, 24), (_RANK_WIDTH + 2, rect.width * 0.34), (rect.width - _PADDING - 56, 56))
    for left, width in spans:
        canvas.fill(bar._replace(x=rect.x + left, width=width), theme.HOVER, 7, alpha)


def _draw_highlight(canvas: Canvas, rect: Rect, word: str) -> None:
    canvas.surface(rect, _LATEST_ROW)
    tag = Rect(rect.right - _TAG_WIDTH - _PADDING, rect.y - 5, _TAG_WIDTH, _TAG_HEIGHT)
    canvas.fill(tag, theme.SWITCH_ON, _TAG_HEIGHT / 2)
    canvas.text(word, tag.centre, canvas.type.shrunk(word, _LATEST_TAG, tag.width - 4))
