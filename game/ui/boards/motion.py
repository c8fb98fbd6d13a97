"""The keyframes that several boards share: falling, landing and popping."""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from math import inf, sqrt

from game.rules.notation import Cell
from game.ui.boards.clip import DOWN, FLASH, SCALE, SQUASH, Keyframe, P
from game.ui.core.easing import Easing, arch, ease_in, ease_out
from game.ui.core.geometry import clamp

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


def fall_time(distance: float, run_up: float = inf) -> float:
    """A piece gains speed only for the first `run_up` cells."""
    speed = sqrt(_FALL_SPEED * _FALL_SPEED + 2 * _GRAVITY * min(distance, run_up))
    return (speed - _FALL_SPEED) / _GRAVITY + max(0, distance - run_up) / speed


def while_falling(
    channel: int, change: float, near: float, far: float, run_up: float = inf
) -> Iterator[Keyframe]:
    """A change that keeps step with a fall, between two distances from where it began."""
    steady = clamp(run_up, near, far)
    start, middle, end = (fall_time(distance, run_up) for distance in (near, steady, far))
    share = (steady - near) / (far - near)
    if share > 0:
        yield Keyframe(channel, change * share, start, middle, _gathering_speed(start, middle))
    if share < 1:
        yield Keyframe(channel, change * (1 - share), middle, end)


def landing(time: float) -> Keyframe:
    return Keyframe(SQUASH, _SQUASH, time, time + SQUASH_TIME, _arch_in_steps)


@cache
def fall(distance: int) -> tuple[Keyframe, ...]:
    """From that far above its cell, with a squash as it lands."""
    drop = while_falling(DOWN, distance, 0, distance)
    return Keyframe(DOWN, -distance), *drop, landing(fall_time(distance))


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
