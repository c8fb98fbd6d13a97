"""Arrays with a value for each pixel, and the filters that work on them.

A point is a complex number, x + yj with y down, so moving is `-` and turning is `*`.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Field = NDArray[np.floating[Any]]
Points = NDArray[np.complexfloating[Any, Any]]


def fade(value: Field, start: float, end: float) -> Field:
    """0 at `start`, easing to 1 at `end`. Either may be the larger."""
    share = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(share * share * (3 - 2 * share))


def bell(value: Field, width: float) -> Field:
    """1 at zero, falling away smoothly on both sides."""
    # The cap keeps the tail out of denormal numbers, which are very slow to multiply.
    return np.asarray(np.exp(-np.minimum((value / width) ** 2, 30)))


def blur(field: Field, pixels: float) -> Field:
    """A Gaussian blur in floats; Pillow's has 8 bits, which shows as steps in lighting."""
    rows, columns = (_blur_matrix(length, pixels) for length in field.shape)
    return rows @ field.astype(np.float32) @ columns.T


def _blur_matrix(length: int, pixels: float) -> Field:
    index = np.arange(length, dtype=np.float32)
    weights = bell(index[:, None] - index, pixels * 2**0.5)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))


def signed_distance(inside: NDArray[np.bool_], limit: int) -> Field:
    """Pixels to the edge of a mask, negative inside it, exact up to `limit`."""
    distance = np.where(inside, 0.5 - _distance(~inside, limit), _distance(inside, limit) - 0.5)
    return blur(distance, 1.2)


def _distance(targets: NDArray[np.bool_], limit: int) -> Field:
    squared = np.where(targets, 0, limit**2).astype(np.int16, order="C")
    for _axis in range(2):
        nearest = squared.copy()
        for step in range(1, limit):
            np.minimum(nearest[step:], squared[:-step] + step**2, out=nearest[step:])
            np.minimum(nearest[:-step], squared[step:] + step**2, out=nearest[:-step])
        squared = nearest.T.copy()
    return np.sqrt(squared, dtype=np.float32)


def unit(vectors: Field) -> Field:
    """The vectors along the last axis, each scaled to length 1."""
    return np.asarray(vectors / np.sqrt(np.einsum("...i,...i", vectors, vectors))[..., None])


def noise(places: Field, frequency: float, seed: int = 0) -> Field:
    """Smooth blotches, mostly from -2 to 2, over vectors along the last axis."""
    random = np.random.default_rng(seed)
    waves = random.normal(0, 0.6 * frequency, (places.shape[-1], 18)).astype(np.float32)
    phases = random.uniform(0, 2 * np.pi, 18).astype(np.float32)
    return np.asarray(np.sin(places @ waves + phases).sum(axis=-1) / 3)
