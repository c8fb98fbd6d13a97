"""The mascot, waving beside the large button. It is a pack of its own, which home never awaits."""

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Tween
from game.ui.core.easing import overshoot
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.rig import Mascot

_WAVE_EVERY = 7.0
# Its width over its height.
_BUILD = 0.68
_LEAST_HEIGHT = 66


class Greeter:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._mascot = Mascot(kit.clock, Mood.WAVE)
        self._entrance = Tween(kit.clock, theme.BOUNCE_TIME)
        self._next_wave = 0.0

    def draw(self, canvas: Canvas, room: Rect) -> None:
        """At the right of its room, if that is enough."""
        height = min(room.height, room.width / _BUILD)
        if height < _LEAST_HEIGHT or not self._mascot.has_arrived(canvas):
            return
        clock = self._kit.clock
        if clock.now >= self._next_wave and not clock.reduced_motion:
            self._mascot.act(Mood.WAVE, then=Mood.IDLE)
            self._next_wave = clock.now + _WAVE_EVERY
        self._entrance.to(1)
        foot = Point(room.right - height * _BUILD / 2, room.bottom)
        with canvas.group(foot, scale=1 - self._kit.motion(1 - overshoot(self._entrance.value))):
            self._mascot.draw(canvas, foot, height)
