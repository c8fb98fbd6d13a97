"""A studio with a one-line call for each plain part, and a record of where lamplight falls."""

from collections.abc import Callable, Sequence
from typing import Self

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import INK, rgb
from game.artwork.sprites.fields import Field, Points, Window, fade
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import (
    RED,
    SUGAR,
    Sweet,
)

Pattern = Callable[[Points], Field]
Drawing = Callable[["Bench"], None]

_ALPHA_LEVELS = 40  # Alpha is stored losslessly, and would cost more than the colour.
_MOONLIGHT = np.array([0.8, 0.77, 0.95], np.float32)[:, None, None]
_LAMPLIGHT = np.array([0.3, 0.19, 0], np.float32)[:, None, None]


class Bench(Studio):
    """Widths and heights are halves, measured from a part's middle."""

    def __init__(self, width: int, height: int | None = None) -> None:
        super().__init__(width, height)
        self._lit = np.zeros(self.points.shape, np.float32)

    def _within(self, area: Window) -> Self:
        part = super()._within(area)
        part._lit = self._lit[area]
        return part

    @property
    def alpha(self) -> Field:
        return np.asarray(self._premultiplied[3])

    def near(self, place: complex, reach: float, degrees: float = 0) -> Self:
        """A view with `place` as 0 and the same scale, good out to `reach`."""
        size = reach / 1.4
        part = self.at(place, size, degrees)
        part.points, part.pixel = part.points * size, self.pixel
        return part

    def form(
        self,
        shape: Field,
        sweet: Sweet,
        bevel: float | None = None,
        coat: tuple[Sweet, Pattern] | None = None,
        relief: Pattern | None = None,
    ) -> None:
        """A solid whose coat and relief are patterns."""
        second = (coat[0], coat[1](self.points)) if coat else None
        self.solid(shape, sweet, bevel, coat=second, relief=relief(self.points) if relief else 0.04)

    def slab(
        self,
        place: complex,
        width: float,
        height: float,
        sweet: Sweet,
        rounding: float = 0.06,
        *,
        degrees: float = 0,
        coat: tuple[Sweet, Pattern] | None = None,
        relief: Pattern | None = None,
    ) -> None:
        part, rounding = (
            self.near(place, abs(width + 1j * height), degrees),
            min(rounding, width, height),
        )
        part.form(shapes.box(part.points, width, height, rounding), sweet, rounding, coat, relief)

    def egg(
        self,
        place: complex,
        width: float,
        height: float,
        sweet: Sweet,
        degrees: float = 0,
        *,
        coat: tuple[Sweet, Pattern] | None = None,
        relief: Pattern | None = None,
    ) -> None:
        part = self.near(place, max(width, height), degrees)
        part.form(forms.oval(part.points, width, height), sweet, None, coat, relief)

    def cut(
        self,
        corners: Sequence[complex],
        sweet: Sweet,
        rounding: float = 0.04,
        *,
        coat: tuple[Sweet, Pattern] | None = None,
        relief: Pattern | None = None,
    ) -> None:
        part, local = self._around(corners, rounding)
        shape = shapes.polygon(part.points, local) - rounding
        part.form(shape, sweet, 1.6 * rounding, coat, relief)

    def ring(self, place: complex, radius: float, thickness: float, sweet: Sweet) -> None:
        part = self.near(place, radius + thickness)
        part.solid(shapes.outline(shapes.circle(part.points, radius), thickness), sweet)

    def cane(self, path: Sequence[complex], radius: float, sweet: Sweet = RED) -> None:
        part, local = self._around(path, radius)
        part.rod(local, radius, SUGAR, (sweet, forms.twist(part.points, 3.4 * radius)))

    def line(self, colour: int, path: Sequence[complex], radius: float) -> None:
        part, local = self._around(path, radius)
        part.fill(rgb(colour), shapes.stroke(part.points, local, radius))

    def spot(
        self, colour: int, place: complex, width: float, height: float, opacity: float = 1
    ) -> None:
        part = self.near(place, max(width, height, 2 * self.pixel))
        part.ink(colour, forms.oval(part.points, width, height), opacity)

    def _around(self, path: Sequence[complex], margin: float) -> tuple[Self, list[complex]]:
        middle = sum(path) / len(path)
        local = [point - middle for point in path]
        return self.near(middle, max(map(abs, local)) + margin), local

    def light(self, place: complex, radius: float) -> None:
        """Keeps the night off a patch, and warms it."""
        part = self.near(place, radius)
        np.maximum(part._lit, fade(np.abs(part.points), radius, 0.2 * radius), out=part._lit)

    def nightfall(self) -> None:
        colour = self._premultiplied[:3]
        # Dimmed gold is mud, so the warmest colours are spared.
        spared = np.maximum(self._lit, 0.85 * fade(colour[0] - colour[2], 0.1, 0.7))
        colour *= _MOONLIGHT + (1 - _MOONLIGHT) * spared
        colour += _LAMPLIGHT * self._lit * (self.alpha - colour)

    def underlay(self, colour: Field, opacity: Field) -> None:
        """Paints behind what is there."""
        showing = np.clip(opacity, 0, 1) * (1 - self.alpha)
        for plane, value in zip(self._premultiplied, [*np.moveaxis(colour, -1, 0), 1], strict=True):
            plane += value * showing

    def keep(self, share: Field) -> None:
        self._premultiplied *= share

    def sprite(self) -> Image.Image:
        return self.image(_ALPHA_LEVELS)

    def lifted(self) -> Image.Image:
        """The sprite over a soft shadow."""
        self.underlay(INK, 0.42 * self.blur(np.roll(self.alpha, 6, axis=0), 3.2 * self.pixel))
        return self.sprite()


def icon(draw: Drawing, width: int, height: int | None = None) -> Image.Image:
    bench = Bench(width, height)
    draw(bench)
    return bench.lifted()


def bare(draw: Drawing, width: int, height: int | None = None) -> Image.Image:
    """Without a shadow, which would fall across the picture that this one is joined to."""
    bench = Bench(width, height)
    draw(bench)
    return bench.sprite()


def glowing(draw: Drawing, width: int, height: int | None = None) -> Image.Image:
    """With every level of alpha, because a wide halo shows the steps."""
    bench = Bench(width, height)
    draw(bench)
    return bench.image()
