"""Ripples, fizz and reflections."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.worlds.picture import Picture


def caustics(across: Field, away: Field) -> Field:
    """The net of light on a clear, rippling surface, with meshes about 1 wide."""
    x, y = across + 0.16 * np.sin(4.1 * away), away + 0.14 * np.sin(3.3 * across + 1.7 * away)
    row = np.floor(y - 0.5)
    distances = []
    for line in (row, row + 1):
        column = np.floor(x - 0.5 * line - 0.5)
        for cell in (column, column + 1):
            luck = np.sin(12.9 * cell + 7.3 * line)
            dx, dy = x - cell - 0.5 * line - 0.5 - 0.22 * luck, y - line - 0.5
            distances.append(np.sqrt(dx * dx + dy * dy))
    a, b, c, d = distances
    first, second = np.minimum(a, b), np.minimum(c, d)
    runner_up = np.minimum(
        np.maximum(first, second), np.minimum(np.maximum(a, b), np.maximum(c, d))
    )
    nearest = np.minimum(first, second)
    return fade(runner_up - nearest, 0.2, 0) * fade(nearest, 0.2, 0.62)


def bubble(picture: Picture, place: complex, radius: float, opacity: float = 1) -> None:
    part = picture.around(place, radius + 2, radius + 2)
    points = (part.points - place) / radius
    away = np.abs(points)
    skin = 0.08 + 0.6 * away**5 + 0.35 * bell(np.abs(points - 0.45 - 0.6j), 0.35)
    gleam = fade(np.abs(points + 0.38 + 0.42j), 0.27, 0.14)
    part.tint(0xF0FFFF, opacity * np.maximum(skin, gleam) * np.clip((1 - away) * radius, 0, 1))


def reflected(image: Image.Image, line: int, opacity: float, ripple: float = 3) -> Image.Image:
    """A picture over its own reflection, which hangs from the row `line` and fades as it goes."""
    pixels, below = np.asarray(image), np.arange(image.height - line)[:, None]
    rows = np.maximum(line - below * 3 // 2, 0)
    columns = np.arange(image.width) + (ripple * np.sin(0.7 * below)).astype(int)
    mirrored = pixels[rows, columns.clip(0, image.width - 1)]
    mirrored[..., 3] = mirrored[..., 3] * opacity * (1 - below / len(below)) // 8 * 8
    result = Image.new("RGBA", image.size)
    result.paste(Image.fromarray(mirrored), (0, line))
    result.alpha_composite(image)
    return result
