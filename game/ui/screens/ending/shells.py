"""The kinds of firework, by where their sparks end up."""

from cmath import rect as polar
from itertools import pairwise
from math import cos, pi, sin, tau
from typing import NamedTuple


class Shell(NamedTuple):
    # Where its comets end up, and its dots, as shares of the radius.
    comets: tuple[complex, ...]
    dots: tuple[complex, ...]
    colour: str
    dot_colour: str
    life: float = 1.45
    # How far they fall meanwhile.
    droop: float = 0.3
    sound: str = "firework"


def _circle(count: int, radius: float, ragged: float = 0) -> tuple[complex, ...]:
    return tuple(
        polar(radius * (1 - ragged * (n * 0.382 % 1)), tau * (n + 0.3) / count)
        for n in range(count)
    )


def _heart(count: int) -> tuple[complex, ...]:
    turns = [tau * (n + 0.5) / count for n in range(count)]
    # Bunched towards its sides, or the sparks would crowd at its two points.
    turns = [t + 0.2 * sin(2 * t) for t in turns]
    return tuple(
        complex(sin(t) ** 3, (5 * cos(2 * t) + 2 * cos(3 * t) + cos(4 * t) - 13 * cos(t)) / 16)
        for t in turns
    )


def _star(steps: int) -> tuple[complex, ...]:
    corners = [polar(0.46 if n % 2 else 1.08, pi * (n / 5 - 0.46)) for n in range(11)]
    return tuple(a + (b - a) * n / steps for a, b in pairwise(corners) for n in range(steps))


def peony(colour: str, heart: str) -> Shell:
    return Shell(
        _circle(22, 1, 0.14) + _circle(11, 0.66, 0.25), _circle(13, 0.42, 0.7), colour, heart
    )


def planet(colour: str, ring: str) -> Shell:
    orbit = [complex(p.real, 0.3 * p.imag) * polar(1, -0.4) for p in _circle(28, 1.2)]
    return Shell(_circle(20, 0.72, 0.15), tuple(orbit), colour, ring, droop=0.16)


HEART = Shell(_circle(9, 0.42), _heart(34), "pink", "pink", 1.6, 0.12)
STAR = Shell(_circle(10, 0.38), _star(4), "blue", "gold", 1.6, 0.12)
WILLOW = Shell(_circle(26, 1.05, 0.5), (), "gold", "gold", 1.9, 0.75, "crackle")
