"""A stone as a finished picture: its glow, its body, its polished edges and its glints."""

from dataclasses import dataclass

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
        self._paint_halo(canvas)
        self.paint(canvas, degrees)
        return canvas.image(HALO_LEVELS)

    def paint(self, canvas: Canvas, degrees: float, scale: float = 1) -> None:
        points = canvas.points / scale
        inside = np.zeros(points.shape, np.float32)
        colour, normals = np.zeros((2, *points.shape, 3), np.float32)
        for patch in carve(self.model).patches(points, degrees):
            inside[patch.mask], normals[patch.mask] = 1, patch.normals
            colour[patch.mask] = self.material.colour(patch)
        canvas.paint(colour, inside)
        self._paint_edges(canvas, inside, normals)
        bloom = canvas.blur(fade(colour.min(axis=-1), 0.6, 1), 0.035 * scale)
        canvas.paint(WHITE, 0.35 * self.radiance * bloom * inside)
        self._paint_glints(canvas, points, degrees)

    def _paint_halo(self, canvas: Canvas) -> None:
        """The same in every frame, so it holds still in a cross-fade and compresses well."""
        outline = sum(patch.mask for patch in carve(self.model).patches(canvas.points, 0))
        x, y = (fade(np.abs(axis), 1.2, 1) for axis in (canvas.points.real, canvas.points.imag))
        halo = canvas.blur(np.asarray(outline), 0.05 + 0.07 * self.radiance) * x * y
        canvas.paint(rgb(self.glow), (0.65 + 0.75 * self.radiance) * halo)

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


def _seams(canvas: Canvas, normals: Field) -> Field:
    """Thin lines wherever one facet meets another or the air."""
    creases = sum(np.abs(normals - np.roll(normals, 1, axis)) for axis in (0, 1)) @ np.ones(3)
    lines = canvas.blur(np.asarray(creases > 0.02), canvas.pixel * 1.1)
    return np.asarray(np.minimum(2.6 * lines, 1))
