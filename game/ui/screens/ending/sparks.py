"""Draws a firework, mostly as particles that the host moves. A burst reaches about `RADIUS`."""

from cmath import phase
from cmath import rect as polar
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from math import tau
from typing import TypeVar

from game.ui.core.canvas import Canvas
from game.ui.core.draw_list import PARTICLE, Op
from game.ui.screens.ending.shells import Shell

RADIUS = 100
RISE_TIME, LONGEST_BURST = 0.7, 2.3
# Cubics in the share of a life.
_BURNING, _GLINTING = (1, 0, 1.2, -2.2), (0, 6.75, -13.5, 6.75)
_FLASHING = 1, 0, -3, 2
_UPRIGHT = 0, 0, 0, 0
# A spark is flung out and slowed by the air, and a comet's tail grows and then burns away.
_FLUNG, _STRETCH = (0.08, 2.9, -3.2, 1.22), (0.1, 5, -8.2, 3.5)
# A comet's share of its shell's life, and its width over its length.
_COMET_LIFE, _SLIM = 0.88, 0.25
_GOLDEN_TURN = 0.382 * tau

_Number = TypeVar("_Number", float, complex)

# Its op, its sprite, its birth, its life and its five cubics.
Spark = tuple[Op, str, float, float, tuple[float, ...]]


def draw_burst(canvas: Canvas, shell: Shell, age: float) -> None:
    """Round the origin."""
    canvas.particles(_packed(canvas, shell), age)
    if (t := age / (_COMET_LIFE * shell.life)) < 1:
        sprite, share = f"ending/streak/{shell.colour}", age / shell.life
        reach, fall = RADIUS * _at(_FLUNG, share), RADIUS * shell.droop * share**2
        stretch, alpha = _at(_STRETCH, t), _at(_BURNING, t)
        for x, y, length, angle, turn in _comets(shell):
            size = length * stretch
            place = x * reach, y * reach + fall
            canvas.sprite(sprite, *place, size, size * _SLIM, alpha, angle + turn * share**2)


def draw_rocket(canvas: Canvas, start: complex, age: float) -> None:
    """From `start` to the origin."""
    canvas.particles(_packed(canvas, start), age)
    if (t := age / RISE_TIME) < 1:
        path, size = _climb(start), 24 + 120 * t - 110 * t * t
        place, angle = _at(path, t), phase(path[1] + 2 * t * path[2])
        alpha = min(1, 4 * t)
        canvas.sprite(
            "ending/streak/gold", place.real, place.imag, size, size * _SLIM, alpha, angle
        )


@cache
def _comets(shell: Shell) -> list[tuple[float, ...]]:
    """They are not particles, which are square, and would cost four times the pixels.

    Each has its way, its length, its angle, and how far that bends as it falls.
    """
    return [
        (end.real, end.imag, 30 + 33 * abs(end), phase(end), phase(1 + 1.2j * shell.droop / end))
        for end in shell.comets
    ]


@lru_cache(maxsize=32)
def _packed(canvas: Canvas, what: Shell | complex) -> bytes:
    sparks = _sparks(what) if isinstance(what, Shell) else _wake(what)
    return b"".join(
        PARTICLE.pack(op, canvas.sprite_ids[f"ending/{sprite}"], born, life, *terms)
        for op, sprite, born, life, terms in sparks
    )


def _sparks(shell: Shell) -> Iterator[Spark]:
    life = shell.life
    yield Op.STAMP, f"haze/{shell.colour}", 0, 0.4, _moving([0], (130, 0, 0, 0), _FLASHING)
    for number, end in enumerate(shell.comets):
        for share in (0.6,) if shell.dots else (0.3, 0.5, 0.7):
            moment = share + 0.18 * (number * 0.382 % 1)
            yield _glitter(shell.colour, _at(_flight(end, shell), moment), moment * life, 0.55)
    for end in shell.dots:
        for lag, side in ((0.08, 10), (0, 17)):
            terms = _moving(_flight(end, shell), (side, 0, 0, 0), _BURNING)
            yield Op.STAMP, f"ember/{shell.dot_colour}", lag, life, terms


def _wake(start: complex) -> Iterator[Spark]:
    for step in range(1, 12):
        place = _at(_climb(start), step / 13) + polar(2, step * _GOLDEN_TURN)
        yield _glitter("gold", place, RISE_TIME * step / 13, 0.4)


def _glitter(colour: str, place: complex, born: float, life: float) -> Spark:
    terms = _moving([place, 5j, 9j], (9, 0, 0, 0), _GLINTING)
    return Op.STAMP, f"ember/{colour}", born, life, terms


def _climb(start: complex) -> list[complex]:
    speed = complex(-0.6 * start.real, -1.7 * start.imag)
    return [start, speed, -start - speed]


def _flight(end: complex, shell: Shell) -> list[complex]:
    falling = 0, 0, 1j * shell.droop, 0
    return [RADIUS * (out * end + down) for out, down in zip(_FLUNG, falling, strict=True)]


def _at(terms: Sequence[_Number], share: float) -> _Number:
    value = terms[-1]
    for term in reversed(terms[:-1]):
        value = value * share + term
    return value


def _moving(
    path: Sequence[complex], size: Sequence[float], alpha: Sequence[float]
) -> tuple[float, ...]:
    terms = [*path, 0, 0, 0][:4]
    return *(t.real for t in terms), *(t.imag for t in terms), *size, *alpha, *_UPRIGHT
