"""A canvas on which things are built from lit, puffed-up parts, back to front."""

from collections.abc import Sequence
from copy import copy
from typing import Self

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import INK, WHITE, mix, rgb
from game.artwork.sprites.fields import Field, Window, bell, blur, fade, window
from game.artwork.sprites.trail.sweets import BODY_TONE, Sweet

Coat = tuple[Sweet, Field]  # A second sweet, and how much of each pixel it takes.

_ROOM = 16  # Pixels round a part, for its shadow.
_FACING = float(lighting.diffuse(lighting.VIEW))
_SHADE = np.array([0.36, 0.48, 0.38], np.float32)[:, None, None]  # What a shadow takes away.


class Studio(Canvas):
    """Each part is worked out only in its own window, which keeps dozens of them cheap."""

    def at(self, place: complex, size: float, degrees: float = 0) -> Self:
        """A view of this canvas with `place` as 0 and `size` as 1, good out to 1.4."""
        part = self._within(window(np.abs(self.points - place) < 1.4 * size, _ROOM))
        part.points = shapes.turned((part.points - place) / size, degrees)
        part.pixel = self.pixel / size
        return part

    def _within(self, area: Window) -> Self:
        part = copy(self)
        part.points = self.points[area]
        part._premultiplied = self._premultiplied[:, area[0], area[1]]
        return part

    def blur(self, field: Field, radius: float) -> Field:
        return blur(field, radius / self.pixel, extend=True)

    def solid(
        self,
        shape: Field,
        sweet: Sweet,
        bevel: float | None = None,
        *,
        coat: Coat | None = None,
        relief: Field | float = 0,
    ) -> None:
        """A part, fully rounded unless given a `bevel`. `relief` lightens and darkens it."""
        area = window(shape < 0, _ROOM)
        part, relief = self._within(area), np.broadcast_to(relief, shape.shape)[area]
        shape = shape[area].astype(np.float32)
        normals = part._normals(shape, bevel or -float(shape.min()))
        edge = part.evened(shape)
        tone = _tone(normals) + relief - 0.3 * fade(edge / self.pixel, -3.4, -1.2)
        colour = sweet.shades(tone)
        if coat:
            colour = mix(colour, coat[0].shades(tone), coat[1][area])
        part._cast_shadow(edge)
        part.fill(mix(colour, WHITE, sweet.shine * lighting.gloss(normals, 0.05)), edge)

    def _normals(self, shape: Field, bevel: float) -> Field:
        # Blurred towards the middle, where a distance has creases.
        softened = shape + (self.blur(shape, 0.3 * bevel) - shape) * fade(shape, 0, -0.7 * bevel)
        return lighting.inflate(self, softened, min(bevel, -float(softened.min())))

    def evened(self, shape: Field) -> Field:
        """A true distance near the outline, so that stretched shapes have crisp edges too."""
        down, across = np.gradient(shape, self.pixel)
        return np.asarray(shape / np.sqrt(down**2 + across**2).clip(0.25, 4))

    def _cast_shadow(self, shape: Field) -> None:
        """It falls only on earlier parts, never on clear pixels."""
        cover = np.pad(self.cover(shape), ((5, 0), (2, 0)))[:-5, :-2]
        self._premultiplied[:3] *= 1 - _SHADE * blur(cover, 4, extend=True)

    def ball(self, place: complex, radius: float, sweet: Sweet) -> None:
        part = self.at(place, radius)
        part.solid(shapes.circle(part.points, 1), sweet)

    def rod(
        self, path: Sequence[complex], radius: float, sweet: Sweet, coat: Coat | None = None
    ) -> None:
        area = window(self._near(path, radius), _ROOM)
        part = self._within(area)
        coat = (coat[0], coat[1][area]) if coat else None
        part.solid(shapes.stroke(part.points, path, radius), sweet, coat=coat)

    def _near(self, path: Sequence[complex], margin: float) -> NDArray[np.bool_]:
        xs, ys = np.real(path), np.imag(path)
        x, y = self.points.real, self.points.imag
        across = (x > xs.min() - margin) & (x < xs.max() + margin)
        return np.asarray(across & (y > ys.min() - margin) & (y < ys.max() + margin))

    def tint(self, colour: int, opacity: Field) -> None:
        self.paint(rgb(colour), opacity)

    def ink(self, colour: int, shape: Field, opacity: float = 1) -> None:
        self.tint(colour, opacity * self.cover(self.evened(shape)))

    def glow(self, place: complex, radius: float, colour: int, opacity: float) -> None:
        part = self.at(place, radius)
        part.tint(colour, opacity * fade(np.abs(part.points), 1, 0))

    def sparkle(self, place: complex, radius: float, colour: int = 0xFFFFFF) -> None:
        part = self.at(place, radius)
        rays = np.abs(part.points.real) ** 0.55 + np.abs(part.points.imag) ** 0.55
        part.tint(colour, fade(rays, 1.08, 0.85) + 0.35 * bell(np.abs(part.points), 0.5))

    def finished(self) -> Image.Image:
        """The sprite over a soft shadow, which lifts it off light and dark grounds alike."""
        alpha = self._premultiplied[3]
        shadow = 0.45 * self.blur(np.roll(alpha, round(0.04 / self.pixel), axis=0), 0.025)
        colour = np.append(INK, 1).astype(np.float32)[:, None, None]
        self._premultiplied += colour * shadow * (1 - alpha)
        return self.image()


def _tone(normals: Field) -> Field:
    rows, columns = (np.linspace(1, -1, count, dtype=np.float32) for count in normals.shape[:2])
    nearer_the_lamp = 0.1 * rows[:, None] + 0.05 * columns
    lit = 1.1 * (lighting.diffuse(normals) - _FACING) + 0.3 * lighting.underglow(normals)
    return np.asarray(BODY_TONE + 0.04 + lit + nearer_the_lamp)
