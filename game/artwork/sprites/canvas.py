"""A supersampled surface that sprites are painted on, layer over layer."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from game.artwork.sprites.colours import INK
from game.artwork.sprites.fields import Field, Points, blur, fade, window
from game.artwork.sprites.shapes import union

_FAINT = 1e-4
_UNSEEN = 1e-9


class Canvas:
    """`points` holds each pixel's place: 0 at the centre and `reach` at the nearest edge."""

    supersample = 2

    def __init__(self, width: int, height: int | None = None, *, reach: float = 1) -> None:
        height = height or width
        self.pixel = 2 * reach / min(width, height) / self.supersample
        x, y = (self._centres(length * self.supersample) for length in (width, height))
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
        opacity = np.broadcast_to(opacity, self.points.shape)
        seen = window(opacity > _UNSEEN)
        opacity = opacity[seen].clip(0, 1).astype(np.float32, copy=False)
        if colour.ndim > 1:
            colour = np.broadcast_to(colour, (*self.points.shape, 3))[seen]
        channels = np.moveaxis(colour.clip(0, 1).astype(np.float32, copy=False), -1, 0)
        for plane, value in zip(self._premultiplied, [*channels, 1], strict=True):
            change = value - plane[seen]
            change *= opacity
            plane[seen] += change

    def fill(self, colour: Field, distance: Field) -> None:
        self.paint(colour, self.cover(distance))

    def shadow(self, distance: Field, *, drop: float, softness: float, opacity: float) -> None:
        dropped = np.roll(self.cover(distance), round(drop / self.pixel), axis=0)
        self.paint(INK, opacity * self.blur(dropped, softness))

    def image(self, alpha_levels: int = 255) -> Image.Image:
        """The finished sprite, in straight alpha and clear along its border."""
        planes = np.array(
            [Image.fromarray(p).reduce(self.supersample) for p in self._premultiplied]
        )
        alpha = planes[3]
        opacity = np.round(alpha * _border_fade(*alpha.shape) * alpha_levels) / alpha_levels
        channels = np.array([*_straighten(planes[:3], alpha), opacity])
        levels = np.round(np.clip(channels, 0, 1) * 255).astype(np.uint8)
        return Image.merge("RGBA", [Image.fromarray(channel) for channel in levels])


def _straighten(planes: Field, alpha: Field) -> Iterator[Field]:
    """Undo premultiplying. Clear pixels take nearby colour, or scaling would leave dark fringes."""
    total, cover = max(float(alpha.sum()), _FAINT), blur(alpha, 3) + _FAINT
    for plane in planes:
        nearby = (blur(plane, 3) + _FAINT * plane.sum() / total) / cover
        yield (plane + _FAINT * nearby) / (alpha + _FAINT)


def _border_fade(height: int, width: int) -> Field:
    rows, columns = (fade(np.arange(length, dtype=np.float32), 0, 3) for length in (height, width))
    return np.outer(rows * rows[::-1], columns * columns[::-1])
