"""The few small things that move in a world."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, pi, sin, tau
from typing import NamedTuple

from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.draw_list import Op
from game.ui.core.geometry import Point, Rect
from game.ui.look.drifting import MOMENTS, clearance, draw_second, glide
from game.ui.look.worlds.world import Motion, View, World

# How much of a sprite's width is solid enough to matter, from its middle.
_BODY = 0.3


class _Placed(NamedTuple):
    sprite: str
    motion: Motion
    centre: Point
    size: int
    unit: float

    def state(self, share: float, solids: tuple[Rect, ...]) -> tuple[float, ...]:
        """At a share of its round."""
        _name, _period, fading, travel, sway, turn, swing = self.motion
        x = self.centre.x + self.unit * (travel[0] * share + sway[0] * cos(tau * share))
        y = self.centre.y + self.unit * (travel[1] * share + sway[1] * sin(2 * tau * share))
        alpha = (1 - fading * cos(pi * share) ** 2) * clearance(x, y, solids, _BODY * self.size)
        return x, y, self.size, alpha, tau * turn * share + swing * sin(tau * share)


def draw_motes(
    canvas: Canvas, screen: Rect, world: World, solids: tuple[Rect, ...], clock: Clock
) -> None:
    """Drawn over the still, so they fade out where they would be behind one of `solids`."""
    if canvas.has(world.sprite("far")) and (placed := _placed(world, screen)):
        time, sprites = clock.drift(), tuple(canvas.sprite_ids[mote.sprite] for mote in placed)
        draw_second(canvas, _through(int(time), placed, solids, sprites), time)


@lru_cache(maxsize=1)
def _through(
    second: int, placed: tuple[_Placed, ...], solids: tuple[Rect, ...], sprites: tuple[int, ...]
) -> bytes:
    particles = b""
    for number, (mote, sprite) in enumerate(zip(placed, sprites, strict=True)):
        period = mote.motion.period
        # Each starts elsewhere in its round, but on a whole second, so that no second has a jump.
        start = (second + number * 7 + period // 2) % period
        states = [mote.state((start + moment) / period, solids) for moment in MOMENTS]
        particles += glide(
            Op.SPRITE if mote.motion.turn or mote.motion.swing else Op.STAMP, sprite, states
        )
    return particles


@lru_cache(maxsize=1)
def _placed(world: World, screen: Rect) -> tuple[_Placed, ...]:
    view = View.of(screen)
    return tuple(
        _Placed(world.sprite(motion.name), motion, centre, round(size), view.unit)
        for motion, centre, size in _places(world, view)
    )


def _places(world: World, view: View) -> Iterator[tuple[Motion, Point, float]]:
    """Each with its centre and its size."""
    for mote in world.motes:
        for spot in view.spots(mote):
            yield mote.motion, view.point(spot.x, spot.y), view.unit * spot.width
    for prop in (*world.middle, *world.near):
        for spot in view.spots(prop):
            (x, foot), width = view.point(spot.x, spot.y), view.unit * spot.width
            for motion, part in prop.motes:
                height = abs(width) / prop.aspect
                centre = Point(x + width * (part.x - 0.5), foot + height * (part.y - 1))
                yield motion, centre, abs(width) * part.width
