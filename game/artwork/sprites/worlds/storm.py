"""The weather of a Hard level, which is laid over any world."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import bell, blur, fade
from game.artwork.sprites.worlds import sky
from game.artwork.sprites.worlds.noise import fractal, wander
from game.artwork.sprites.worlds.picture import Picture

_CLOUD = 0x10061E, 0x280C3C, 0x581450, 0xB02450, 0xFF7860


def clouds() -> Image.Image:
    """Banks of cloud, lit crimson from below. They thin out where a world's skyline is."""
    picture = Picture(1056, 352)
    picture.wash((0x280C3C, 0x701448, 0xC02048, 0xFF5040, 0xA01850), 0, 352)
    picture.keep(fade(picture.y, 345, 250) * (0.6 + 0.4 * fade(picture.y, 260, 150)))
    _bank(picture, 178, 20, 0.3)
    for x in (110, 400, 735, 960):
        _bolt(picture, x)
    for hem, size, glow in ((140, 27, 0.14), (92, 35, 0.02), (36, 44, -0.08)):
        _bank(picture, hem, size, glow)
    return picture.panorama()


def _bank(picture: Picture, hem: float, size: float, glow: float) -> None:
    part, random = (
        picture.area(-1, hem - 3 * size, np.inf, hem + 2.6 * size),
        np.random.default_rng(int(hem)),
    )
    line = hem + 0.55 * size * wander(picture.shape[1], 6 * size, int(hem), 2)[0]
    puffs = [
        (
            x + 1j * (line[x] + size * (drop + random.normal(0, 0.2))),
            size * scale * random.uniform(0.7, 1.2),
        )
        for drop, scale in ((-0.9, 1.3), (0.1, 0.6))
        for x in random.integers(0, len(line), int(2.2 * len(line) / size / scale)).tolist()
    ]
    height = np.maximum(sky.billows(part, puffs)[0] - 0.35 * (part.y - part.y.min()), 0)
    body = np.maximum(height > 0, fade(part.y - line, -0.3 * size, -0.6 * size))
    rags = fractal(part.shape, 0.8 * size, int(hem), 3, 2)
    thick = blur(body, 0.4 * size, extend=True) + 0.05 * rags
    rolls = -np.gradient(blur(height, 0.16 * size, extend=True), axis=0).clip(-1.5, 1.5)
    tone = 0.26 + glow + 0.6 * (1 - thick) + 0.15 * rolls
    cover = fade(blur(body, 3.5, extend=True) + 0.06 * rags, 0.25, 0.85)
    part.paint(spread(tone, _CLOUD), cover * fade(part.y, hem - 3 * size, hem - 1.6 * size))


def _bolt(picture: Picture, x: float) -> None:
    """Lightning that stays lit, since nothing may flash."""
    part, random = picture.area(x - 90, 120, x + 90, 290), np.random.default_rng(int(x))
    knees = np.linspace(120, 290, 15)
    trunk = x + np.cumsum(random.uniform(2, 13, 15) * (-1) ** np.arange(15))
    fork = trunk + np.cumsum(random.uniform(0, 14, 15) * (knees > 195))
    for xs, end in ((trunk, 288), (fork, 255)):
        off, left = part.x - np.interp(part.y, knees, xs), fade(part.y, end, end - 60)
        part.tint(0xFF70C0, 0.5 * left * bell(off, 12))
        part.tint(0xFFF0FC, left * bell(off, 1.7))


def gloom() -> Image.Image:
    """A violet dark that deepens towards the screen's edges."""
    picture = Picture(128, 128)
    x, y = picture.x / 63.5 - 1, picture.y / 63.5 - 1
    edge = np.hypot(0.8 * x, np.where(y < 0, 0.6, 1) * y)
    colour = spread(edge / 1.3, (0x581068, 0x400C68, 0x280850, 0x160428))
    picture.paint(colour, 0.5 + 0.3 * fade(edge, 0.4, 1.3))
    return picture.panorama()
