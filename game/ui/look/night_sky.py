"""The night behind a scene: nebulae, and stars that drift across them."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin
from typing import NamedTuple

from game.rules.dice import Dice
from game.ui.core.canvas import Canvas
from game.ui.core.draw_list import Op
from game.ui.core.geometry import Rect
from game.ui.look.drifting import MOMENTS, clearance, draw_second, glide

# Sprite, centre as shares of the screen, size as a share of its longer side, alpha.
_NEBULAE = (
    ("glow/blue", 0.05, 0.12, 0.85, 0.2),
    ("glow/purple", 0.98, 0.55, 0.95, 0.22),
    ("glow/coral", 0.12, 1.0, 0.8, 0.13),
)
_STAR_SPRITES = ("star/blue", "star/purple")


class _Star(NamedTuple):
    sprite: str
    x: float
    y: float
    size: int
    speed: float
    phase: float


def _scatter(count: int, seed: int, sizes: Sequence[int]) -> list[_Star]:
    dice = Dice(seed)
    return [
        _Star(
            dice.choice(_STAR_SPRITES),
            x=dice.between(0, 1),
            y=(number + dice.between(0, 1)) / count,
            size=dice.choice(sizes),
            speed=dice.between(3, 8),
            phase=dice.between(0, 6.3),
        )
        for number in range(count)
    ]


_FIXED = _scatter(70, seed=1, sizes=(4, 6, 8))
_DRIFTING = _scatter(20, seed=2, sizes=(12, 16, 22))


def draw_nebulae(canvas: Canvas, screen: Rect, strength: float = 1) -> None:
    reach = max(screen.width, screen.height)
    for sprite, x, y, size, alpha in _NEBULAE:
        canvas.sprite(
            sprite, screen.width * x, screen.height * y, reach * size, alpha=alpha * strength
        )


def draw_fixed_stars(canvas: Canvas, screen: Rect, strength: float = 1) -> None:
    for star in _FIXED:
        x, y = screen.width * star.x, screen.height * star.y
        canvas.stamp(star.sprite, x, y, star.size, alpha=strength * star.speed / 14)


def draw_stars(canvas: Canvas, screen: Rect, time: float, solid: Rect | None = None) -> None:
    """Drawn over the backdrop, so they fade out where they would be behind `solid`."""
    sprites = tuple(map(canvas.sprite_ids.__getitem__, _STAR_SPRITES))
    draw_second(canvas, _drift_through(int(time), screen, (solid,) if solid else (), sprites), time)


@lru_cache(maxsize=1)
def _drift_through(
    second: int, screen: Rect, solids: tuple[Rect, ...], sprites: tuple[int, ...]
) -> bytes:
    particles = b""
    for star in _DRIFTING:
        states = [_state_of(star, second + moment, screen, solids) for moment in MOMENTS]
        # One that has gone down has left the top, and comes in again unseen.
        if states[-1][1] < states[0][1]:
            particles += glide(Op.STAMP, sprites[_STAR_SPRITES.index(star.sprite)], states)
    return particles


def _state_of(star: _Star, time: float, screen: Rect, solids: Sequence[Rect]) -> tuple[float, ...]:
    _sprite, x, y, size, speed, phase = star
    x = x * screen.width + 10 * sin(time * 0.2 + phase)
    y = (y * screen.height - time * speed) % (screen.height + 2 * size) - size
    alpha = 0.5 + 0.25 * sin(time * speed * 0.2 + phase)
    return x, y, size, alpha * clearance(x, y, solids), 0
