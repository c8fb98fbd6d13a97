"""The seconds left, on a card that throbs when they are few."""

from math import ceil

from game.ui import theme
from game.ui.announcer import counted
from game.ui.draw import Canvas
from game.ui.easing import arch
from game.ui.kit import Kit
from game.ui.widgets.figure import Figure

URGENT_SECONDS = 10


class Dial(Figure):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, "Time", theme.CANDY)

    def show(self, milliseconds: int) -> None:
        seconds = ceil(milliseconds / 1000)
        is_urgent = seconds <= URGENT_SECONDS
        self.font = self.look.record if is_urgent else self.look.figure
        if seconds > self.value:
            self.count_to(seconds)
        elif seconds < self.value:
            if 0 < seconds <= URGENT_SECONDS < self.value:
                self.kit.announcer.say(f"{counted(seconds, 'second')} left")
            self.set(seconds)
            if is_urgent and seconds:
                self.bump.start()
                self.kit.play("tick")

    def draw(self, canvas: Canvas) -> None:
        if self.value <= URGENT_SECONDS:
            throb = 0.55 + self.kit.motion(0.45 * arch(self.bump.progress))
            canvas.stroke(self.rect, theme.ALARM, self.look.panel.radius, 4, throb)
        super().draw(canvas)
