"""One shower of confetti down the whole screen."""

from collections.abc import Sequence
from math import sin

from game.rules.dice import Dice
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit

_CONFETTI_TIME = 4.0
_PIECES = 56
# The share of the shower that one piece takes to fall.
_FALL = 0.55


class Confetti:
    def __init__(self, kit: Kit, sprites: Sequence[str]) -> None:
        between = Dice(11).between
        self._pieces = [
            (sprites[n % len(sprites)], between(0, 1), between(0, 1 - _FALL), between(5, 11))
            for n in range(_PIECES)
        ]
        self._shower = Animation(kit.clock, _CONFETTI_TIME)
        if not kit.clock.reduced_motion:
            self._shower.start()

    def draw(self, canvas: Canvas, screen: Rect) -> None:
        shower = self._shower.progress
        for sprite, across, start, flutter in self._pieces if shower < 1 else ():
            if 0 < (t := (shower - start) / _FALL) < 1 and canvas.has(sprite):
                x = screen.width * across + 22 * sin(t * flutter)
                y = (screen.height + 40) * t * (0.6 + 0.4 * t) - 20
                height = 18 * (0.35 + 0.65 * abs(sin(t * flutter * 2)))
                canvas.sprite(sprite, x, y, 18, height, angle=t * flutter)
