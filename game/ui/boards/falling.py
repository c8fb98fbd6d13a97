"""How a piece falls and lands. Distances are in cells."""

from math import sqrt

from game.ui.core.easing import arch, part
from game.ui.look import theme

_SQUASH = 0.16
# So few sizes that a host can keep each one ready.
_SQUASH_STEPS = 4
SQUASHES = tuple(_SQUASH * step / _SQUASH_STEPS for step in range(1, _SQUASH_STEPS + 1))


def fall_time(distance: float) -> float:
    speed = theme.FALL_SPEED
    return (sqrt(speed * speed + 2 * theme.GRAVITY * distance) - speed) / theme.GRAVITY


def falling(distance: float, seconds: float) -> tuple[float, float]:
    """How far a piece still is above its landing place, and how squashed, after some time."""
    fallen = theme.FALL_SPEED * seconds + theme.GRAVITY * seconds * seconds / 2
    if fallen < distance:
        return distance - fallen, 0.0
    landed = part(seconds - fall_time(distance), 0, theme.SQUASH_TIME)
    return 0.0, _SQUASH * round(arch(landed) * _SQUASH_STEPS) / _SQUASH_STEPS
