"""The friend that each world sends. Each is one sprite, which bounces, leans and squashes."""

from math import cos, pi, sin

from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point

# How far below a sprite's middle its feet are, as a share of its size.
_FEET = 0.45


def draw_friend(
    canvas: Canvas, number: int, foot: Point, size: float, beats: float, lift: float = 0
) -> None:
    """It lands on each whole beat. A negative size mirrors it, and `lift` carries it higher."""
    bounce, side = abs(sin(pi * beats)), abs(size)
    squash, lean = 0.13 * (1 - bounce) ** 3 - 0.04 * bounce, 0.16 * sin(pi * beats)
    height, rise = side * (1 - squash), lift + 0.16 * side * bounce
    if canvas.has("mascot/shadow"):
        canvas.stamp("mascot/shadow", *foot, 0.72 * side, 0.18 * side, 1 / (1 + 2 * rise / side))
    x, y = foot.x + _FEET * height * sin(lean), foot.y - rise - _FEET * height * cos(lean)
    canvas.sprite(f"ending/friend/{number}", x, y, size * (1 + squash), height, angle=lean)
