"""Fractal noise, made small and enlarged, which is far quicker than working it out by the pixel."""

import numpy as np
from PIL import Image

from game.artwork.sprites.fields import Field


def resized(field: Field, shape: tuple[int, ...]) -> Field:
    """To `shape`, which is rows and then columns."""
    image = Image.fromarray(np.ascontiguousarray(field, np.float32))
    return np.asarray(image.resize((shape[1], shape[0]), Image.Resampling.BICUBIC))


def fractal(
    shape: tuple[int, ...], size: float, seed: int, octaves: int = 4, stretch: float = 1
) -> Field:
    """Mostly from -2 to 2. The largest blotches are `size` pixels tall and `stretch` as wide."""
    random = np.random.default_rng(seed)
    total: Field = np.zeros((1, 1), np.float32)
    for octave in range(octaves):
        step = size / 2**octave
        cells = int(shape[0] / step) + 2, int(shape[1] / step / stretch) + 2
        total = resized(total, cells) + random.standard_normal(cells, np.float32) * 0.5**octave
    return resized(total, shape)


def wander(length: int, size: float, seed: int, octaves: int = 3) -> Field:
    """One row of noise, for a skyline or a shore."""
    return fractal((1, length), size, seed, octaves)


def sampled(texture: Field, across: Field, down: Field) -> Field:
    """A texture's nearest pixels, repeating. With `across` and `down` it can lie in perspective."""
    rows, columns = texture.shape
    return np.asarray(texture[down.astype(int) % rows, across.astype(int) % columns])
