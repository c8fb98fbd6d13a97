"""Slow things over a backdrop. The host moves them, along a curve for each second."""

from collections.abc import Iterable, Sequence

from game.ui.core.canvas import Canvas
from game.ui.core.draw_list import PARTICLE, Op
from game.ui.core.geometry import Rect, clamp

# The shares of a second at which `glide` needs a thing's x, y, size, alpha and angle.
MOMENTS = 0, 0.5, 1
# A thing fades out over this distance before it would pass behind something solid.
_FADE_DISTANCE = 24


def draw_second(canvas: Canvas, particles: bytes, time: float) -> None:
    # Short of 1, which a 32-bit float could otherwise round it up to.
    canvas.particles(particles, min(time % 1, 0.999))


def glide(op: Op, sprite: int, states: Sequence[Sequence[float]]) -> bytes:
    """A particle that passes through its state at each of `MOMENTS`, unless it is never seen."""
    if not any(state[3] for state in states):
        return b""
    terms: list[float] = []
    for start, middle, end in zip(*states, strict=True):
        bend = 2 * (start + end) - 4 * middle
        terms += start, end - start - bend, bend, 0
    return PARTICLE.pack(op, sprite, 0, 1, *terms)


def clearance(x: float, y: float, solids: Iterable[Rect], radius: float = 0) -> float:
    """1 well away from every solid, and 0 on touching one."""
    gaps = (max(left - x, x - left - w, top - y, y - top - h) for left, top, w, h in solids)
    return clamp((min(gaps, default=_FADE_DISTANCE + radius) - radius) / _FADE_DISTANCE, 0, 1)
