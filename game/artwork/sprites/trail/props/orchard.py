"""Plum Orchard: fruit, jam and pies."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell, noise
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import Sweet

_FLOSS = (
    (-0.02 - 0.36j, 0.42, Sweet(0xE070B0, 0xFFB0DC, 0xFFF0FA, 0)),
    (-0.48 + 0.1j, 0.35, Sweet(0x6C98E8, 0xAADCFF, 0xF0FCFF, 0)),
    (0.48 + 0.14j, 0.35, Sweet(0x9C74E0, 0xD6B8FF, 0xFAF2FF, 0)),
    (0.36j, 0.31, Sweet(0xE85CA0, 0xFF9CCC, 0xFFE8F4, 0)),
)


def plum_tree(studio: Studio) -> None:
    points = studio.points
    limbs = shapes.stroke(
        shapes.mirrored(points), [0.2 + 0.81j, 0.04 + 0.68j, 0.4j, 0.3 + 0.04j], 0.08
    )
    bark = 0.1 * np.sin(50 * points.real + 3 * np.sin(8 * points.imag))
    studio.solid(
        shapes.blend(limbs, shapes.box(points - 0.4j, 0.1, 0.42, 0.1), 0.08),
        sweets.TOFFEE,
        relief=bark,
    )
    for place, size in ((-0.5j, 0.4), (-0.46 - 0.14j, 0.36), (0.46 - 0.14j, 0.36), (-0.12j, 0.32)):
        part = studio.at(place, size)
        puffs = [(corner, 0.38) for corner in shapes.corners(8, 0.7, start=90 * size)]
        trimmings.billows(part, [(0, 0.9), *puffs], sweets.MINT)
    for place in (
        -0.56 - 0.08j,
        -0.2 - 0.52j,
        0.24 - 0.56j,
        0.54 - 0.08j,
        -0.02 - 0.06j,
        0.5 + 0.74j,
    ):
        _plum(studio, place, 0.135)
    trimmings.tuft(studio, -0.4 + 0.85j)
    studio.sparkle(-0.52 - 0.6j, 0.1)


def _plum(studio: Studio, place: complex, radius: float) -> None:
    trimmings.leaf(studio, place - 0.8j * radius, 1.2 * radius, 55)
    part = studio.at(place, radius, 15)
    points = part.points
    cleft = -0.25 * bell(points.real - 0.3 + 0.3 * points.imag**2, 0.09)
    part.solid(forms.oval(points, 0.95, 1.05), sweets.GRAPE, relief=cleft)


def jam_jar(studio: Studio) -> None:
    points = studio.points
    bowed = points + 0.16j * points.real**2
    glass = shapes.box(bowed - 0.26j, 0.56, 0.6, 0.26)
    studio.solid(glass, sweets.LILAC, 0.08, relief=0.2)
    studio.solid(shapes.box(bowed - 0.32j, 0.5, 0.47, 0.21), sweets.BERRY, 0.25, relief=0.15)
    studio.ink(0xFFFFFF, shapes.stroke(points, [-0.43 + 0.08j, -0.43 + 0.5j], 0.028), 0.65)
    label = forms.oval(points - 0.37j, 0.31, 0.27) - 0.012 * np.cos(16 * np.angle(points - 0.37j))
    studio.solid(label, sweets.CREAM, 0.03, relief=0.1)
    _plum(studio, 0.4j, 0.15)
    _cloth(studio)
    _plum(studio, 0.66 + 0.72j, 0.15)
    _plum(studio, -0.62 + 0.76j, 0.11)


def _cloth(studio: Studio) -> None:
    points = studio.points
    wrapped = forms.unrolled(points, 0.66)
    checks = (
        sweets.RED,
        (forms.stripes(wrapped.real, 0.2) + forms.stripes(wrapped.imag, 0.18)) / 2,
    )
    folds = np.cos(20 * points.real / (1.4 + points.imag))
    skirt = forms.drum(points + 0.24j + 0.025j * folds, 0.66, 0.46, 0.2)
    studio.solid(skirt, sweets.SUGAR, 0.04, coat=checks, relief=0.14 * folds)
    studio.solid(
        shapes.box(points + 0.52j + 0.15j * points.real**2, 0.52, 0.18, 0.17),
        sweets.SUGAR,
        coat=checks,
    )
    studio.rod(forms.bend(-0.48 - 0.4j, -0.24j, 0.48 - 0.4j), 0.03, sweets.GOLD)
    for side in (-1, 1):
        loop = studio.at(0.16 + 0.12 * side - 0.37j, 0.13, -22 * side)
        loop.solid(shapes.outline(forms.oval(loop.points, 0.85, 0.5), 0.2), sweets.GOLD)
    studio.ball(0.16 - 0.33j, 0.05, sweets.GOLD)


def windmill(studio: Studio) -> None:
    layers = forms.stripes(forms.unrolled(studio.points, 0.46).imag, 0.26)
    trimmings.drum(studio, 0.74j, (0.46, 0.28), 0.9, sweets.CREAM, coat=(sweets.ROSE, layers))
    dome = shapes.without(forms.oval(studio.points + 0.1j, 0.38, 0.5), -0.08 - studio.points.imag)
    studio.solid(dome, sweets.GRAPE)
    trimmings.door(studio, 0.87j, 0.36)
    for degrees in (35, 125, 215, 305):
        sail = studio.at(-0.22j + shapes.bearing(degrees, 0.48), 0.3, degrees)
        blade = shapes.box(sail.points - 0.2, 0.46, 0.92, 0.12)
        sail.solid(blade, sweets.BISCUIT, 0.1, relief=forms.waffle(sail.points - 0.1, 0.4) + 0.08)
        sail.rod([-0.25 + 1.2j, -0.25 - 0.95j], 0.09, sweets.TOFFEE)
    _pie(studio.at(-0.22j, 0.28))
    trimmings.tuft(studio, -0.52 + 0.85j)
    _plum(studio, 0.54 + 0.77j, 0.11)


def _pie(studio: Studio) -> None:
    points = studio.points
    studio.solid(shapes.circle(points, 0.9), sweets.BERRY, relief=0.15)
    lattice = np.minimum(*(np.abs(axis % 0.48 - 0.24) for axis in (points.real, points.imag)))
    studio.solid(
        np.maximum(lattice - 0.075, shapes.circle(points, 0.9)), sweets.BISCUIT, relief=0.15
    )
    crust = shapes.outline(
        shapes.circle(points, 0.88), 0.14 + 0.035 * np.cos(14 * np.angle(points))
    )
    studio.solid(crust, sweets.BISCUIT, relief=0.1)


def candyfloss(studio: Studio) -> None:
    coat = (sweets.PINK, forms.twist(studio.points, 0.13))
    for place, radius, sweet in _FLOSS:
        studio.rod([complex(0.6 * place.real, 0.8), place], 0.042, sweets.SUGAR, coat)
        _floss(studio.at(place, radius), sweet)
    trimmings.tuft(studio, -0.36 + 0.86j, 0.24)
    trimmings.tuft(studio, 0.36 + 0.86j, 0.2)
    for place in (-0.2 - 0.5j, 0.56 + 0.06j, -0.56 + 0.16j):
        trimmings.star(studio, place, 0.07)
    studio.sparkle(0.6 - 0.5j, 0.11)
    studio.sparkle(-0.7 - 0.44j, 0.07)


def _floss(studio: Studio, sweet: Sweet) -> None:
    points = studio.points
    spun = points.imag + 0.3 * points.real + 0.3 * points.real**2
    wisps = 0.035 * noise(np.stack([0.2 * points.real, spun], axis=-1), 22)
    puffs = [shapes.circle(points - corner, 0.44) for corner in shapes.corners(7, 0.7, start=10)]
    studio.solid(
        shapes.union(shapes.circle(points, 0.95), *puffs) + 0.3 * wisps, sweet, relief=wisps + 0.08
    )
