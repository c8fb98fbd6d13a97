"""A stone as a finished picture: its glow, its body, its polished edges and its glints."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from PIL import Image

from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, rgb
from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.lights import twinkle
from game.artwork.sprites.stones.glass import Glass
from game.artwork.sprites.stones.models import Model
from game.artwork.sprites.stones.rock import Rock
from game.artwork.sprites.stones.solid import carve

SHARE_OF_SPRITE = 0.84
HALO_LEVELS = 51  # Alpha is stored losslessly, and a narrow halo shows no bands with this few.
# Near which place each glint sits, its radius, and the turn at which it is brightest.
_GLINTS = ((-0.5 - 0.5j, 0.4, 0), (0.7 - 0.15j, 0.3, 11), (-0.4 + 0.55j, 0.26, -11))
_RIM_LIGHT = rgb(0xE6F0FF)


@dataclass(frozen=True)
class Jewel:
    model: Model
    material: Glass | Rock
    glow: int
    radiance: float  # From 0, dull, to 1: how much it glows and glints.
    rim_light: float = 0.35

    def image(self, size: int, degrees: float = 0) -> Image.Image:
        """The stone alone, turned about its vertical axis."""
        canvas = Canvas(size, reach=1 / SHARE_OF_SPRITE)
        canvas.paint(rgb(self.glow), _halo(self.model, size, self.radiance))
        self.paint(canvas, degrees)
        return canvas.image(HALO_LEVELS)

    def paint(self, canvas: Canvas, degrees: float, scale: float = 1) -> None:
        points = canvas.points / scale
        inside = np.zeros(points.shape, np.float32)
        colour, normals = np.moveaxis(np.zeros((2, 3, *points.shape), np.float32), 1, -1)
        for patch in carve(self.model).patches(points, degrees):
            inside[patch.mask], shades = 1, self.material.colour(patch)
            for axis in range(3):
                normals[..., axis][patch.mask] = patch.normals[:, axis]
                colour[..., axis][patch.mask] = shades[:, axis]
        canvas.paint(colour, inside)
        self._paint_edges(canvas, inside, normals)
        bloom = canvas.blur(fade(colour.min(axis=-1), 0.6, 1), 0.035 * scale)
        canvas.paint(WHITE, 0.35 * self.radiance * bloom * inside)
        self._paint_glints(canvas, points, degrees)

    def _paint_edges(self, canvas: Canvas, inside: Field, normals: Field) -> None:
        """A dark line to hold the outline on a pale ground, then light on the rim and seams."""
        depth = canvas.blur(inside, 0.028)
        down, across = np.gradient(depth, canvas.pixel / 0.07)
        lightward = -0.3 * canvas.points.real - 0.45 * canvas.points.imag
        shine = (0.3 + 0.3 * self.radiance) * (0.85 + lightward)
        canvas.paint(self.material.shades(np.array(1.05)), shine * _seams(canvas, normals))
        rim = fade(np.abs(0.8 * across + 0.6 * down), 0.15, 0.8)
        canvas.paint(_RIM_LIGHT, self.rim_light * rim * inside)
        contour = fade(canvas.blur(inside, 0.008), 0.02, 0.2) * (1 - inside)
        canvas.paint(self.material.shades(np.array(0.14)), 0.8 * contour)

    def _paint_glints(self, canvas: Canvas, points: Points, degrees: float) -> None:
        for place, radius, brightest in _GLINTS:
            flare = float(bell(np.array(degrees - brightest), 11))
            size = radius * flare * (0.25 + 0.85 * self.radiance)
            if size > 0.06:
                corner = carve(self.model).corner_near(place, degrees)
                canvas.paint(WHITE, twinkle(points - corner, size))


@lru_cache(maxsize=32)
def _halo(model: Model, size: int, radiance: float) -> Field:
    """The same in every frame, so it holds still in a cross-fade and compresses well."""
    canvas = Canvas(size, reach=1 / SHARE_OF_SPRITE)
    outline = np.any([patch.mask for patch in carve(model).patches(canvas.points, 0)], axis=0)
    x, y = (fade(np.abs(axis), 1.2, 1) for axis in (canvas.points.real, canvas.points.imag))
    return (0.65 + 0.75 * radiance) * canvas.blur(outline, 0.05 + 0.07 * radiance) * x * y


def _seams(canvas: Canvas, normals: Field) -> Field:
    """Thin lines wherever one facet meets another or the air."""
    planes = np.moveaxis(normals, -1, 0)
    creases = sum(np.abs(plane - np.roll(plane, 1, axis)) for plane in planes for axis in (0, 1))
    lines = canvas.blur(np.asarray(creases > 0.02), canvas.pixel * 1.1)
    return np.asarray(np.minimum(2.6 * lines, 1))
