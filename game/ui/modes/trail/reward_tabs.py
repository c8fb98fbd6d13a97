"""The button for each reward screen, with a badge when something waits there."""

from collections.abc import Sequence
from functools import partial

from game.messages import _
from game.progress.rewards.features import Feature
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.look import theme
from game.ui.shell.links import Link
from game.ui.shell.registry import SCREENS
from game.ui.shell.services import Services
from game.ui.widgets.badge import draw_count
from game.ui.widgets.control import Control

REWARD_SCREENS = ("rewards", "missions", "town", "album", "events")


class RewardTab(Control):
    def __init__(self, services: Services, screen: str) -> None:
        visit = partial(services.stage.go, Link(screen=screen))
        super().__init__(services.kit, _(SCREENS[screen].title), visit)
        self.screen = screen
        self.is_here = False
        self.is_unlocked = False
        self.waiting = 0

    def follow(self, features: Sequence[Feature]) -> None:
        behind = [feature for feature in features if feature.screen == self.screen]
        self.is_unlocked = any(feature.is_unlocked for feature in behind)
        self.waiting = sum(feature.waiting for feature in behind)
        locked = "" if self.is_unlocked else _("locked")
        self.note = _("{count} waiting", count=self.waiting) if self.waiting else locked

    def activate(self, part: str = "") -> None:
        if not self.is_here:
            super().activate(part)

    def flags(self) -> dict[str, bool]:
        return {"current": self.is_here}

    def draw(self, canvas: Canvas) -> None:
        key = self.appearance, self.is_here, self.is_unlocked, self.waiting
        canvas.again(self.memo, key, self._draw)

    def _draw(self, canvas: Canvas) -> None:
        rect, swell = self.rect, 0.05 * self.hovered.value - 0.08 * self.pressed.value
        with canvas.group(rect.centre, 1 + self.kit.motion(swell)):
            canvas.surface(rect, theme.BOOSTER_IN_HAND if self.is_here else theme.BOOSTER_DISC)
            size, alpha = round(rect.width * 0.84), 1 if self.is_unlocked else 0.3
            canvas.stamp(f"feature/{self.screen}", *rect.centre, size, alpha=alpha)
            if self.waiting:
                draw_count(canvas, self.waiting, Point(rect.right - 8, rect.y + 8))
        self.draw_focus(canvas, rect.width / 2)
