"""The backdrop of a candy board: frosted glass, in white and black only, so any sky suits it."""

from collections.abc import Callable, Sequence

import numpy as np
from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.colours import WHITE
from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.trail.studio import Studio

_WIDTH = 768
_UNIT = 128  # Pixels.
_PERIOD = _WIDTH / _UNIT
_BLEED = 24  # Painted and cropped away, with the border that a canvas fades.
_ALPHA_LEVELS = 128
_ALL = slice(None)
_SIDES = np.array([-1, 1])

Figure = Callable[[Points], tuple[Field, Field]]  # A shape standing on 0, and its markings.


class _Strip:
    """A band that repeats sideways, in which each shape hides those behind it."""

    def __init__(self, height: int) -> None:
        tall = height + 2 * _BLEED
        self.canvas = Studio(_WIDTH + 2 * _BLEED, tall, reach=tall / 2 / _UNIT)
        self.points = self.canvas.points
        self._white = np.zeros(self.points.shape, np.float32)
        self._covered = np.zeros(self.points.shape, np.float32)

    def around(self, place: complex) -> Points:
        """Points measured from the nearest repeat of `place`."""
        moved = self.points - place
        return np.asarray(moved - _PERIOD * np.round(moved.real / _PERIOD))

    def wave(self, count: int, phase: float) -> Field:
        return np.asarray(np.sin(2 * np.pi * count / _PERIOD * self.points.real + phase))

    def frost(
        self, shape: Field, white: Field | float, radius: float, columns: slice = _ALL
    ) -> None:
        normals = lighting.inflate(self.canvas, shape, radius)
        light = 0.2 + lighting.diffuse(normals) + 0.45 * lighting.underglow(normals)
        cover = fade(shape, 0.007, -0.007)
        whites, covered = self._white[:, columns], self._covered[:, columns]
        whites += (white * light + 0.16 * lighting.gloss(normals) - whites) * cover
        covered += (1 - covered) * cover

    def near(self, place: complex, reach: float) -> tuple[Points, slice]:
        """The points within `reach` to either side of `place`, measured from it."""
        columns = slice(*np.searchsorted(self.points[0].real, place.real + reach * _SIDES))
        return self.points[:, columns] - place, columns

    def shade(self, share: Field) -> None:
        self._white *= 1 - share

    def image(self, black: float) -> Image.Image:
        # Black under white would be grey, which dulls the sky's colour.
        self.canvas.paint(0 * WHITE, black * self._covered * fade(self._white, 0.3, 0))
        self.canvas.paint(WHITE, self._white)
        image = self.canvas.image(_ALPHA_LEVELS)
        return image.crop((_BLEED, _BLEED, image.width - _BLEED, image.height - _BLEED))


def far() -> Image.Image:
    strip = _Strip(256)
    haze = 0.3 + 0.7 * fade(strip.points.imag, 1.1, -0.4)
    for place, radius in ((-2.2 + 0.1j, 0.72), (0.45 - 0.02j, 0.8), (1.5 + 0.2j, 0.56)):
        _scoop(strip, place, radius, haze)
    ground = 0.3 + 0.12 * strip.wave(2, 2.6) + 0.06 * strip.wave(3, 0.4)
    trees = ((_lollipop, -1.1, 0.7), (_lollipop, -0.72, 0.46), (_cane, 1.75, 0.45))
    _plant(strip, ground, (*trees, (_lollipop, 2.5, 0.45)), 0.17)
    _hill(strip, ground, 0.11 * haze, 0.2 * haze)
    return strip.image(black=0)


def near() -> Image.Image:
    strip = _Strip(256)
    back = 0.2 + 0.15 * strip.wave(2, 0.3) + 0.07 * strip.wave(1, 2)
    trees = ((_lollipop, -2.3, 1), (_lollipop, -1.8, 0.62), (_cane, -0.4, 0.85))
    sweets = ((_gumdrop, 0.05, 0.7), (_swirl, 1.15, 1), (_lollipop, 2.2, 0.8), (_cane, 2.7, 0.6))
    _plant(strip, back, (*trees, *sweets), 0.36)
    _hill(strip, back, 0.05, 0.3)
    front = 0.62 + 0.11 * strip.wave(2, 3.2) + 0.04 * strip.wave(3, 1)
    drops = ((_gumdrop, -2.6, 0.9), (_gumdrop, -2.3, 0.6), (_gumdrop, 0.65, 0.95))
    _plant(strip, front, (*drops, (_gumdrop, 0.95, 0.6)), 0.3)
    _hill(strip, front, 0.02, 0.28)
    return strip.image(black=0.22)


