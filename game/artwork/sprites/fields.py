"""Arrays with a value for each pixel, and the filters that work on them.

A point is a complex number, x + yj with y down, so moving is `-` and turning is `*`.
"""

from functools import lru_cache
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike, NDArray

Field = NDArray[np.floating[Any]]
Points = NDArray[np.complexfloating[Any, Any]]
Window = tuple[slice, slice]

_BLUR_REACH = 5  # In standard deviations.
_BLUR_BLOCK = 32  # Rows at a time.


def vectors(*components: ArrayLike) -> Field:
    """Vectors along the last axis.

    Each component stays in one piece in memory, since numpy is slow along a short axis.
    """
    return np.moveaxis(np.stack(components), 0, -1)


def rows_of(table: Field, indices: NDArray[np.intp]) -> Field:
    """`table[indices]`, laid out as `vectors` are."""
    return np.moveaxis(table.T.take(indices, axis=1), 0, -1)


def window(mask: NDArray[np.bool_], margin: int = 0) -> Window:
    """The rows and columns that hold all of a mask."""
    rows, columns = (np.flatnonzero(mask.any(axis=axis)) for axis in (1, 0))
    if not len(rows):
        return np.s_[:0, :0]
    return (
        slice(max(rows[0] - margin, 0), rows[-1] + max(margin, 1)),
        slice(max(columns[0] - margin, 0), columns[-1] + max(margin, 1)),
    )


def fade(value: Field, start: float, end: float) -> Field:
    """0 at `start`, easing to 1 at `end`. Either may be the larger."""
    share = np.asarray((value - start) * (1 / (end - start)))
    share.clip(0, 1, out=share)
    return np.asarray(share * share * (3 - 2 * share))


def bell(value: Field, width: float) -> Field:
    """1 at zero, falling away smoothly on both sides."""
    # The cap keeps the tail out of denormal numbers, which are very slow to multiply.
    return np.asarray(np.exp(-np.minimum((value / width) ** 2, 30)))


def blur(field: Field, pixels: float, *, extend: bool = False) -> Field:
    """A Gaussian blur in floats; Pillow's has 8 bits, which shows as steps in lighting.

    What lies beyond the edges is left out, or with `extend` is taken to be like the edge.
    """
    across = _blur_down(field.astype(np.float32, copy=False).T, pixels, extend)
    return _blur_down(across.T, pixels, extend)


def _blur_down(field: Field, pixels: float, extend: bool) -> Field:
    """A matrix product, in blocks that skip the weights too far off to count."""
    weights, reach = _blur_matrix(len(field), pixels, extend), int(_BLUR_REACH * pixels) + 1
    blurred = np.empty(field.shape, np.float32)
    for top in range(0, len(field), _BLUR_BLOCK):
        rows = slice(top, top + _BLUR_BLOCK)
        near = slice(max(top - reach, 0), rows.stop + reach)
        np.matmul(weights[rows, near], field[near], out=blurred[rows])
    return blurred


@lru_cache(maxsize=16)
def _blur_matrix(length: int, pixels: float, extend: bool) -> Field:
    curve = bell(np.arange(1 - length, length, dtype=np.float32), pixels * 2**0.5)
    weights = sliding_window_view(curve, length)[::-1].copy()
    if extend:
        beyond = (pixels * (2 * np.pi) ** 0.5 + 1) / 2 - np.cumsum(curve[length - 1 :])
        weights[:, 0] += beyond
        weights[:, -1] += beyond[::-1]
    weights /= weights.sum(axis=1, keepdims=True)
    return weights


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


def dot(first: Field, second: Field) -> Field:
    """Of vectors along the last axis."""
    total = first[..., 0] * second[..., 0]
    for axis in range(1, first.shape[-1]):
        total += first[..., axis] * second[..., axis]
    return total


def unit(directions: Field) -> Field:
    """The vectors along the last axis, each scaled to length 1."""
    return np.asarray(directions / np.sqrt(dot(directions, directions))[..., None])


def noise(places: Field, frequency: float, seed: int = 0) -> Field:
    """Smooth blotches, mostly from -2 to 2, over vectors along the last axis."""
    random = np.random.default_rng(seed)
    waves = random.normal(0, 0.6 * frequency, (places.shape[-1], 18)).astype(np.float32)
    phases = random.uniform(0, 2 * np.pi, 18).astype(np.float32)
    return np.asarray(np.sin(places @ waves + phases).sum(axis=-1) / 3)
