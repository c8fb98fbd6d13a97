"""Small parts that many things share."""

from collections.abc import Sequence

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import Field, fade
from game.artwork.sprites.trail import forms, sweets
from game.artwork.sprites.trail.studio import Coat, Studio
from game.artwork.sprites.trail.sweets import Sweet

_CONFETTI = (sweets.SKY, sweets.LEMON, sweets.RED, sweets.MINT, sweets.SUGAR, sweets.GRAPE)
_LAMPLIGHT = (0xFFFCD8, 0xFFDC58, 0xFF9C22)


def scatter(studio: Studio, region: Field, gap: float) -> list[complex]:
    """Places well inside a shape, at least `gap` apart and the same every time."""
    candidates = np.random.default_rng(3).choice(studio.points[region < -0.3 * gap], 90)
    places: list[complex] = []
    for place in candidates.tolist():
        if all(abs(place - other) > gap for other in places):
            places.append(place)
    return places


def sprinkles(studio: Studio, region: Field, size: float = 0.045) -> None:
    for i, place in enumerate(scatter(studio, region, 3.1 * size)):
        part = studio.at(place, size, 67 * i)
        grain = shapes.box(part.points, 1, 0.45, 0.45)
        part.solid(grain, _CONFETTI[i % len(_CONFETTI)], relief=0.15)


def cherry(studio: Studio, place: complex, radius: float) -> None:
    stalk = forms.bend(place, place - 1.7j * radius, place + (0.8 - 2j) * radius, 4)
    studio.rod(stalk, 0.17 * radius, sweets.LEAF)
    studio.ball(place, radius, sweets.RED)


def gumdrop(studio: Studio, foot: complex, size: float, sweet: Sweet) -> None:
    part = studio.at(foot - 0.7j * size, size)
    points = part.points
    shape = shapes.without(forms.oval(points - 0.45j, 0.9, 1.4), 0.8 - points.imag, 0.4)
    sugar = fade(np.sin(11 * points.real + 3 * points.imag) * np.sin(11 * points.imag), 0.6, 0.9)
    part.solid(shape, sweet, relief=0.3 * sugar)


def leaf(studio: Studio, stem: complex, length: float, degrees: float) -> None:
    part = studio.at(stem + shapes.bearing(degrees, length / 2), length / 2, degrees)
    blade = shapes.circle(shapes.mirrored(part.points) + 0.72, 1.24)
    part.solid(blade, sweets.LEAF, relief=-0.22 * fade(np.abs(part.points.real), 0.1, 0.02))


def tuft(studio: Studio, root: complex, size: float = 0.22) -> None:
    for degrees in (-48, 48, 0):
        leaf(studio, root, size, degrees)


def star(studio: Studio, place: complex, radius: float, sweet: Sweet = sweets.GOLD) -> None:
    part = studio.at(place, radius, 40 * place.real)
    part.solid(forms.star(part.points / 0.82) * 0.82 - 0.18, sweet, relief=0.1)


def heart(studio: Studio, place: complex, radius: float, sweet: Sweet) -> None:
    part = studio.at(place, radius)
    part.solid(forms.heart(part.points), sweet)


def window(studio: Studio, place: complex, size: float, frame: Sweet = sweets.TOFFEE) -> None:
    part = studio.at(place, size)
    points = part.points
    part.solid(forms.arch(points - 0.95j, 0.85, 1.95), frame, 0.2)
    bars = np.minimum(np.abs(points.real), np.abs(points.imag - 0.05)) - 0.06
    panes = np.maximum(forms.arch(points - 0.72j, 0.62, 1.5), -bars)
    part.fill(spread(np.abs(points - 0.2j), _LAMPLIGHT), panes)


def door(studio: Studio, foot: complex, height: float, sweet: Sweet = sweets.TOFFEE) -> None:
    part = studio.at(foot - 0.5j * height, height / 2)
    points = part.points
    part.solid(forms.arch(points - 1j, 0.82, 2.1), sweets.CREAM, 0.15)
    planks = -0.25 * fade(np.cos(15 * points.real), -0.75, -1)
    part.solid(forms.arch(points - 1j, 0.62, 1.9), sweet, 0.15, relief=planks)
    part.ball(0.32 + 0.2j, 0.14, sweets.GOLD)


def drum(
    studio: Studio,
    foot: complex,
    radii: tuple[float, float],
    height: float,
    sweet: Sweet,
    *,
    coat: Coat | None = None,
    relief: Field | float = 0,
) -> None:
    """The side of a cylinder or cone, with `radii` at its foot and its top."""
    points = studio.points - foot
    light = forms.barrel(points, np.interp(-points.imag, (0, height), radii)) + relief
    studio.solid(forms.drum(points, *radii, height), sweet, 0.02, coat=coat, relief=light)


def icing(studio: Studio, top: complex, radius: float, length: float, sweet: Sweet) -> Field:
    """Poured over a drum's top. Returns the level part, for sprinkling."""
    points = studio.points - top
    runs = forms.drips(forms.unrolled(points, radius + 0.03) - 0.04j, 0.16, length, 9 * radius)
    poured = np.maximum(shapes.box(points - 0.5j, radius + 0.02, 0.5, 0.02), runs)
    level = forms.oval(points, radius + 0.02, forms.TILT * radius + 0.02)
    light = 0.5 * forms.barrel(points, radius) + 0.16 * fade(level, 0, -0.03)
    studio.solid(shapes.union(poured, level), sweet, 0.035, relief=light)
    return level


def billows(studio: Studio, puffs: Sequence[tuple[complex, float]], sweet: Sweet) -> Field:
    """A cloud from centres and radii. Returns its shape."""
    shape = shapes.union(*(shapes.circle(studio.points - at, radius) for at, radius in puffs))
    studio.solid(shape, sweet)
    return shape


def whip(studio: Studio, foot: complex, size: float, sweet: Sweet) -> None:
    """A piped swirl of cream, `size` to each side and half as tall again."""
    part = studio.at(foot - 0.6j * size, size, -7)
    points = part.points
    for y, half_width in ((0.36j, 1), (-0.04j, 0.78), (-0.4j, 0.52)):
        part.solid(
            shapes.box(points - y + 0.12j * points.real**2, half_width, 0.3, 0.3),
            sweet,
            relief=0.16,
        )
    tip = shapes.stroke(points, [-0.7j, 0.14 - 0.96j], 0.06)
    part.solid(shapes.blend(forms.oval(points + 0.66j, 0.28, 0.18), tip, 0.2), sweet, relief=0.16)


def flag(studio: Studio, foot: complex, size: float, sweet: Sweet) -> None:
    part = studio.at(foot - 0.6j * size, size)
    waving = part.points + 0.07j * np.sin(7 * part.points.real)
    part.solid(shapes.polygon(waving, [-0.4j, 0.85 - 0.15j, 0.1j]) - 0.04, sweet, 0.12)
    part.rod([0.6j, -0.45j], 0.07, sweets.CREAM)