def icing() -> Image.Image:
    strip = _Strip(96)
    edge = strip.points.imag + 0.17 + 0.025 * strip.wave(5, 1)
    lengths = (0.2, -0.02, 0.1, 0.26, 0.0, 0.14, -0.04, 0.23, 0.06, 0.16)
    for i, length in enumerate(lengths):
        points = strip.around(0.6 * i + 0.1 * np.sin(2.4 * i).item())
        drip = shapes.stroke(points, [-1j, length * 1j], 0.07 + 0.015 * (i % 3))
        edge = shapes.blend(edge, drip, 0.16)
    strip.frost(edge, 0.36, 0.09)
    return strip.image(black=0)


def bokeh() -> Image.Image:
    canvas = Studio(96)
    radius = np.abs(canvas.points)
    canvas.paint(WHITE, (0.6 + 0.25 * bell(radius - 0.74, 0.2)) * fade(radius, 0.94, 0.72))
    return canvas.image()


def _scoop(strip: _Strip, place: complex, radius: float, haze: Field) -> None:
    points, columns = strip.near(place, radius + 0.1)
    dome = shapes.box(points - 1j, radius, radius + 1, radius)
    cherry = shapes.circle(points + (radius + 0.06) * 1j, 0.09)
    strip.frost(cherry, 0.2, 0.09, columns)
    strip.frost(dome, 0.09 * haze[:, columns], 0.3, columns)
    hem = (
        points.imag
        + 0.45 * radius
        - 0.1 * _scallops(np.sin(9 * points.real))
        - 0.1 * points.real**2
    )
    strip.frost(np.maximum(dome - 0.015, 0.7 * hem), 0.16, 0.1, columns)


def _hill(strip: _Strip, ground: Field, body: Field | float, cap: Field | float) -> None:
    depth = strip.points.imag - ground
    strip.shade(0.35 * bell(depth, 0.1))
    strip.frost(-depth, body, 0.1)
    drips = 0.08 + 0.11 * _scallops(strip.wave(9, 0)) * (1 + 0.4 * strip.wave(4, 1))
    strip.shade(0.5 * bell(depth - drips, 0.05))
    strip.frost(np.maximum(-depth, 0.8 * (depth - drips)), cap, 0.06)


def _scallops(wave: Field) -> Field:
    return np.asarray((wave**2 + 0.03) ** 0.4)


def _plant(
    strip: _Strip, ground: Field, figures: Sequence[tuple[Figure, float, float]], white: float
) -> None:
    for figure, x, size in figures:
        y = float(np.interp(x, strip.points[0].real, ground[0]))
        points, columns = strip.near(complex(x, y), 0.45)
        shape, markings = figure(points / size)
        strip.frost(shape * size, white * (0.6 + 0.5 * markings), 0.09 * size, columns)


def _lollipop(points: Points) -> tuple[Field, Field]:
    head = points + 0.68j
    disc = shapes.circle(head, 0.29)
    spiral = fade(np.sin(np.angle(head) + 44 * np.abs(head)), -0.3, 0.3)
    stick = shapes.stroke(points, [0.2j, -0.5j], 0.032)
    return shapes.union(disc, stick), np.where(disc < 0, spiral, 1)


def _cane(points: Points) -> tuple[Field, Field]:
    path = [0.2j, *shapes.curve(0.17 - 0.62j, 0.17, -90, 105)[::2]]
    stripes = np.sin(30 * (points.imag + 0.7 * points.real))
    return shapes.stroke(points, path, 0.062), fade(stripes, -0.25, 0.25)


def _gumdrop(points: Points) -> tuple[Field, Field]:
    tapered = points.real * (1 - 0.8 * points.imag) + 1j * points.imag
    sugar = np.sin(60 * points.real) * np.sin(60 * points.imag + 9 * points.real)
    return shapes.box(tapered, 0.19, 0.28, 0.19), 0.5 + 0.5 * fade(sugar, 0.6, 0.9)


def _swirl(points: Points) -> tuple[Field, Field]:
    """A tree of soft ice cream."""
    slanted = points + 0.16j * points.real
    tiers = [
        shapes.box(slanted + (0.3 + 0.15 * i) * 1j, 0.3 - 0.07 * i, 0.1, 0.1) for i in range(4)
    ]
    tip = shapes.stroke(points, [-0.8j, 0.03 - 0.88j], 0.035)
    trunk = shapes.stroke(points, [0.2j, -0.3j], 0.045)
    return shapes.union(*tiers, tip, trunk), np.asarray((-slanted.imag - 0.225) / 0.15 % 1)
