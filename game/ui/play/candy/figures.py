"""The HUD's numbers: the limit on its medallion, and others on its tray."""

from itertools import cycle
from math import cos, sin, tau

from game.messages import format_number
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.core.style import Face, Font, blend, fade, flat
from game.ui.look import theme
from game.ui.look.palette import CANDIES
from game.ui.widgets.figure import Card, Figure

_LIMIT = Font(Face.DISPLAY, 42, theme.WHITE, outline=0x0A1E86)
_LOW_LIMIT = Font(Face.DISPLAY, 48, 0xC4052E)
_LIMIT_NAME = Font(Face.DISPLAY, 12, theme.WHITE, outline=0x0A1E86)
_LOW_LIMIT_NAME = Font(Face.DISPLAY, 12, 0x8A0424)
# The medallion's width that those fonts are meant for.
_FULL_WIDTH = 96
_ALARM_SIZE, _HEARTBEAT_TIME = 1.08, 0.9
_RING, _RING_STEPS = flat(0x9CFF6A), 40
_DIVIDER = flat(0xE3C49A)


class Medallion(Figure):
    """Moves or time. When little is left it turns into a spiked alarm, which beats."""

    def __init__(self, kit: Kit, name: str, full: float | None = None) -> None:
        """Given the value that is `full`, a ring round the number drains with it."""
        super().__init__(kit, name, theme.CANDY)
        self.is_urgent, self._full = False, full

    def draw_panel(self, canvas: Canvas) -> None:
        canvas.sprite("hud/medallion", *self.rect.centre, self.rect.width)
        self._draw_name(canvas, _LIMIT_NAME)

    def draw(self, canvas: Canvas) -> None:
        if not (self.is_urgent and canvas.has("hud/alarm")):
            super().draw(canvas)
            return
        beat = max(0, sin(tau * self.kit.clock.drift() / _HEARTBEAT_TIME)) ** 3
        with canvas.group(self.rect.centre, 1 + 0.05 * beat):
            canvas.stamp("hud/alarm", *self.rect.centre, round(self.rect.width * _ALARM_SIZE))
            self._draw_name(canvas, _LOW_LIMIT_NAME)
            self._draw_digits(canvas, _LOW_LIMIT)

    def draw_number(self, canvas: Canvas) -> None:
        if self._full and (share := min(1, round(self.shown_value) / self._full)):
            (x, y), radius = self.line(0.485), self.rect.width * 0.345
            angles = (tau * share * step / _RING_STEPS for step in range(_RING_STEPS + 1))
            ring = [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]
            canvas.path(ring, _RING, radius * 0.13)
        self._draw_digits(canvas, _LIMIT)

    def _draw_digits(self, canvas: Canvas, font: Font) -> None:
        at, room = self.line(0.56), self.rect.width * 0.54
        font = self.kit.type.fitted(format_number(self.value), self._scaled(font), room)
        # It is as large as the medallion allows, with big text or without.
        font = font.sized(min(font.size, self._scaled(_LOW_LIMIT).size))
        with canvas.group(at, 1 + self.kit.motion(0.2 * arch(self.bump.progress))):
            canvas.text(format_number(round(self.shown_value)), at, font)

    def _draw_name(self, canvas: Canvas, font: Font) -> None:
        # Inside the ring, if there is one.
        room = self.rect.width * (0.45 if self._full else 0.54)
        canvas.text(self.name.upper(), self.line(0.31), self._scaled(font), room=room)

    def _scaled(self, font: Font) -> Font:
        return font.sized(round(font.size * self.rect.width / _FULL_WIDTH))


class TrayFigure(Figure):
    """It has no panel of its own."""

    label_share = 0.24

    def __init__(self, kit: Kit, name: str) -> None:
        super().__init__(kit, name, theme.CANDY)
        self.divider: Rect | None = None

    def draw_panel(self, canvas: Canvas) -> None:
        font = self.look.label.sized(max(10, round(self._height * 0.27)))
        canvas.text(self.name.upper(), self.line(self.label_share), font, room=self.rect.width - 12)
        if self.divider:
            canvas.fill(self.divider, _DIVIDER, 1)

    def fitted(self, font: Font) -> Font:
        font = font.sized(round(self._height * 0.6))
        return self.kit.type.fitted(format_number(self.value), font, self.rect.width - 16)

    def line(self, share: float) -> Point:
        return Point(self.rect.centre.x, self.rect.centre.y + self._height * (share - 0.48))

    @property
    def _height(self) -> float:
        return min(self.rect.height, self.rect.width * 0.5)


class Beads(Card):
    """They fill the HUD's channel in a game that has nothing to aim for."""

    def draw_panel(self, canvas: Canvas) -> None:
        room = self.rect.inset(self.rect.height * 0.16)
        count = 20 if room.width > 15 * room.height else 10
        for slot, colour in zip(room.columns(count, 0), cycle(CANDIES.values()), strict=False):
            bead = Rect.around(slot.centre, room.height, room.height)
            canvas.fill(bead, fade(blend(colour, theme.WHITE, 0.4), colour), bead.height)
            glint = bead.inset(bead.height * 0.36).moved(-bead.height * 0.16, -bead.height * 0.2)
            canvas.fill(glint, flat(theme.WHITE, 0.9), bead.height)


def share_tray(tray: Rect, first: TrayFigure, second: Card) -> None:
    """Side by side, or one above the other in a tray that is deep."""
    if tray.width > 3 * tray.height:
        first.place(tray._replace(width=tray.width * 0.4))
        second.place(tray._replace(x=first.rect.right, width=tray.width * 0.6))
        first.divider = Rect(second.rect.x, tray.y + 7, 1.5, tray.height - 14)
    else:
        for card, row in zip((first, second), tray.rows(2, 0), strict=True):
            card.place(row)
        first.divider = Rect(tray.x + 12, tray.centre.y - 1, tray.width - 24, 1.5)
