"""Curves over 0..1."""

from collections.abc import Callable
from math import pi, sin

Easing = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in(t: float) -> float:
    return t * t


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Passes 1 by a tenth, then settles."""
    # Rounding leaves it just under 0 at first, and no host can draw at a negative scale.
    return max(0, 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2)


def arch(t: float) -> float:
    """Up to 1 and back to 0."""
    return sin(pi * t) if t < 1 else 0.0


def wobble(t: float, swings: int) -> float:
    """To and fro, dying away."""
    return sin(2 * pi * swings * t) * (1 - t)


def part(t: float, start: float, end: float) -> float:
    """How far `t` has come through start..end."""
    return 0.0 if t <= start else 1.0 if t >= end else (t - start) / (end - start)
