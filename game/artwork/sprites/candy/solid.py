"""Flat shapes blown up like balloons, with no crease along their middle."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.artwork.sprites import lighting
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field, unit, vectors, window

_COARSEST = 14  # Pixels across; on a grid this small, pressure spreads in a few sweeps.


@dataclass(frozen=True)
class Solid:
    shape: Field
    normals: Field
    fullness: Field  # From 0 at the outline to 1 where it is thickest.

    def part(self, mask: NDArray[np.bool_]) -> "Solid":
        """Only these pixels, in a list, since shading the empty ones is most of the work."""
        return Solid(self.shape[mask], self.normals[mask], self.fullness[mask])

    def embossed(self, canvas: Canvas, relief: Field) -> "Solid":
        """The same solid with heights added to its surface."""
        down, across = np.gradient(relief.astype(np.float32), canvas.pixel)
        tilt = vectors(across, down, np.zeros_like(down)) * self.normals[..., 2:]
        return replace(self, normals=unit(self.normals - tilt))


def balloon(canvas: Canvas, shape: Field, depth: float = 0.85) -> Solid:
    """At a `depth` of 1 a circle becomes a sphere."""
    near = window(shape < 2 * canvas.pixel)
    squared = np.zeros(shape.shape, np.float32)
    squared[near] = _membrane(shape[near].astype(np.float32), canvas.pixel)
    down, across = np.gradient(squared * (-depth / 2), canvas.pixel)
    height = np.sqrt(np.maximum(squared, 1e-6))
    return Solid(shape, unit(vectors(across, down, height)), height / height.max())


def slab(canvas: Canvas, shape: Field, bevel: float) -> Solid:
    """Flat on top, with a rounded edge."""
    return Solid(shape, lighting.inflate(canvas, shape, bevel), np.clip(-shape / bevel, 0, 1))


def _membrane(shape: Field, step: float) -> Field:
    """Height squared: Poisson's equation, zero on the outline, solved from coarse to fine."""
    rows, columns = shape.shape
    if min(rows, columns) <= _COARSEST:
        return _relaxed(np.zeros_like(shape), shape, step, 120)
    coarse = _membrane(_resized(shape, rows // 2, columns // 2), step * rows / (rows // 2))
    return _relaxed(_resized(coarse, rows, columns), shape, step, 60 if rows < 100 else 20)


def _relaxed(squared: Field, shape: Field, step: float, sweeps: int) -> Field:
    inside = shape < 0
    # Weighing by where the outline falls between two pixels keeps steps out of the highlights.
    beyond = sum(
        np.maximum(side, 0) for side in _neighbours(np.pad(shape, 1, constant_values=step))
    )
    weight = 0.9 * inside / (4 + beyond / np.maximum(-shape, 1e-6)).astype(np.float32)
    padded = np.pad(squared * inside, 1)
    above, below, left, right = _neighbours(padded)
    middle = padded[1:-1, 1:-1]
    for _ in range(sweeps):
        pull = above + below
        pull += left
        pull += right
        pull += 4 * step**2
        pull *= weight
        middle *= 0.1
        middle += pull
    return middle


def _neighbours(padded: Field) -> tuple[Field, Field, Field, Field]:
    return padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]


def _resized(field: Field, rows: int, columns: int) -> Field:
    image = Image.fromarray(field.astype(np.float32))
    return np.asarray(image.resize((columns, rows), Image.Resampling.BICUBIC))
