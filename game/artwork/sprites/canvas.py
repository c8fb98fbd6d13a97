"""A supersampled surface that sprites are painted on, layer over layer."""

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import INK
from game.artwork.sprites.fields import Field, Points, blur, fade
from game.artwork.sprites.shapes import union

_SUPERSAMPLE = 2
_FAINT = 1e-4


class Canvas:
    """`points` holds each pixel's place: 0 at the centre and `reach` at the nearest edge."""

    def __init__(self, width: int, height: int | None = None, *, reach: float = 1) -> None:
        height = height or width
        self.pixel = 2 * reach / min(width, height) / _SUPERSAMPLE
        x, y = (self._centres(length * _SUPERSAMPLE) for length in (width, height))
        self.points: Points = (x + 1j * y[:, None]).astype(np.complex64)
        self._premultiplied = np.zeros((4, len(y), len(x)), np.float32)

    def _centres(self, count: int) -> Field:
        return (np.arange(count) - (count - 1) / 2) * self.pixel

    def cover(self, distance: Field) -> Field:
        """How much of each pixel a shape covers."""
        return np.clip(0.5 - distance / self.pixel, 0, 1)

    def blur(self, field: Field, radius: float) -> Field:
        return blur(field, radius / self.pixel)

    def extruded(self, distance: Field, depth: float) -> Field:
        """A shape together with its side, which shows below it."""
        steps = range(0, round(depth / self.pixel), 3)
        return union(*(np.roll(distance, step, axis=0) for step in steps))

    def paint(self, colour: Field, opacity: Field) -> None:
        """Lay one colour, or a colour for each pixel, over what is there."""
        opacity = np.clip(opacity, 0, 1).astype(np.float32)
        for plane, value in zip(self._premultiplied, [*np.moveaxis(colour, -1, 0), 1], strict=True):
            plane += (np.clip(value, 0, 1) - plane) * opacity

    def fill(self, colour: Field, distance: Field) -> None:
        self.paint(colour, self.cover(distance))

    def shadow(self, distance: Field, *, drop: float, softness: float, opacity: float) -> None:
        dropped = np.roll(self.cover(distance), round(drop / self.pixel), axis=0)
        self.paint(INK, opacity * self.blur(dropped, softness))

    def image(self, alpha_levels: int = 255) -> Image.Image:
        """The finished sprite, in straight alpha and clear along its border."""
        planes = np.array([Image.fromarray(p).reduce(_SUPERSAMPLE) for p in self._premultiplied])
        alpha = planes[3]
        channels = [_straighten(plane, alpha) for plane in planes[:3]]
        opacity = np.round(alpha * _border_fade(*alpha.shape) * alpha_levels) / alpha_levels
        pixels = np.stack([*channels, opacity], axis=-1)
        return Image.fromarray(np.round(np.clip(pixels, 0, 1) * 255).astype(np.uint8))


def _straighten(plane: Field, alpha: Field) -> Field:
    """Undo premultiplying. Clear pixels take nearby colour, or scaling would leave dark fringes."""
    average = plane.sum() / max(float(alpha.sum()), _FAINT)
    nearby = (blur(plane, 3) + _FAINT * average) / (blur(alpha, 3) + _FAINT)
    return np.asarray((plane + _FAINT * nearby) / (alpha + _FAINT))


def _border_fade(height: int, width: int) -> Field:
    rows, columns = (fade(np.arange(length, dtype=np.float32), 0, 3) for length in (height, width))
    return np.outer(rows * rows[::-1], columns * columns[::-1])
