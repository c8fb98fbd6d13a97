"""What the reward pages are built from: cards, rows, progress bars and a card to claim."""

from collections.abc import Callable

from game.messages import _
from game.progress.rewards.features import Feature
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.widgets.control import Control
from game.ui.widgets.picture import Picture
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget

_METER_COUNT = Font(Face.DISPLAY, 16, theme.WHITE, outline=theme.INDIGO)
_CLAIM_TIME = 0.7
_STAR_BAR_COUNT = Font(Face.DISPLAY, 17, theme.INDIGO)
GAP = 8
_PADDING, _TITLE_HEIGHT, _ICON = 12, 34, 36
_PILL_DEPTH = 4
_STAR_BAR_HEIGHT, _STAR = 14, 28


class VBox(Widget):
    """Its visible children one under another, centred in any height to spare."""

    def __init__(self, *rows: Widget, gap: float = GAP) -> None:
        super().__init__()
        self.children, self._gap = rows, gap

    def height_for(self, width: float) -> float:
        return sum(row.height_for(width) + self._gap for row in self.shown()) - self._gap

    def place(self, rect: Rect) -> None:
        super().place(rect)
        top = (rect.height - self.height_for(rect.width)) / 2
        for row in self.shown():
            row.place(rect.band(top, row.height_for(rect.width)))
            top += row.rect.height + self._gap


class HBox(Widget):
    """Its children side by side, in equal widths."""

    def __init__(self, *cells: Widget, height: float, gap: float = 0, margin: float = 0) -> None:
        super().__init__()
        self.children, self.fixed_height, self._gap, self._margin = cells, height, gap, margin

    def place(self, rect: Rect) -> None:
        super().place(rect)
        slots = rect.inset(self._margin, 0).columns(len(self.children), self._gap)
        for cell, slot in zip(self.children, slots, strict=True):
            cell.place(slot)


class TitledCard(Widget):
    """An icon and a title, a line that explains it, and any content."""

    def __init__(self, kit: Kit, icon: str, title: str, note: str, *content: Widget) -> None:
        super().__init__()
        self._icon, self._title = icon, title
        self._heading = Picture(self._draw_heading, 0, title, "heading", is_still=True)
        self._note = Paragraph(kit, note, theme.PRIZE_NOTE, align=0)
        self._content = VBox(*content)
        self.children = (self._heading, self._note, self._content)

    def height_for(self, width: float) -> float:
        width -= 2 * _PADDING
        below = self._note.height_for(width) + GAP + self._content.height_for(width)
        return 2 * _PADDING + _TITLE_HEIGHT + below

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(_PADDING)
        self._heading.place(room.band(-2, _TITLE_HEIGHT))
        self._note.place(room.band(_TITLE_HEIGHT, self._note.height_for(room.width)))
        top = self._note.rect.bottom + GAP
        self._content.place(Rect(room.x, top, room.width, room.bottom - top))

    def draw(self, canvas: Canvas) -> None:
        canvas.surface(self.rect, theme.PRIZE_CARD)
        super().draw(canvas)

    def _draw_heading(self, canvas: Canvas, rect: Rect) -> None:
        canvas.stamp(self._icon, rect.x + _ICON / 2 - 2, rect.centre.y - 1, _ICON)
        at = Point(rect.x + _ICON + 2, rect.centre.y)
        canvas.text(self._title, at, theme.CARD_TITLE, align=0, room=rect.right - at.x)


class ClaimButton(Control):
    """It shows a reward, and takes a tap anywhere while that can be claimed."""

    def __init__(self, kit: Kit, claim: Callable[[], None]) -> None:
        super().__init__(kit, "", claim)
        self.is_claimable = False
        self.stamping = Animation(kit.clock, _CLAIM_TIME)

    def activate(self, part: str = "") -> None:
        if self.is_claimable:
            self.action()

    def flags(self) -> dict[str, bool]:
        return {"disabled": not self.is_claimable}


def wide(widget: Widget) -> Widget:
    widget.is_wide = True
    return widget


def how_to_unlock(feature: Feature) -> str:
    return _("Win level {level} to unlock this.", level=feature.level - 1)


def out_of(count: int, total: int) -> str:
    return _("{count} of {total}", count=str(count), total=str(total))


def draw_pill(canvas: Canvas, rect: Rect, words: str) -> None:
    """The part of a `ClaimButton` that looks like a button."""
    look, top = theme.CLAIM_BUTTON, rect.band(0, rect.height - _PILL_DEPTH)
    canvas.fill(top.moved(0, _PILL_DEPTH), look.edge, rect.height)
    canvas.surface(top, look.surface)
    gloss = top.inset(top.height * 0.24, 3).band(0, top.height * 0.3)
    canvas.fill(gloss, theme.GLOSS, rect.height, 0.7)
    font = look.font.sized(min(look.font.size, round(top.height * 0.7)))
    canvas.text(words, top.centre, font, room=top.width - 12)


def draw_meter(canvas: Canvas, rect: Rect, count: int, goal: int) -> None:
    canvas.surface(rect, theme.METER_TRACK)
    if count:
        track = rect.inset(2)
        filled = track._replace(width=track.height + (track.width - track.height) * count / goal)
        canvas.fill(filled, theme.METER_FILL, rect.height)
        canvas.fill(filled.inset(5, 2).band(0, track.height * 0.4), theme.GLOSS, rect.height)
    canvas.text(f"{count:,} / {goal:,}", rect.centre, _METER_COUNT)


def star_bar(name: str, read: Callable[[], tuple[int, int]]) -> Picture:
    """A slim bar between a star and its figures. `read` gives the count and the goal."""

    def paint(canvas: Canvas, rect: Rect) -> None:
        (count, goal), y, height = read(), rect.centre.y, _STAR_BAR_HEIGHT
        words, font = f"{count}/{goal}", canvas.type.preferred(_STAR_BAR_COUNT)
        length = rect.width - _STAR / 2 - canvas.type.width(words, font) - 8
        track = Rect(rect.x + _STAR / 2, y - height / 2, length, height)
        canvas.surface(track, theme.METER_TRACK)
        if count:
            # The star covers the start, so even a count of one must reach past it.
            filled = _STAR / 2 + (length - _STAR / 2) * part(count, 0, goal)
            canvas.fill(track._replace(width=filled).inset(1.5), theme.METER_FILL, height)
        canvas.stamp("star/full", track.x, y, _STAR)
        canvas.text(words, Point(rect.right, y), font, align=1)

    return Picture(paint, 0, lambda: out_of(*read()), "output", name, is_still=True)
