"""The seconds left, over a bar that drains, on a card that throbs when they are few."""

from math import ceil

from game.messages import _, ngettext
from game.rules.time_attack import LEVEL_TIME
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.widgets.figure import Figure

URGENT_SECONDS = 10
_BAR_HEIGHT = 8
# How far its words move up to make room for the bar, as a share of their depth in the card.
_LIFT = 0.12


class TimeLeft(Figure):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, _("Time"), theme.CANDY)

    def show(self, milliseconds: int) -> None:
        seconds = ceil(milliseconds / 1000)
        is_urgent = seconds <= URGENT_SECONDS
        self.font = self.look.record if is_urgent else self.look.figure
        if seconds > self.value:
            self.count_to(seconds)
        elif seconds < self.value:
            if 0 < seconds <= URGENT_SECONDS < self.value:
                self.kit.announcer.say(
                    ngettext("{count} second left", "{count} seconds left", seconds)
                )
            self.set(seconds)
            if is_urgent and seconds:
                self.bump.start()
                self.kit.play("tick")

    def line(self, share: float) -> Point:
        return super().line(share - _LIFT * share)

    @property
    def _bar(self) -> Rect:
        return Rect.around(super().line(0.82), self.rect.width - 28, _BAR_HEIGHT)

    def draw_panel(self, canvas: Canvas) -> None:
        super().draw_panel(canvas)
        canvas.surface(self._bar, theme.METER_TRACK)

    def draw_number(self, canvas: Canvas) -> None:
        super().draw_number(canvas)
        if share := min(1, round(self.shown_value) * 1000 / LEVEL_TIME):
            bar = self._bar
            paint = theme.ALARM if self.value <= URGENT_SECONDS else theme.TIME_LEFT
            canvas.fill(bar._replace(width=bar.width * share), paint, _BAR_HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.value <= URGENT_SECONDS:
            throb = 0.55 + self.kit.motion(0.45 * arch(self.bump.progress))
            canvas.stroke(self.rect, theme.ALARM, self.look.panel.radius, 4, throb)
