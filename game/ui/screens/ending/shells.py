"""Each kind of firework, as particles that the host moves. A burst reaches about `RADIUS`."""

from cmath import phase
from cmath import rect as polar
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import cos, pi, sin, tau
from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.draw_list import PARTICLE, Op

RADIUS = 100
RISE_TIME, LONGEST_BURST = 0.7, 2.3
# Cubics in the share of a life.
_BURNING, _FADING, _GLINTING = (1, 0, 1.2, -2.2), (1, -1, 0, 0), (0, 6.75, -13.5, 6.75)
_UPRIGHT = 0, 0, 0, 0
_GOLDEN_TURN = 0.382 * tau

# Its op, its sprite, its birth, its life and its five cubics.
Spark = tuple[Op, str, float, float, tuple[float, ...]]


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
        _circle(20, 1, 0.14) + _circle(12, 0.66, 0.25), _circle(11, 0.4, 0.5), colour, heart
    )


def planet(colour: str, ring: str) -> Shell:
    orbit = [complex(p.real, 0.3 * p.imag) * polar(1, -0.4) for p in _circle(28, 1.2)]
    return Shell(_circle(16, 0.66), tuple(orbit), colour, ring, droop=0.16)


HEART = Shell(_circle(9, 0.42), _heart(34), "pink", "pink", 1.6, 0.12)
STAR = Shell(_circle(10, 0.38), _star(4), "blue", "gold", 1.6, 0.12)
WILLOW = Shell(_circle(26, 1.05, 0.45), (), "gold", "gold", 1.9, 0.75, "crackle")


def draw_burst(canvas: Canvas, shell: Shell, age: float) -> None:
    """Round the origin."""
    canvas.particles(_packed(canvas, shell), age)


def draw_rocket(canvas: Canvas, start: complex, age: float) -> None:
    """From `start` to the origin."""
    canvas.particles(_packed(canvas, start), age)


@lru_cache(maxsize=32)
def _packed(canvas: Canvas, what: Shell | complex) -> bytes:
    sparks = _burst(what) if isinstance(what, Shell) else _rocket(what)
    return b"".join(
        PARTICLE.pack(op, canvas.sprite_ids[f"ending/{sprite}"], born, life, *terms)
        for op, sprite, born, life, terms in sparks
    )


def _burst(shell: Shell) -> Iterator[Spark]:
    fall, life = RADIUS * shell.droop, shell.life
    yield Op.SPRITE, f"haze/{shell.colour}", 0, 0.6, _moving([0], (90, 330, -200, 0), _FADING)
    for number, end in enumerate(shell.comets):
        path = _flight(RADIUS * end, fall)
        # It points along its path, which bends as it falls.
        turn = 0.9 * phase((0.8 * end + 1j * shell.droop) / end)
        long = 32 + 36 * abs(end)
        size, angle = (6, 5 * long, -8.2 * long, 3.6 * long), (phase(end), 0, turn, 0)
        yield Op.SPRITE, f"streak/{shell.colour}", 0, life, _moving(path, size, _BURNING, angle)
        for share in (0.3, 0.45, 0.6, 0.75) if not shell.dots else (0.62,):
            share += 0.16 * (number * 0.382 % 1)
            yield _glitter(shell.colour, _at(path, share), share * life, 0.55)
    for end in shell.dots:
        path = _flight(RADIUS * end, fall)
        for lag, side in ((0.08, 10), (0, 19)):
            terms = _moving(path, (side, 0, 0, 0), _BURNING)
            yield Op.STAMP, f"ember/{shell.dot_colour}", lag, life, terms


def _rocket(start: complex) -> Iterator[Spark]:
    path = (
        start,
        complex(-0.6 * start.real, -1.7 * start.imag),
        -start + 0.6 * start.real + 1.7j * start.imag,
    )
    first, last = phase(path[1]), phase(path[1] + 2 * path[2])
    terms = _moving(path, (24, 120, -110, 0), (0.4, 3, -2.6, 0), (first, 0, last - first, 0))
    yield Op.SPRITE, "streak/gold", 0, RISE_TIME, terms
    for step in range(1, 12):
        place = _at(path, step / 13) + polar(2, step * _GOLDEN_TURN)
        yield _glitter("gold", place, RISE_TIME * step / 13, 0.4)


def _glitter(colour: str, place: complex, born: float, life: float) -> Spark:
    return (
        Op.STAMP,
        f"ember/{colour}",
        born,
        life,
        _moving([place, 5j, 9j], (9, 0, 0, 0), _GLINTING),
    )


def _flight(end: complex, fall: float) -> tuple[complex, ...]:
    """Flung out, slowed by the air, and pulled down."""
    return 0.08 * end, 2.9 * end, -3.2 * end + 1j * fall, 1.22 * end


def _at(path: Sequence[complex], share: float) -> complex:
    return sum(term * share**power for power, term in enumerate(path))


def _moving(
    path: Sequence[complex],
    size: Sequence[float],
    alpha: Sequence[float],
    angle: Sequence[float] = _UPRIGHT,
) -> tuple[float, ...]:
    terms = [*path, 0, 0, 0][:4]
    return *(t.real for t in terms), *(t.imag for t in terms), *size, *alpha, *angle
