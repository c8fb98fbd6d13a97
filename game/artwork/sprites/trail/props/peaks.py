"""Honey Peaks: high places, ice cream and bees."""

from itertools import pairwise

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import Sweet


def mountains(studio: Studio) -> None:
    _peak(studio.at(0.08 + 0.04j, 0.78), 0.78, sweets.PINK, sweets.SUGAR)
    _peak(studio.at(-0.48 + 0.38j, 0.45), 0.88, sweets.MINT, sweets.CHOCOLATE)
    _peak(studio.at(0.52 + 0.48j, 0.38), 0.95, sweets.SKY, sweets.CREAM)
    trimmings.cherry(studio, 0.08 - 0.72j, 0.1)
    _cloud(studio.at(0.64 - 0.3j, 0.24))
    _cloud(studio.at(-0.58 - 0.48j, 0.2))


def _peak(studio: Studio, width: float, sweet: Sweet, sauce: Sweet) -> None:
    points = studio.points
    cone = shapes.polygon(points, [-0.74j, width - 0.2 + 0.72j, 0.2 - width + 0.72j]) - 0.22
    scooped = 0.06 * np.sin(17 * points.imag + 4 * np.sin(4 * points.real))
    studio.solid(cone, sweet, relief=scooped)
    frill = [
        (complex(x * width, 0.9 - 0.1 * x * x), 0.14) for x in np.linspace(-0.88, 0.88, 8).tolist()
    ]
    trimmings.billows(studio, frill, sweet)
    cap = np.maximum(cone - 0.03, forms.drips(points + 0.26j, 0.22, 0.3, 5 * width))
    studio.solid(cap, sauce, 0.14)
    trimmings.sprinkles(studio, cap + 0.03, 0.06)


def _cloud(studio: Studio) -> None:
    puffs = ((-0.65 + 0.15j, 0.34), (-0.15 - 0.08j, 0.5), (0.35 + 0.08j, 0.4), (0.74 + 0.2j, 0.27))
    trimmings.billows(studio, puffs, sweets.SUGAR)


def beehive(studio: Studio) -> None:
    points = studio.points
    trimmings.drum(studio, 0.74j, (0.68, 0.68), 0.08, sweets.CHOCOLATE, relief=0.1)
    for i, half_width in enumerate((0.57, 0.62, 0.58, 0.48, 0.32)):
        coil = points - (0.6 - 0.23 * i) * 1j + 0.22j * points.real**2
        studio.solid(shapes.box(coil, half_width, 0.16, 0.16), sweets.LEMON)
    dome = np.maximum(forms.oval(points - 0.14j, 0.62, 0.68), np.abs(points.real) - 0.49)
    studio.solid(np.maximum(dome, forms.drips(points + 0.2j, 0.2, 0.3, 2.6)), sweets.HONEY, 0.09)
    trimmings.flag(studio, -0.52j, 0.34, sweets.PINK)
    studio.solid(forms.arch(points - 0.7j, 0.19, 0.38), sweets.HONEY, 0.05)
    studio.ink(0x4A1E0C, forms.arch(points - 0.67j, 0.135, 0.3))
    studio.solid(forms.oval(points - 0.73j, 0.24, 0.07), sweets.HONEY)
    _bee(studio.at(-0.64 - 0.48j, 0.19, -12))
    _bee(studio.at(0.72 - 0.26j, 0.15, 15))
    trimmings.tuft(studio, -0.68 + 0.86j)


def _bee(studio: Studio) -> None:
    points = studio.points
    for place in (-0.35 - 0.75j, 0.15 - 0.8j):
        studio.solid(forms.oval(points - place, 0.32, 0.45), sweets.SUGAR, relief=0.15)
    bands = forms.stripes(points.real - 0.2 * points.imag**2 + 0.1, 0.56) * (points.real < 0.3)
    studio.solid(
        forms.oval(points, 0.95, 0.68), sweets.GOLD, coat=(sweets.CHOCOLATE, bands), relief=0.1
    )
    studio.ink(0x2A0F0A, shapes.circle(points - 0.56 + 0.1j, 0.11))
    studio.glow(0.52 + 0.22j, 0.2, 0xFF5070, 0.8)


def waffle_tower(studio: Studio) -> None:
    for foot, radius, height, sauce in (
        (0.72j, 0.56, 0.4, sweets.CHOCOLATE),
        (0.3j, 0.41, 0.4, sweets.PINK),
        (-0.12j, 0.27, 0.34, sweets.CHOCOLATE),
    ):
        grid = forms.waffle(shapes.turned(forms.unrolled(studio.points, radius), 45), 0.11)
        trimmings.drum(studio, foot, (radius, radius), height, sweets.BISCUIT, relief=grid + 0.1)
        trimmings.icing(studio, foot - 1j * height, radius, 0.09, sauce)
    trimmings.whip(studio, -0.43j, 0.24, sweets.CREAM)
    trimmings.cherry(studio, -0.78j, 0.075)
    trimmings.door(studio, 0.89j, 0.3, sweets.SKY)
    trimmings.window(studio, 0.27j, 0.1, sweets.CREAM)
    for place, sweet in (
        (-0.47 + 0.28j, sweets.SKY),
        (0.47 + 0.28j, sweets.RED),
        (-0.34 - 0.14j, sweets.RED),
        (0.34 - 0.14j, sweets.SKY),
    ):
        studio.ball(place, 0.07, sweet)
    trimmings.gumdrop(studio, -0.66 + 0.86j, 0.12, sweets.MINT)
    trimmings.gumdrop(studio, 0.66 + 0.86j, 0.1, sweets.GRAPE)


def balloon(studio: Studio) -> None:
    points = studio.points
    _cloud(studio.at(0.58 + 0.3j, 0.3))
    for x in (-0.19, 0, 0.19):
        studio.rod([x + 0.28j, x + 0.6j], 0.016, sweets.CREAM)
    _envelope(studio.at(-0.33j, 0.6))
    studio.solid(shapes.box(points - 0.34j, 0.22, 0.045, 0.045), sweets.GOLD)
    trimmings.drum(
        studio, 0.79j, (0.18, 0.24), 0.2, sweets.TOFFEE, relief=forms.waffle(points, 0.085)
    )
    studio.solid(
        shapes.box(points - 0.57j, 0.27, 0.048, 0.048),
        sweets.CREAM,
        coat=(sweets.RED, forms.twist(points, 0.11)),
    )
    _cloud(studio.at(-0.56 + 0.52j, 0.25))


def _envelope(studio: Studio) -> None:
    points = studio.points
    shape = shapes.blend(shapes.circle(points, 1), shapes.box(points - 0.9j, 0.32, 0.25, 0.05), 0.3)
    gores = (
        np.arcsin(
            np.clip(
                points.real / np.sqrt(np.maximum(1 - (points.imag / 1.12 - 0.08) ** 2, 0.08)), -1, 1
            )
        )
        + 0.2
    )
    puffed = 0.16 * np.abs(np.sin(np.pi * gores / 0.4)) ** 0.6 - 0.04
    studio.solid(shape, sweets.SUGAR, coat=(sweets.SKY, forms.stripes(gores, 0.8)), relief=puffed)
    garland = [complex(x, 0.36 - 0.2 * x * x) for x in (-0.96, -0.56, 0, 0.56, 0.96)]
    for start, end in pairwise(garland):
        studio.rod(forms.bend(start, (start + end) / 2 + 0.26j, end, 5), 0.05, sweets.PINK)
    for place in garland:
        studio.ball(place, 0.085, sweets.GOLD)
