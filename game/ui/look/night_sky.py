"""The night behind a scene: nebulae, and stars that drift across them."""

from collections.abc import Sequence
from math import sin
from typing import NamedTuple

from game.rules.dice import Dice
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, clamp

# Sprite, centre as shares of the screen, size as a share of its longer side, alpha.
_NEBULAE = (
    ("glow/blue", 0.05, 0.12, 0.85, 0.2),
    ("glow/purple", 0.98, 0.55, 0.95, 0.22),
    ("glow/coral", 0.12, 1.0, 0.8, 0.13),
)
# A star fades out over this distance before it would pass behind something solid.
_FADE_DISTANCE = 24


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
            dice.choice(("star/blue", "star/purple")),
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
    for sprite, x, y, size, speed, phase in _DRIFTING:
        x = x * screen.width + 10 * sin(time * 0.2 + phase)
        y = (y * screen.height - time * speed) % (screen.height + 2 * size) - size
        alpha = 0.5 + 0.25 * sin(time * speed * 0.2 + phase)
        if solid:
            outside = max(solid.x - x, x - solid.right, solid.y - y, y - solid.bottom)
            alpha *= clamp(outside / _FADE_DISTANCE, 0, 1)
        if alpha > 0:
            canvas.stamp(sprite, x, y, size, alpha=alpha)
