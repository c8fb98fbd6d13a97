"""A landscape measured in pixels from its top left, and the cut-outs that stand in it."""

from collections.abc import Sequence
from typing import Self

import numpy as np
from PIL import Image, ImageOps

from game.artwork.sprites.colours import rgb, spread
from game.artwork.sprites.fields import Field, bell, blur, fade
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.worlds.noise import resized
from game.artwork.sprites.worlds.painting import Painting

# The colour of the air, and how much of it lies between the eye and a thing.
Haze = tuple[int, float]

_ALPHA_LEVELS = 48


class Sketch(Bench):
    """A bench for something soft, which needs no supersampling."""

    supersample = 1


class Picture(Painting):
    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height, reach=min(width, height) / 2)
        self.points += complex(width - 1, height - 1) / 2

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.points.shape)

    @property
    def x(self) -> Field:
        """One row, as `y` is one column, so that a sum in only one of them costs nothing."""
        return self.points.real[:1]

    @property
    def y(self) -> Field:
        return self.points.imag[:, :1]

    @property
    def alpha(self) -> Field:
        return np.asarray(self._premultiplied[3])

    def area(self, left: float, top: float, right: float, bottom: float) -> Self:
        """A view of part of the picture, with the same coordinates."""
        rows = np.searchsorted(self.y[:, 0], (top, bottom)).tolist()
        columns = np.searchsorted(self.x[0], (left, right)).tolist()
        return self._within((slice(*rows), slice(*columns)))

    def around(self, place: complex, width: float, height: float) -> Self:
        """Widths and heights are halves."""
        x, y = place.real, place.imag
        return self.area(x - width, y - height, x + width, y + height)

    def wash(self, colours: Sequence[int], top: float, bottom: float) -> None:
        """An opaque gradient, for a sky or a ground."""
        column = spread((self.y - top) / (bottom - top), colours)
        self._premultiplied[:3] = np.moveaxis(column, -1, 0)
        self._premultiplied[3] = 1

    def lighten(self, colour: int, amount: Field) -> None:
        """Light on what is already there."""
        for plane, value in zip(self._premultiplied, rgb(colour), strict=False):
            plane += (self.alpha - plane) * np.minimum(amount * value, 1)

    def darken(self, colour: int, amount: Field) -> None:
        """Shade that takes the colour's hue, on what is already there."""
        for plane, value in zip(self._premultiplied, rgb(colour), strict=False):
            plane *= 1 - amount * (1 - value)

    def mist(self, colour: int, amount: Field) -> None:
        """Air in front of what is already there."""
        for plane, value in zip(self._premultiplied, rgb(colour), strict=False):
            plane += (value * self.alpha - plane) * amount

    def keep(self, share: Field) -> None:
        self._premultiplied *= share

    def spot(self, place: complex, width: float, height: float) -> tuple[Self, Field]:
        """A view, and a soft oval in it."""
        part = self.around(place, 2.2 * width, 2.2 * height)
        return part, bell(part.x - place.real, width) * bell(part.y - place.imag, height)

    def pool(self, place: complex, width: float, height: float, colour: int, amount: float) -> None:
        """A soft oval of light."""
        part, oval = self.spot(place, width, height)
        part.lighten(colour, amount * oval)

    def smudge(
        self, place: complex, width: float, height: float, colour: int, opacity: float
    ) -> None:
        """A soft oval of paint, for a halo or a shadow, which shows over clear pixels too."""
        part, oval = self.spot(place, width, height)
        part.tint(colour, opacity * np.maximum(oval - 0.008, 0))

    def stand(
        self, image: Image.Image, foot: complex, height: float, haze: Haze | None = None
    ) -> None:
        """A cut-out, mirrored if `height` is negative."""
        size = max(round(abs(height) * image.width / image.height), 1), max(round(abs(height)), 1)
        image = (ImageOps.mirror(image) if height < 0 else image).resize(size)
        left, top = round(foot.real - size[0] / 2), round(foot.imag) - size[1]
        part = self.area(left - 0.5, top - 0.5, left + size[0] - 0.5, top + size[1] - 0.5)
        if not part.points.size:
            return
        column, row = round(part.x[0, 0]) - left, round(part.y[0, 0]) - top
        seen = image.crop((column, row, column + part.shape[1], row + part.shape[0]))
        planes = np.array(seen.split(), np.float32) / 255
        if haze:
            planes[:3] += (rgb(haze[0])[:, None, None] - planes[:3]) * haze[1]
        part.paint(np.moveaxis(planes[:3], 0, -1), planes[3])

    def bloom(self, colour: int, radius: float, amount: float, threshold: float = 0.8) -> None:
        """Whatever is bright and warm glows, over clear pixels too."""
        rows, columns = self.shape
        bright = fade(self._premultiplied[:2, ::4, ::4].mean(axis=0), threshold, 1)
        glow = amount * resized(blur(bright, radius / 4), (rows, columns)).clip(0, 1)
        self.lighten(colour, glow)
        behind = np.minimum(glow, 1) * (1 - self.alpha)
        self._premultiplied += np.append(rgb(colour), 1)[:, None, None].astype(np.float32) * behind

    def panorama(self) -> Image.Image:
        """Unlike `image`, it keeps its edges, and clear pixels take their row's colour."""
        alpha, colour = self.alpha, self._premultiplied[:3]
        row = (colour.sum(axis=2, keepdims=True) + 1e-3) / (alpha.sum(1, keepdims=True) + 2e-3)
        planes = *((colour + 1e-3 * row) / (alpha + 1e-3)), _stepped(alpha)
        levels = ((plane.clip(0, 1) * 255 + 0.5).astype(np.uint8) for plane in planes)
        return Image.merge("RGBA", [Image.fromarray(plane) for plane in levels])

    def prop(self) -> Image.Image:
        return self.image(_ALPHA_LEVELS)


def _stepped(alpha: Field) -> Field:
    """Alpha is stored losslessly, so each of its levels costs bytes."""
    return np.asarray(np.round(alpha * _ALPHA_LEVELS) / _ALPHA_LEVELS)
