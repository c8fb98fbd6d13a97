"""Soda Bay: a fizzy seaside."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import Sweet

_NACRE = Sweet(0x8C84D0, 0xE4E4FA, 0xFFFFFF, 1)


def lighthouse(studio: Studio) -> None:
    points = studio.points
    lamp = points + 0.48j
    beam = fade(np.abs(lamp.imag) - 0.24 * np.abs(lamp.real), 0.07, 0.02)
    studio.tint(0xFFF4A8, 0.9 * beam * fade(np.abs(lamp.real), 1, 0.1))
    studio.solid(forms.oval(points - 0.76j, 0.7, 0.16), sweets.BISCUIT)
    bands = forms.stripes(forms.unrolled(points, 0.36).imag + 0.3 * points.real, 0.42)
    trimmings.drum(studio, 0.7j, (0.36, 0.23), 0.96, sweets.SUGAR, coat=(sweets.RED, bands))
    trimmings.drum(studio, -0.26j, (0.33, 0.33), 0.07, sweets.SKY)
    panes = 0.3 - 0.6 * fade(np.cos(42 * points.real), -0.75, -0.95)
    trimmings.drum(studio, -0.36j, (0.2, 0.2), 0.24, sweets.GOLD, relief=panes)
    studio.glow(-0.46j, 0.22, 0xFFFFE8, 0.9)
    dome = shapes.without(forms.oval(points + 0.56j, 0.29, 0.26), -0.57 - points.imag)
    studio.solid(dome, sweets.RED)
    studio.ball(-0.86j, 0.06, sweets.GOLD)
    trimmings.window(studio, 0.1j, 0.11, sweets.SKY)
    trimmings.door(studio, 0.8j, 0.32, sweets.SKY)
    for foot, size, sweet in (
        (-0.46 + 0.84j, 0.16, sweets.GRAPE),
        (0.44 + 0.85j, 0.14, sweets.MINT),
        (0.63 + 0.85j, 0.09, sweets.PINK),
    ):
        trimmings.gumdrop(studio, foot, size, sweet)


def boat(studio: Studio) -> None:
    studio.solid(forms.oval(studio.points - 0.73j, 0.88, 0.18), sweets.SKY, 0.06)
    _ship(studio.at(0, 1, -5))
    foam = [
        (complex(x, 0.74 - 0.1 * x * x), 0.08 + 0.025 * np.cos(17 * x).item())
        for x in np.linspace(-0.62, 0.66, 11).tolist()
    ]
    trimmings.billows(studio, foam, sweets.SUGAR)
    _bubbles(studio, (-0.78 - 0.08j, 0.08), (-0.66 - 0.34j, 0.05), (0.82 + 0.5j, 0.05))


def _ship(studio: Studio) -> None:
    points = studio.points
    main = shapes.without(
        forms.oval(points - 0.22j, 0.7, 0.92), shapes.union(points.real - 0.06, 0.2 - points.imag)
    )
    studio.solid(
        main,
        sweets.SUGAR,
        0.16,
        coat=(sweets.PINK, forms.stripes(points.imag + 0.3 * (points.real - 0.3) ** 2, 0.3)),
    )
    studio.solid(
        shapes.polygon(points, [-0.1 - 0.5j, -0.1 + 0.17j, -0.58 + 0.17j]) - 0.03, sweets.LEMON, 0.1
    )
    trimmings.heart(studio, -0.25 + 0.01j, 0.09, sweets.RED)
    studio.rod([0.4j, -0.64j], 0.04, sweets.TOFFEE, (sweets.CREAM, forms.twist(points, 0.14)))
    trimmings.flag(studio, -0.64j, 0.25, sweets.RED)
    sheer = 0.37 - 0.16 * points.real**2
    hull = shapes.without(forms.oval(points - 0.25j, 0.75, 0.56), points.imag - sheer)
    studio.solid(hull, sweets.BISCUIT, 0.14, relief=forms.waffle(shapes.turned(points, 45), 0.13))
    studio.rod(forms.bend(-0.74 + 0.28j, 0.46j, 0.74 + 0.28j), 0.05, sweets.CHOCOLATE)


def coral(studio: Studio) -> None:
    studio.solid(forms.oval(studio.points - 0.76j, 0.78, 0.15), sweets.BISCUIT)
    _branches(studio.at(0.5 + 0.32j, 0.44, 14), sweets.ORANGE)
    _branches(studio.at(-0.14 - 0.02j, 0.8, -4), sweets.PINK)
    for x, height in ((-0.66, 0.26), (-0.48, 0.36)):
        trimmings.drum(studio, x + 0.78j, (0.06, 0.1), height, sweets.MINT)
        studio.ink(0x146C6C, forms.oval(studio.points - complex(x, 0.785 - height), 0.07, 0.022))
    trimmings.star(studio, 0.24 + 0.72j, 0.19)
    trimmings.gumdrop(studio, -0.28 + 0.87j, 0.1, sweets.GRAPE)
    _bubbles(studio, (0.64 - 0.42j, 0.11), (0.5 - 0.72j, 0.07), (0.78 - 0.7j, 0.045))


def _branches(studio: Studio, sweet: Sweet) -> None:
    paths = (
        (0.92j, 0.1 + 0j, -0.88j),
        (0.55j, -0.66 + 0.4j, -0.66 - 0.3j),
        (0.3j, 0.6 + 0.15j, 0.56 - 0.42j),
        (0.02 - 0.1j, -0.36 - 0.25j, -0.36 - 0.64j),
        (0.03 - 0.36j, 0.3 - 0.46j, 0.33 - 0.74j),
    )
    shape = shapes.circle(studio.points - 0.88j, 0.14)
    for path in paths:
        limb = shapes.stroke(studio.points, forms.bend(*path, steps=5), 0.11)
        shape = shapes.blend(
            shape, shapes.union(limb, shapes.circle(studio.points - path[2], 0.13)), 0.08
        )
    studio.solid(shape, sweet)
    for place in trimmings.scatter(studio, shape, 0.19):
        studio.ball(place, 0.03, sweets.CREAM)


def clam(studio: Studio) -> None:
    points = studio.points
    fan = points - 0.5j
    ribs = np.abs(np.cos(7 * np.angle(1j * fan)))
    lid = forms.oval(points + 0.04j, 0.72, 0.62) - 0.07 * ribs**0.7
    studio.solid(lid, sweets.GRAPE, 0.12, relief=0.15)
    studio.solid(
        lid + 0.09, sweets.ROSE, 0.04, relief=0.36 * ribs**0.6 - 0.12 - 0.4 * bell(np.abs(fan), 0.6)
    )
    flutes = np.abs(np.cos(7 * np.angle(-1j * (points + 0.2j))))
    studio.solid(
        forms.oval(points - 0.58j, 0.76, 0.27) - 0.04 * flutes**0.7,
        sweets.GRAPE,
        relief=0.3 * flutes**0.6,
    )
    studio.solid(forms.oval(points - 0.5j, 0.64, 0.17), sweets.PINK)
    studio.glow(0.22j, 0.5, 0xFFFFFF, 0.9)
    studio.ball(0.26j, 0.29, _NACRE)
    studio.glow(0.1 + 0.38j, 0.17, 0xA8F0FF, 0.6)
    studio.sparkle(-0.14 + 0.08j, 0.2)
    _bubbles(studio, (0.72 - 0.66j, 0.1), (0.5 - 0.84j, 0.055), (-0.74 - 0.62j, 0.07))


def _bubbles(studio: Studio, *bubbles: tuple[complex, float]) -> None:
    for place, radius in bubbles:
        part = studio.at(place, radius)
        distance = np.abs(part.points)
        part.tint(0xD0FAFF, part.cover(distance - 1) * (0.15 + 0.7 * fade(distance, 0.55, 1)))
        part.ink(0xFFFFFF, shapes.circle(part.points + 0.33 + 0.38j, 0.24))
