"""The labelled button for each reward screen, with a badge when something waits there."""

from collections.abc import Sequence
from functools import partial

from game.messages import N_, _, ngettext
from game.progress.rewards.features import Feature
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point, Rect
from game.ui.core.style import Face, Font
from game.ui.look import theme
from game.ui.shell.links import Link
from game.ui.shell.registry import SCREENS
from game.ui.shell.services import Services
from game.ui.widgets.badge import draw_count
from game.ui.widgets.control import Control

# Each is a word of its screen's title, so that what is seen can be said to a voice control.
# Translators: One of five tabs. Up to 9 letters.
_LABELS = {
    "rewards": N_("Rewards"),
    "missions": N_("Missions"),
    "town": N_("Town"),
    "album": N_("Album"),
    "events": N_("Events"),
}
REWARD_SCREENS = tuple(_LABELS)
_LABEL = Font(Face.DISPLAY, 13, theme.WHITE)
_PLATE_HEIGHT = 19


class RewardTab(Control):
    def __init__(self, services: Services, screen: str) -> None:
        visit = partial(services.stage.go, Link(screen=screen))
        super().__init__(services.kit, _(SCREENS[screen].title), visit)
        self.screen, self.label = screen, _(_LABELS[screen])
        self.is_here = False
        self.is_unlocked = False
        self.waiting = 0

    @property
    def swell(self) -> float:
        return 1 + self.kit.motion(0.05 * self.hovered.value - 0.08 * self.pressed.value)

    def follow(self, features: Sequence[Feature]) -> None:
        behind = [feature for feature in features if feature.screen == self.screen]
        self.is_unlocked = any(feature.is_unlocked for feature in behind)
        self.waiting = sum(feature.waiting for feature in behind)
        locked = "" if self.is_unlocked else _("locked")
        self.note = (
            # Translators: Prizes that are ready to claim. "locked" means not yet open.
            ngettext("{count} waiting", "{count} waiting", self.waiting) if self.waiting else locked
        )

    def activate(self, part: str = "") -> None:
        if not self.is_here:
            super().activate(part)

    def flags(self) -> dict[str, bool]:
        return {"current": self.is_here}

    def draw(self, canvas: Canvas) -> None:
        key = self.appearance, self.is_here, self.is_unlocked, self.waiting
        canvas.again(self.memo, key, self._draw)

    def label_font(self, font: Font, room: float) -> Font:
        """As large as lets every tab's label fit, so that they match."""
        fonts = (self.kit.type.fitted(_(label), font, room) for label in _LABELS.values())
        return min(fonts, key=lambda fitted: fitted.size)

    def draw_icon(self, canvas: Canvas, at: Point, size: int) -> None:
        alpha = 1 if self.is_unlocked or self.is_here else 0.55
        canvas.stamp(f"feature/{self.screen}", *at, size, alpha=alpha)
        corner = Point(at.x + min(size * 0.42, self.rect.width / 2 - 10), at.y - size * 0.3)
        if not self.is_unlocked:
            canvas.stamp("node/padlock", corner.x - 4, at.y + size * 0.16, 26)
        elif self.waiting:
            draw_count(canvas, self.waiting, corner)

    def _draw(self, canvas: Canvas) -> None:
        """A medallion over a name plate, which reads on any ground."""
        rect = self.rect
        side = min(rect.width, rect.height - _PLATE_HEIGHT / 2)
        disc = Rect(rect.centre.x - side / 2, rect.y, side, side)
        font = self.label_font(_LABEL, rect.width)
        at = Point(rect.centre.x, rect.bottom - _PLATE_HEIGHT / 2)
        plate = Rect.around(at, max(side, canvas.type.width(self.label, font) + 14), _PLATE_HEIGHT)
        with canvas.group(rect.centre, self.swell):
            canvas.fill(disc.inset(-1.5).moved(0, 2), theme.CARD_SHADOW, side)
            canvas.surface(disc, theme.MEDALLION)
            self.draw_icon(canvas, disc.moved(0, -3).centre, round(side * 0.9))
            canvas.surface(plate, theme.NAME_PLATE)
            canvas.text(self.label, at, font)
        self.draw_focus(canvas, _PLATE_HEIGHT)
