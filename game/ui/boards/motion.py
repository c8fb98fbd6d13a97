"""The keyframes that several boards share: falling, landing and popping."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from math import sqrt

from game.rules.notation import Cell
from game.ui.boards.clip import DOWN, FLASH, SCALE, SQUASH, Keyframe, P
from game.ui.core.easing import Easing, arch, ease_in, ease_out

SQUASH_TIME = 0.13
POP_TIME = 0.25
# How long a popping piece swells before it bursts.
BURST_TIME = POP_TIME * 0.42
# From the start of a pop until the pieces above it begin to fall.
FALL_DELAY = POP_TIME / 2
# In cells a second, and cells a second squared.
_FALL_SPEED, _GRAVITY = 2.0, 62.0
_SQUASH, _POP_SWELL = 0.16, 1.25
# So few sizes that a host can keep each one ready.
_SQUASH_STEPS = 4
SQUASHES = tuple(_SQUASH * step / _SQUASH_STEPS for step in range(1, _SQUASH_STEPS + 1))


def all_but(pieces: Mapping[Cell, P], moving: Collection[Cell]) -> dict[Cell, P]:
    return {cell: piece for cell, piece in pieces.items() if cell not in moving}


def curve(channel: int, end: float, value_at: Callable[[float], float]) -> Keyframe:
    """A motion that no easing describes, as a function of the time."""
    return Keyframe(channel, 1, 0, end, lambda share: value_at(share * end))


def fall_time(distance: float) -> float:
    return (sqrt(_FALL_SPEED * _FALL_SPEED + 2 * _GRAVITY * distance) - _FALL_SPEED) / _GRAVITY


def while_falling(channel: int, change: float, near: float, far: float) -> Keyframe:
    """A change that keeps step with a fall, between two distances from where it began."""
    start, end = fall_time(near), fall_time(far)
    return Keyframe(channel, change, start, end, _gathering_speed(start, end))


@cache
def fall(distance: int) -> tuple[Keyframe, ...]:
    """From that far above its cell, with a squash as it lands."""
    landing = fall_time(distance)
    squash = Keyframe(SQUASH, _SQUASH, landing, landing + SQUASH_TIME, _arch_in_steps)
    return Keyframe(DOWN, -distance), while_falling(DOWN, distance, 0, distance), squash


def pop(start: float) -> tuple[Keyframe, ...]:
    burst = start + BURST_TIME
    return (
        Keyframe(SCALE, _POP_SWELL - 1, start, burst, ease_out),
        Keyframe(SCALE, -_POP_SWELL, burst, start + POP_TIME, ease_in),
        Keyframe(FLASH, 0.75, start, burst, ease_in),
    )


def _gathering_speed(start: float, end: float) -> Easing:
    speed, gain = _FALL_SPEED + _GRAVITY * start, _GRAVITY * (end - start) / 2
    return lambda t: t * (speed + gain * t) / (speed + gain)


def _arch_in_steps(t: float) -> float:
    return round(arch(t) * _SQUASH_STEPS) / _SQUASH_STEPS
