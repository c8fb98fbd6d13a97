"""Bonbon Garden: the pastry shop's best."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade, noise
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.studio import Studio
from game.artwork.sprites.trail.sweets import Sweet


def castle(studio: Studio) -> None:
    for x in (-0.6, 0.6):
        _turret(studio, x + 0.7j, 0.68, sweets.SKY)
    _layer(studio, 0.74j, 0.52, 0.42, sweets.CHOCOLATE, sweets.CREAM)
    _layer(studio, 0.3j, 0.36, 0.36, sweets.MINT, sweets.ROSE)
    _turret(studio, -0.06j, 0.3, sweets.GRAPE)
    trimmings.flag(studio, -0.72j, 0.19, sweets.GOLD)
    trimmings.door(studio, 0.89j, 0.34, sweets.PINK)
    trimmings.window(studio, 0.27j, 0.09, sweets.CREAM)
    for place in (-0.42 + 0.32j, 0.42 + 0.32j, -0.27 - 0.06j, 0.27 - 0.06j):
        studio.ball(place, 0.06, sweets.RED)
    studio.sparkle(-0.42 - 0.6j, 0.09)


def _layer(
    studio: Studio, foot: complex, radius: float, height: float, sponge: Sweet, icing: Sweet
) -> None:
    level = forms.unrolled(studio.points - foot, radius).imag
    filling = fade(np.abs(level + 0.28 * height), 0.036, 0.028)
    trimmings.drum(
        studio, foot, (radius, radius), height, sponge, coat=(icing, filling), relief=0.08
    )
    trimmings.icing(studio, foot - 1j * height, radius, 0.09, icing)


def _turret(studio: Studio, foot: complex, height: float, roof: Sweet) -> None:
    top = foot - 1j * height
    trimmings.drum(studio, foot, (0.17, 0.17), height, sweets.CREAM)
    trimmings.window(studio, top + 0.2j, 0.075)
    spiral = (sweets.SUGAR, forms.stripes(studio.points.imag + 0.45 * studio.points.real, 0.15))
    trimmings.drum(studio, top, (0.23, 0.02), 0.36, roof, coat=spiral)
    studio.ball(top - 0.37j, 0.045, sweets.GOLD)


def macarons(studio: Studio) -> None:
    studio.solid(forms.oval(studio.points - 0.77j, 0.8, 0.15), sweets.SUGAR, 0.06)
    _macaron(studio.at(-0.08 + 0.55j, 0.54), sweets.MINT, sweets.CHOCOLATE)
    _macaron(studio.at(-0.15 + 0.1j, 0.49, -6), sweets.LEMON, sweets.RED)
    _macaron(studio.at(-0.05 - 0.32j, 0.44, 7), sweets.LILAC, sweets.CREAM)
    _macaron(studio.at(0.6 + 0.56j, 0.29, 62), sweets.SKY, sweets.CREAM)
    trimmings.whip(studio, -0.02 - 0.5j, 0.17, sweets.CREAM)
    trimmings.cherry(studio, -0.02 - 0.76j, 0.085)
    studio.sparkle(0.6 - 0.36j, 0.1)


def _macaron(studio: Studio, shell: Sweet, filling: Sweet) -> None:
    points = studio.points + 0.1j * studio.points.real**2
    crumbs = noise(np.stack([points.real, points.imag], axis=-1), 30)
    studio.solid(shapes.box(points - 0.32j, 0.95, 0.22, 0.22), shell)
    studio.solid(
        shapes.box(points - 0.2j, 1, 0.08, 0.08) + 0.012 * crumbs, shell, relief=0.08 * crumbs
    )
    studio.solid(shapes.box(points - 0.05j, 0.94, 0.12, 0.12), filling, relief=0.1)
    studio.solid(
        shapes.box(points + 0.1j, 1, 0.08, 0.08) + 0.012 * crumbs, shell, relief=0.08 * crumbs
    )
    studio.solid(
        shapes.without(forms.oval(points + 0.18j, 0.98, 0.42), -0.11 - points.imag, 0.1),
        shell,
        relief=0.06,
    )


def cupcake_flowers(studio: Studio) -> None:
    flowers = (
        (-0.34j, 0.35, 0, sweets.SKY, sweets.CREAM),
        (-0.54 + 0.14j, 0.26, -16, sweets.GOLD, sweets.LILAC),
        (0.55 + 0.2j, 0.25, 16, sweets.GRAPE, sweets.MINT),
    )
    for place, size, degrees, case, cream in flowers:
        root = complex(0.3 * place.real, 0.78)
        studio.rod(forms.bend(root, 0.6 * place.real + 0.6j, place), 0.036, sweets.LEAF)
        _cupcake(studio.at(place, 1.3 * size, degrees), case, cream)
    for root, degrees in ((0.46j, -42), (0.36j, 40), (-0.2 + 0.76j, -70), (0.2 + 0.76j, 70)):
        trimmings.leaf(studio, root, 0.32, degrees)
    soil = trimmings.billows(
        studio,
        ((-0.26 + 0.81j, 0.09), (-0.09 + 0.78j, 0.13), (0.1 + 0.78j, 0.12), (0.27 + 0.81j, 0.09)),
        sweets.CHOCOLATE,
    )
    trimmings.sprinkles(studio, soil, 0.036)


def _cupcake(studio: Studio, case: Sweet, cream: Sweet) -> None:
    points = studio.points
    for degrees in (-62, 62, -98, 98, -134, 134):
        petal = studio.at(0.2j + shapes.bearing(degrees, 0.6), 0.34, degrees)
        petal.solid(forms.oval(petal.points, 0.62, 1), sweets.SUGAR, relief=0.1)
    pleats = 0.14 * np.cos(34 * points.real / (1.3 - 0.6 * np.clip(points.imag, 0, 1)))
    trimmings.drum(studio, 0.66j, (0.38, 0.58), 0.5, case, relief=pleats)
    trimmings.whip(studio, 0.24j, 0.66, cream)
    trimmings.sprinkles(studio, forms.oval(points + 0.1j, 0.52, 0.34), 0.08)
    trimmings.cherry(studio, -0.78j, 0.17)


def doughnut_arch(studio: Studio) -> None:
    points = studio.points
    ring = points - 0.1j
    radius, angle = np.hypot(ring.real, ring.imag / 1.14), np.angle(ring)
    dough = shapes.without(np.abs(radius - 0.57) - 0.26, 0.8 - points.imag)
    dough = shapes.without(dough, forms.arch(points - 1j, 0.27, 0.9), 0.12)
    studio.solid(dough, sweets.BISCUIT)
    glaze = np.abs(radius - 0.59 - 0.018 * np.sin(9 * angle)) - 0.19 - 0.018 * np.sin(13 * angle)
    glaze = shapes.without(glaze, -forms.drips(points - 0.3j, 0.17, 0.2))
    glaze = np.maximum(glaze, dough + 0.015)
    studio.solid(glaze, sweets.SKY, 0.15)
    trimmings.sprinkles(studio, glaze, 0.052)
    for side in (-1, 1):
        puffs = [
            (side * x + 1j * y, size)
            for x, y, size in ((0.34, 0.79, 0.1), (0.52, 0.74, 0.15), (0.72, 0.78, 0.11))
        ]
        trimmings.billows(studio, puffs, sweets.MINT)
        studio.ball(0.52 * side + 0.72j, 0.05, sweets.RED)
    trimmings.heart(studio, -0.74j, 0.17, sweets.RED)
