"""Ornaments for the panels of the candy modes."""

from game.ui.core.canvas import Canvas
from game.ui.core.kit import Kit
from game.ui.look.confetti import Confetti
from game.ui.widgets.widget import Widget

_CONFETTI = [f"confetti/{colour}" for colour in range(6)]


class Emblem(Widget):
    """One sprite as a row of a dialog."""

    fixed_height = 84

    def __init__(self, sprite: str) -> None:
        super().__init__()
        self._sprite = sprite

    def draw(self, canvas: Canvas) -> None:
        canvas.stamp(self._sprite, *self.rect.centre, self.rect.height)


def candy_confetti(kit: Kit) -> Confetti:
    return Confetti(kit, _CONFETTI)
