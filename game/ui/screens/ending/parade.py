"""Sprig on the bridge, and the friends who fall in behind."""

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.easing import arch, ease_in_out, part
from game.ui.core.geometry import Point, Rect, lerp
from game.ui.core.style import Paint
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.rig import Mascot
from game.ui.screens.ending.friends import draw_friend

# Seconds into a world at which its friend has come up, leaps over Sprig, and lands.
_MET, _LEAPS, JOINS = 0.6, 1.1, 1.65
_BEAT = 0.44
# As shares of Sprig's height.
_FRIEND, _SPAN, _SPEED, _MEETING = 0.56, 0.8, 0.85, 0.8
_FIRST_GAP, _PITCH = 0.54, 0.5
# How far below the middle of the bridge's sprite its deck is walked on, as a share of its size.
_DECK = 0.17
_SHADOW = Paint(0x1A0533, 0.5, 0x1A0533, 0)


class Parade:
    def __init__(self, clock: Clock) -> None:
        self._clock, self._sprig = clock, Mascot(clock, Mood.HOP)
        self._screen, self._foot, self._height = Rect(), Point(0, 0), 0.0

    def place(self, screen: Rect, deck: float, height: float) -> None:
        """`height` is Sprig's."""
        x = min(screen.centre.x + 1.1 * height, screen.right - 0.76 * height)
        self._screen, self._foot, self._height = screen, Point(x, deck), height

    def draw(self, canvas: Canvas, world: int, age: float) -> None:
        """`age` is the time that it has spent in this world."""
        (x, y), height, now = self._foot, self._height, self._clock.now
        self._draw_bridge(canvas, now * _SPEED * height)
        leap, first = part(age, _LEAPS, JOINS), x - _FIRST_GAP * height
        # They close up when there are too many for the screen.
        line = max(1, world - 1 + ease_in_out(leap))
        pitch = min(_PITCH * height, (first - 0.24 * height) / line)
        for number in range(world):
            at = Point(first - pitch * (world - 1 - number + ease_in_out(leap)), y)
            draw_friend(canvas, number, at, _FRIEND * height, now / _BEAT + 0.3 * number)
        meeting = min(x + _MEETING * height, self._screen.right - _FRIEND * height / 2)
        waiting = lerp(self._screen.right + height / 2, meeting, ease_in_out(part(age, 0, _MET)))
        at = Point(lerp(waiting, first, leap), y)
        size, lift = _FRIEND * height * (1 if leap > 0.5 else -1), 1.15 * height * arch(leap)
        draw_friend(canvas, world, at, size, now / _BEAT + 0.3 * world, lift)
        self._sprig.look_at(Point(at.x, y - lift - height / 3) if leap < 1 else None)
        self._sprig.draw(canvas, self._foot, height)

    def _draw_bridge(self, canvas: Canvas, travelled: float) -> None:
        span = round(_SPAN * self._height)
        left, y = span / 2 - travelled % span, self._foot.y - _DECK * span
        canvas.fill(self._screen.band(y + 0.42 * span, 0.3 * span), _SHADOW)
        for number in range(int(self._screen.width // span) + 2):
            # They overlap a little, since a sprite's edges are soft.
            canvas.stamp("ending/bridge", left + number * span, y, span + 2, span)
