"""The icons of the reward screens, and of what they pay."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.rewards.materials import PLUM
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import trimmings
from game.artwork.sprites.trail.sweets import (
    ASH,
    BISCUIT,
    CREAM,
    DUST,
    GOLD,
    GRAPE,
    LEAF,
    LEMON,
    MINT,
    ORANGE,
    PINK,
    RED,
    SKY,
    SUGAR,
)


def rewards(bench: Bench) -> None:
    things.gift(bench.at(-0.02j, 0.94, -6))


def missions(bench: Bench) -> None:
    page = bench.at(-0.03j, 1, -6)
    page.slab(0, 0.58, 0.7, CREAM)
    for y in (-0.7j, 0.7j):
        page.rod([y - 0.76, y + 0.76], 0.07, PINK)
        page.slab(y, 0.64, 0.13, BISCUIT, 0.13)
    for y in (-0.33j, 0.01j):
        page.rod([y - 0.42, y - 0.31 + 0.1j, y - 0.12 - 0.12j], 0.06, LEAF)
    page.ring(-0.29 + 0.35j, 0.09, 0.035, PINK)
    for y in (-0.33j, 0.01j, 0.35j):
        page.line(0xA67CC8, [y + 0.04, y + 0.42], 0.045)


def town(bench: Bench) -> None:
    bench.cane([0.48 - 0.2j, 0.48 - 0.66j], 0.11)
    masonry.house(bench, 0.82j, 0.6, 0.85, BISCUIT, PINK)
    lights.windows(bench, 0.36j, 0.7, 2, 0.18)
    lights.porthole(bench, -0.14j, 0.15)
    trimmings.door(bench, 0.82j, 0.44, MINT)
    trimmings.cherry(bench, -0.68j, 0.11)


def album(bench: Bench) -> None:
    book = bench.at(-0.03j, 1, -8)
    book.slab(0.05 + 0.08j, 0.66, 0.74, PLUM, 0.12)
    book.slab(0.25 + 0.75j, 0.09, 0.16, RED)
    book.slab(0.04 + 0.04j, 0.62, 0.7, CREAM)
    book.slab(-0.04 - 0.08j, 0.64, 0.7, GRAPE, 0.12)
    book.slab(-0.57 - 0.02j, 0.12, 0.77, PINK, 0.12)
    trimmings.star(book, 0.07 - 0.1j, 0.5, SUGAR)
    trimmings.star(book, 0.07 - 0.1j, 0.39)
    face(book, 0.07 - 0.09j, 0.19)


def events(bench: Bench) -> None:
    flag = bench.at(0.04 - 0.22j, 0.84, -8)
    things.chequered_flag(flag)
    flag.cane([-0.75 - 0.62j, -0.75 + 1.08j], 0.085)
    flag.ball(-0.75 - 0.66j, 0.13, GOLD)
    things.rosette(bench.at(0.36 + 0.3j, 0.48), PINK)
    trimmings.star(bench, 0.36 + 0.3j, 0.18, SUGAR)


def shield(bench: Bench) -> None:
    points = bench.points
    sides = shapes.circle(shapes.mirrored(points) + 0.48 + 0.26j, 1.24)
    shape = shapes.without(sides, points.imag + 0.86 - 0.26 * np.abs(points.real) ** 0.8, 0.1)
    bench.solid(shape, GOLD, 0.12)
    bench.solid(shape + 0.14, SKY, 0.25, relief=-0.14 * fade(points.real, -0.01, 0.01))
    trimmings.heart(bench, -0.06j, 0.42, SUGAR)
    trimmings.heart(bench, -0.06j, 0.31, PINK)
    bench.sparkle(-0.56 - 0.6j, 0.2)


def moves(bench: Bench) -> None:
    bench.egg(-0.03j, 0.84, 0.84, GOLD)
    bench.egg(-0.03j, 0.71, 0.71, LEAF)
    points = bench.points + 0.03j
    sweep = shapes.stroke(points, shapes.curve(0, 0.52, 110, 375)[::2], 0.06)
    head = shapes.polygon(
        shapes.turned(points - shapes.bearing(18, 0.52), 28), [-0.16j, 0.25, 0.16j]
    )
    bench.solid(shapes.union(sweep, head - 0.03), LEMON, relief=0.15)
    plus = shapes.union(shapes.box(points, 0.33, 0.11, 0.08), shapes.box(points, 0.11, 0.33, 0.08))
    bench.solid(plus, SUGAR, 0.08, relief=0.15)


def pack(bench: Bench) -> None:
    foil = bench.at(-0.02j, 1, 10)
    foil.slab(0, 0.56, 0.68, GRAPE, 0.16, coat=(PINK, patterns.spokes(8)))
    for y in (-0.68j, 0.68j):
        foil.slab(y, 0.59, 0.11, GOLD, relief=patterns.planks)
    trimmings.star(foil, 0, 0.46, SUGAR)
    trimmings.star(foil, 0, 0.35)
    bench.sparkle(-0.6 - 0.5j, 0.2, 0xFFD84A)


def blaze(bench: Bench) -> None:
    things.flame(bench, (RED, ORANGE, LEMON))


def flame(bench: Bench) -> None:
    blaze(bench)
    face(bench, 0.42j, 0.3)


def ember(bench: Bench) -> None:
    things.flame(bench, (DUST, DUST, ASH))
    face(bench, 0.42j, 0.3, "sleepy")


def grand_gift(bench: Bench) -> None:
    things.gift(bench.at(-0.05j, 0.9), GRAPE)
    trimmings.star(bench, 0.28j, 0.27, LEMON)
    for place, radius in ((-0.76 - 0.6j, 0.17), (0.78 - 0.52j, 0.13)):
        bench.sparkle(place, radius, 0xFFD84A)


def stamp(bench: Bench) -> None:
    points = bench.points + 0.04j
    bench.solid(np.abs(points) - 0.8 - 0.04 * np.cos(12 * np.angle(points)), LEAF, 0.16)
    bench.ink(0xD8FFB8, shapes.outline(shapes.circle(points, 0.62), 0.025), 0.9)
    bench.rod([-0.33 - 0.02j, -0.09 + 0.22j, 0.34 - 0.3j], 0.125, SUGAR)
