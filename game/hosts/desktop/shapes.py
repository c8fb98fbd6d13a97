"""Smooth rounded rectangles, which pygame cannot draw by itself."""

from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.core.style import Paint


def rgb(colour: float) -> tuple[int, int, int]:
    packed = int(colour)
    return packed >> 16, packed >> 8 & 255, packed & 255


@lru_cache(maxsize=96)
def rounded_box(
    width: int, height: int, radius: int, paint: Paint, line: float = 0
) -> pygame.Surface:
    """Filled or, with a `line` width, outlined just inside its edge."""
    distance = _distance(width, height, radius)
    cover = np.clip(0.5 - distance, 0, 1)
    if line:
        cover *= np.clip(0.5 + distance + line, 0, 1)
    return _painted(cover, paint)


def shadow(width: int, height: int, radius: int, paint: Paint, blur: int) -> pygame.Surface:
    """Larger than the shape by twice `blur` on every side."""
    distance = _distance(width, height, radius, margin=2 * blur)
    # A logistic curve is close to the Gaussian edge that a browser gives.
    return _painted(1 / (1 + np.exp(np.clip(3.4 * distance / blur, -30, 30))), paint)


def _distance(width: int, height: int, radius: int, margin: int = 0) -> NDArray[np.float32]:
    x, y = (
        np.abs(np.arange(-margin, side + margin, dtype=np.float32) + 0.5 - side / 2)
        - (side / 2 - radius)
        for side in (width, height)
    )
    x, y = x[:, None], y[None, :]
    outside = np.sqrt(np.maximum(x, 0) ** 2 + np.maximum(y, 0) ** 2)
    return np.asarray(outside + np.minimum(np.maximum(x, y), 0) - radius, np.float32)


def _painted(cover: NDArray[np.float32], paint: Paint) -> pygame.Surface:
    surface = pygame.Surface(cover.shape, pygame.SRCALPHA)
    height = cover.shape[1]
    pygame.surfarray.pixels3d(surface)[:] = np.linspace(rgb(paint.top), rgb(paint.bottom), height)
    alpha = np.linspace(paint.top_alpha, paint.bottom_alpha, height, dtype=np.float32)
    pygame.surfarray.pixels_alpha(surface)[:] = cover * (alpha * 255)
    return surface
