"""Cocoa Forge: chocolate and fire."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import Sweet

_FLAMES = ((1.0, sweets.RED), (0.8, sweets.ORANGE), (0.52, sweets.LEMON))


def volcano(studio: Studio) -> None:
    points = studio.points
    studio.glow(-0.4j, 0.58, 0xFFA030, 0.9)
    radius = 0.27 + 0.57 * np.clip(points.imag + 0.3, 0, 1) ** 1.4
    cone = shapes.without(
        0.7 * (np.abs(points.real) - radius),
        shapes.union(points.imag + 0.3, 0.88 - 0.22 * points.real**2 - points.imag),
    )
    gullies = 0.12 * np.cos(13 * points.real / radius)
    studio.solid(cone, sweets.CHOCOLATE, 0.1, relief=forms.barrel(points, radius) + gullies + 0.14)
    spreading = 0.4 * points.real / radius + 1j * (points.imag + 0.02)
    lava = np.maximum(cone - 0.025, forms.drips(spreading, 0.19, 0.42, 1.2))
    studio.solid(lava, sweets.ORANGE, 0.06, relief=0.25 * fade(points.imag, 0.3, -0.3))
    studio.solid(forms.oval(points + 0.3j, 0.32, 0.1), sweets.ORANGE, relief=0.15)
    studio.ink(0xFFEC80, forms.oval(points + 0.31j, 0.23, 0.05))
    for degrees, length in ((-42, 0.2), (40, 0.22), (0, 0.27)):
        spurt = studio.at(-0.3j + shapes.bearing(degrees, length), length, degrees)
        spurt.solid(
            forms.oval(spurt.points, 0.3 - 0.14 * np.tanh(spurt.points.imag), 0.95), sweets.GOLD
        )
    for place, size in ((-0.46 - 0.68j, 0.05), (0.5 - 0.72j, 0.06), (0.24 - 0.88j, 0.04)):
        studio.ball(place, size, sweets.ORANGE)
    _marshmallow(studio, -0.6 + 0.76j, 0.12, -14, sweets.CREAM)
    _marshmallow(studio, 0.56 + 0.79j, 0.1, 18, sweets.ROSE)


def mug(studio: Studio) -> None:
    points = studio.points
    studio.solid(forms.oval(points - 0.73j, 0.8, 0.19), sweets.CREAM, 0.07)
    studio.solid(shapes.outline(forms.oval(points - 0.53 - 0.28j, 0.24, 0.25), 0.07), sweets.MINT)
    trimmings.drum(studio, -0.04 + 0.66j, (0.44, 0.54), 0.72, sweets.MINT)
    trimmings.heart(studio, -0.04 + 0.52j, 0.17, sweets.RED)
    trimmings.icing(studio, -0.04 - 0.06j, 0.54, 0.16, sweets.CHOCOLATE)
    studio.rod(
        [0.2 - 0.1j, 0.5 - 0.62j],
        0.055,
        sweets.BISCUIT,
        (sweets.CHOCOLATE, forms.stripes(points.imag, 0.13)),
    )
    trimmings.whip(studio, -0.06 - 0.02j, 0.38, sweets.CREAM)
    trimmings.sprinkles(studio, forms.oval(points + 0.06 + 0.24j, 0.26, 0.2), 0.036)
    _marshmallow(studio, -0.4 - 0.08j, 0.1, -20, sweets.ROSE)
    _marshmallow(studio, 0.52 + 0.76j, 0.1, 15, sweets.ROSE)
    for place in (-0.52 - 0.52j, 0.2 - 0.72j, -0.3 - 0.72j):
        _steam(studio.at(place, 0.24))


def _steam(studio: Studio) -> None:
    x, y = studio.points.real, studio.points.imag
    studio.tint(0xFFF4E8, 0.65 * bell(x - 0.16 * np.sin(5 * y), 0.13) * fade(np.abs(y), 1.05, 0.3))


def chocolate_stack(studio: Studio) -> None:
    bar = studio.at(0.2 - 0.16j, 0.66, 12)
    _bar(bar, 3, 5, sweets.CHOCOLATE)
    points = bar.points
    foil = np.maximum(
        shapes.box(points - 0.3j, 0.64, 0.5, 0.03),
        0.1 * np.abs(points.real * 4 % 1 - 0.5) * 2 - 0.1 - points.imag,
    )
    bar.solid(foil, sweets.GOLD, 0.05, relief=0.15 * np.sin(14 * points.real + 9 * points.imag))
    bar.solid(shapes.box(points - 0.68j, 0.65, 0.52, 0.04), sweets.PINK, 0.08)
    trimmings.star(bar, 0.2 + 0.46j, 0.22, sweets.CREAM)
    _bar(studio.at(0.7j, 0.66), 6, 1, sweets.CHOCOLATE)
    _bar(studio.at(-0.26 + 0.43j, 0.64, -2), 4, 1, sweets.CREAM)
    _bar(studio.at(-0.34 + 0.16j, 0.62, -7), 3, 1, sweets.TOFFEE)
    trimmings.cherry(studio, -0.46 - 0.06j, 0.12)
    studio.sparkle(0.68 - 0.12j, 0.11)


def _bar(studio: Studio, columns: int, rows: int, sweet: Sweet) -> None:
    pitch = 0.38
    slab = shapes.box(studio.points, pitch * columns / 2 + 0.03, pitch * rows / 2 + 0.03, 0.05)
    studio.solid(slab, sweet, 0.04, relief=-0.12)
    cells = studio.points + pitch * complex(columns, rows) / 2
    within = cells.real % pitch + 1j * (cells.imag % pitch) - pitch * (0.5 + 0.5j)
    studio.solid(
        np.maximum(shapes.box(within, 0.165, 0.165, 0.04), slab + 0.04), sweet, 0.07, relief=0.12
    )


def campfire(studio: Studio) -> None:
    points = studio.points
    studio.glow(0.1j, 0.88, 0xFFA030, 0.85)
    for size, sweet in _FLAMES:
        _flame(studio.at((0.62 - 0.6 * size) * 1j, 0.6 * size), sweet)
    wafer = (sweets.CHOCOLATE, forms.stripes(points.real + 0.4 * points.imag, 0.17))
    for side in (-1, 1):
        studio.rod([0.42 * side + 0.54j, -0.5 * side + 0.74j], 0.1, sweets.BISCUIT, wafer)
        studio.rod([0.84 * side + 0.74j, 0.42 * side - 0.66j], 0.022, sweets.BISCUIT)
        _marshmallow(studio, 0.48 * side - 0.45j, 0.16, -17 * side, sweets.CREAM, toast=0.9)
    for x, sweet in (
        (-0.62, sweets.LILAC),
        (0.62, sweets.MINT),
        (-0.24, sweets.PINK),
        (0.24, sweets.SKY),
    ):
        trimmings.gumdrop(studio, complex(x, 0.92 - 0.15 * x * x), 0.1, sweet)
    studio.sparkle(0.14 - 0.8j, 0.08, 0xFFE070)
    studio.sparkle(-0.16 - 0.68j, 0.05, 0xFFE070)


def _flame(studio: Studio, sweet: Sweet) -> None:
    licking = studio.points + 0.08 * np.sin(5 * studio.points.imag)
    tongues = shapes.polygon(
        licking,
        [-1.1j, 0.32 - 0.15j, 0.58 - 0.42j, 0.6 + 0.45j, -0.6 + 0.45j, -0.58 - 0.3j, -0.33 - 0.1j],
    )
    shape = shapes.blend(forms.oval(studio.points - 0.45j, 0.68, 0.55), tongues - 0.03, 0.08)
    studio.fill(sweet.shades(0.68 + 0.2 * studio.points.imag - 0.6 * shape), shape)


def _marshmallow(
    studio: Studio, place: complex, size: float, degrees: float, sweet: Sweet, toast: float = 0
) -> None:
    part = studio.at(place, size, degrees)
    points = part.points
    browned = (sweets.TOFFEE, toast * fade(points.imag + 0.15 * np.sin(5 * points.real), -0.2, 1))
    top = 0.2 * fade(forms.oval(points + 0.55j, 0.8, 0.35), 0.05, -0.05)
    part.solid(shapes.box(points, 0.88, 0.95, 0.45), sweet, 0.5, coat=browned, relief=top)
