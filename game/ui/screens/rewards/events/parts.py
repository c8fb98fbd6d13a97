"""What the cards of the Events screen are built from."""

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import theme
from game.ui.widgets.containers import Panel
from game.ui.widgets.widget import Widget

GAP = 8
_PADDING = 11
_EMBLEM, _CHIP_HEIGHT = 62, 25


class Slab(Panel):
    is_wide = True

    def __init__(self, content: Widget) -> None:
        super().__init__(content, theme.PRIZE_CARD, _PADDING)


class Stack(Widget):
    """Its visible children one under another, centred in any height to spare."""

    def __init__(self, *rows: Widget) -> None:
        super().__init__()
        self.children = rows

    def height_for(self, width: float) -> float:
        return sum(row.height_for(width) + GAP for row in self.shown()) - GAP

    def place(self, rect: Rect) -> None:
        super().place(rect)
        top = (rect.height - self.height_for(rect.width)) / 2
        for row in self.shown():
            row.place(rect.band(top, row.height_for(rect.width)))
            top += row.rect.height + GAP


class Headline(Widget):
    """An emblem, a title, and a chip that says when it is on."""

    fixed_height = _EMBLEM

    def __init__(self, kit: Kit) -> None:
        super().__init__()
        self._type = kit.type
        self.show("", "", "")

    def show(self, emblem: str, title: str, when: str, is_live: bool = False) -> None:
        self._emblem, self._title, self._when, self._is_live = emblem, title, when, is_live

    def describe(self) -> tuple[Node, ...]:
        title, chip = self._lines()
        return (
            Node(self.id, "heading", "", title, self._title),
            Node(f"{self.id}-when", "text", "", chip, self._when),
        )

    def draw(self, canvas: Canvas) -> None:
        key = self.rect, self._emblem, self._title, self._when, self._is_live
        canvas.again(self.memo, key, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        title, chip = self._lines()
        canvas.stamp(self._emblem, self.rect.x + _EMBLEM / 2, self.rect.centre.y, _EMBLEM + 6)
        font = self._type.fitted(self._title, theme.CONTEST_TITLE, title.width)
        canvas.text(self._title, Point(title.x, title.centre.y), font, align=0)
        surface, font = theme.LIVE_CHIP if self._is_live else theme.WAITING_CHIP
        font = self._type.fitted(self._when, font, chip.width - _CHIP_HEIGHT)
        chip = chip._replace(width=self._type.width(self._when, font) + _CHIP_HEIGHT)
        canvas.surface(chip, surface)
        canvas.text(self._when, chip.centre, font)

    def _lines(self) -> tuple[Rect, Rect]:
        lead = _EMBLEM + GAP
        room = self.rect._replace(x=self.rect.x + lead, width=self.rect.width - lead)
        return room.band(0, 32), room.band(33, _CHIP_HEIGHT)


def timing(days_until: int, days_left: int, first_day: str, is_frozen: bool) -> str:
    if is_frozen:
        return "Paused"
    if days_left:
        return "Last day!" if days_left == 1 else f"{days_left} days left"
    return "Starts tomorrow" if days_until == 1 else f"Starts {first_day}, in {days_until} days"
