"""The pointing hand that suggests a first move."""

from math import pi

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.easing import arch, ease_in_out, part
from game.ui.core.geometry import Point, lerp

_GESTURE_TIME = 1.5
# Where the fingertip is in the sprite, from its centre, as shares of its size.
_TIP_X, _TIP_Y = -0.2, -0.4


def gesture_progress(clock: Clock, since: float = 0) -> float | None:
    """The `t` for `draw_hand`, which repeats. None under reduced motion."""
    return None if clock.reduced_motion else (clock.drift() - since) / _GESTURE_TIME % 1


def draw_hand(
    canvas: Canvas, start: Point, end: Point, size: float, t: float | None, from_above: bool = False
) -> None:
    """One gesture from `start` to `end` as `t` goes from 0 to 1; None holds it still."""
    slide, alpha, lift = 0.5, 1.0, 0.0
    if t is not None:
        slide = ease_in_out(part(t, 0.3, 0.65))
        alpha = part(t, 0, 0.12) - part(t, 0.85, 1)
        lift = 1 - part(t, 0.05, 0.25) + part(t, 0.72, 0.95)
    x, y = lerp(start.x, end.x, slide), lerp(start.y, end.y, slide)
    if t is not None:
        canvas.stamp("glow/white", x, y, size * 0.6, alpha=0.7 * arch(part(t, 0.15, 0.8)))
    size *= 1 + 0.15 * lift
    reach = size if from_above else -size
    at = x + _TIP_X * reach, y + _TIP_Y * reach
    canvas.sprite("hand", *at, size, alpha=alpha, angle=pi * from_above)
