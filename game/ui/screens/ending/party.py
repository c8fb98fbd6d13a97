"""Sprig is crowned, and everyone dances."""

from math import cos, sin

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.easing import arch, ease_in_out, part
from game.ui.core.geometry import Point, lerp
from game.ui.look.mascot.acts import Mood
from game.ui.look.mascot.rig import Mascot
from game.ui.screens.ending.friends import draw_friend
from game.ui.screens.ending.layout import Places

# Seconds into the finale at which the crown appears, and lands on the fanfare's last chord.
_CROWN_SHOWS, CROWNED = 0.3, 1.5
# Sprig's own, when it dances.
_BEAT = 0.42
# From the back: which friend, how far out as a share of the reach, how far back, and its size.
_DANCERS = (
    (4, -0.62, 0.42, 0.46),
    (1, 0.6, 0.42, 0.46),
    (3, -0.78, 0.04, 0.52),
    (2, 0.77, 0.04, 0.54),
    (0, -0.42, 0, 0.52),
    (5, 0.43, 0, 0.5),
)
# As shares of Sprig's height: the crown's size, and how far it is from the middle of the head.
_CROWN_SIZE, _CROWN_UP = (0.44, 0.37), 0.3


class Party:
    def __init__(self, clock: Clock) -> None:
        self._sprig = Mascot(clock, Mood.CHEER if clock.reduced_motion else Mood.HOPE)

    def cheer(self) -> None:
        self._sprig.act(Mood.CHEER, then=Mood.DANCE)

    def draw(self, canvas: Canvas, places: Places, time: float, is_moving: bool) -> None:
        (x, y), height = places.foot, places.height
        for number, out, back, size in _DANCERS:
            beats = (time / _BEAT if is_moving else 0.12) + number % 2
            foot = Point(x + out * places.reach, y - back * height)
            draw_friend(canvas, number, foot, size * height * (1 if out < 0 else -1), beats)
        if glory := arch(part(time, _CROWN_SHOWS, CROWNED + 0.7)):
            at, size = _crown_place(places, Point(x, y - 0.8 * height), time), 2 * height * glory
            canvas.sprite("rays", *at, size, angle=time)
        self._sprig.draw(canvas, places.foot, height)
        if self._sprig.head:
            _draw_crown(canvas, places, *self._sprig.head, time)


def _draw_crown(canvas: Canvas, places: Places, head: Point, tilt: float, time: float) -> None:
    fall, up = part(time, _CROWN_SHOWS, CROWNED), _CROWN_UP * places.height
    at = _crown_place(places, Point(head.x + up * sin(tilt), head.y - up * cos(tilt)), time)
    size = places.height * min(1, 6 * fall) * lerp(2, 1, ease_in_out(fall))
    angle = lerp(0.3 * sin(7 * fall), tilt, fall)
    canvas.sprite("ending/crown", *at, size * _CROWN_SIZE[0], size * _CROWN_SIZE[1], angle=angle)


def _crown_place(places: Places, end: Point, time: float) -> Point:
    """On its way down from the top of the palace."""
    down, top = ease_in_out(part(time, _CROWN_SHOWS, CROWNED)), places.palace.y
    return Point(lerp(places.foot.x, end.x, down), lerp(top + places.height / 2, end.y, down))
