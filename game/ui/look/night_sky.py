"""The night behind a scene: nebulae, and stars that drift across them."""

from collections.abc import Sequence
from functools import lru_cache
from math import sin
from typing import NamedTuple

from game.rules.dice import Dice
from game.ui.core.canvas import Canvas
from game.ui.core.draw_list import PARTICLE, Op
from game.ui.core.geometry import Rect, clamp

# Sprite, centre as shares of the screen, size as a share of its longer side, alpha.
_NEBULAE = (
    ("glow/blue", 0.05, 0.12, 0.85, 0.2),
    ("glow/purple", 0.98, 0.55, 0.95, 0.22),
    ("glow/coral", 0.12, 1.0, 0.8, 0.13),
)
# A star fades out over this distance before it would pass behind something solid.
_FADE_DISTANCE = 24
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
    # Short of 1, which a 32-bit float could otherwise round it up to.
    share = min(time % 1, 0.999)
    canvas.particles(_drift_through(int(time), screen, solid, sprites), share)


@lru_cache(maxsize=1)
def _drift_through(
    second: int, screen: Rect, solid: Rect | None, sprites: tuple[int, ...]
) -> bytes:
    """They are slow enough to go straight for a second at a time."""
    particles = b""
    for star in _DRIFTING:
        x, y, alpha = _state_of(star, second, screen, solid)
        next_x, next_y, next_alpha = _state_of(star, second + 1, screen, solid)
        # One that has gone down has left the top, and comes in again unseen.
        if next_y < y and (alpha or next_alpha):
            place = x, next_x - x, 0, 0, y, next_y - y, 0, 0
            look = star.size, 0, 0, 0, alpha, next_alpha - alpha, 0, 0, 0, 0, 0, 0
            sprite = sprites[_STAR_SPRITES.index(star.sprite)]
            particles += PARTICLE.pack(Op.STAMP, sprite, 0, 1, *place, *look)
    return particles


def _state_of(star: _Star, time: float, screen: Rect, solid: Rect | None) -> tuple[float, ...]:
    """Its x, y and alpha."""
    _sprite, x, y, size, speed, phase = star
    x = x * screen.width + 10 * sin(time * 0.2 + phase)
    y = (y * screen.height - time * speed) % (screen.height + 2 * size) - size
    alpha = 0.5 + 0.25 * sin(time * speed * 0.2 + phase)
    if solid:
        outside = max(solid.x - x, x - solid.right, solid.y - y, y - solid.bottom)
        alpha *= clamp(outside / _FADE_DISTANCE, 0, 1)
    return x, y, alpha
