"""What Sprig has to say, and the player's totals."""

from math import pi

from game.levels.chapters import LEVEL_COUNT
from game.messages import _, ngettext
from game.progress.profile import MOST_STARS
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Face, Font, Surface, fade, flat
from game.ui.look import theme
from game.ui.look.mascot.parts import BOXES, BUBBLE_FILL, BUBBLE_RIM, BUBBLE_RIM_WIDTH
from game.ui.widgets.text import Label, Paragraph
from game.ui.widgets.widget import Widget

ALL_STARS = MOST_STARS * LEVEL_COUNT
_BUBBLE = Surface(flat(BUBBLE_FILL), flat(BUBBLE_RIM), 22, BUBBLE_RIM_WIDTH)
_TRACK = Surface(fade(0x261064, 0x4A27A0), theme.GOLD_TRIM, 999, 2)
_FILLING = fade(0xE8308A, theme.BERRY)
_COUNT = Font(Face.DISPLAY, 18, theme.WHITE)
_LEFT = Font(Face.BODY, 14, 0x7A3B9C)
_PADDING, _METER, _GAP = 11, 28, 6


class Card(Widget):
    def __init__(self, kit: Kit) -> None:
        super().__init__()
        thanks = _("We made it, all the way! Thank you for hopping along with me.")
        self._line, self._left = Paragraph(kit, thanks, theme.CANDY.body), Label(kit, "", _LEFT)
        self.children = (self._line, self._left)
        self._meter, self._stars = Rect(), 0
        # The share of the stars that has been counted, and whether Sprig is at its side.
        self.counted, self.is_beside = 1.0, False

    def show(self, stars: int) -> None:
        self._stars, left = stars, ALL_STARS - stars
        self._left.text = (
            ngettext("{count} star is left to win.", "{count} stars are left to win.", left)
            if left
            else _("Every star is yours!")
        )

    def height_for(self, width: float) -> float:
        rows = sum(row.height_for(width - 3 * _PADDING) for row in self.children)
        return rows + _METER + 2 * (_GAP + _PADDING) - 4

    def place(self, rect: Rect) -> None:
        super().place(rect)
        room = rect.inset(1.5 * _PADDING, _PADDING)
        self._line.place(room.band(0, line := self._line.height_for(room.width)))
        self._meter = room.band(line + _GAP, _METER).inset(12, 0).moved(6, 0)
        self._left.place(room.band(line + _METER + 2 * _GAP, self._left.height_for(room.width)))

    def describe(self) -> tuple[Node, ...]:
        total = _("You have {won} of {most} stars.", won=self._stars, most=ALL_STARS)
        meter = Node(self.id, "text", "", self._meter, total)
        return *self._line.describe(), meter, *self._left.describe()

    def draw(self, canvas: Canvas) -> None:
        canvas.again(self.memo, (self.rect, self._stars, self.counted), self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect, meter, tail = self.rect, self._meter, BOXES["speech"]
        canvas.fill(rect.moved(0, 4), theme.CARD_SHADOW, _BUBBLE.radius)
        canvas.surface(rect, _BUBBLE)
        x, y = (rect.x, rect.centre.y) if self.is_beside else (rect.centre.x, rect.y)
        canvas.sprite(
            "mascot/speech", x, y, tail.width, tail.height, angle=0 if self.is_beside else pi / 2
        )
        super().draw(canvas)
        stars, inside = round(self._stars * self.counted), meter.inset(4)
        canvas.surface(meter, _TRACK)
        filled = inside._replace(width=max(inside.height, inside.width * stars / ALL_STARS))
        canvas.fill(filled, _FILLING, 999)
        canvas.fill(filled.inset(6, 2).band(0, 4), theme.GLOSS, 999)
        canvas.stamp("star/full", meter.x + 2, meter.centre.y - 1, 44)
        canvas.text(f"{stars} / {ALL_STARS}", meter.centre, _COUNT, room=meter.width)
