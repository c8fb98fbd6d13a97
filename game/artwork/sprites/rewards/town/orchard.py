"""Plum Orchard: where the fruit is sold, lived in, baked and milled."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import PLUM
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    BERRY,
    BISCUIT,
    CREAM,
    GOLD,
    GRAPE,
    LEAF,
    MINT,
    PINK,
    RED,
    ROSE,
    SUGAR,
    TOFFEE,
)


def fruit_cart(bench: Bench) -> None:
    bench.rod([0.4 + 0.52j, 0.72 + 0.42j], 0.03, TOFFEE)
    bench.cane([0.5j, -0.1j], 0.03, GRAPE)
    for place in (-0.15 + 0.28j, 0.15 + 0.28j, -0.3 + 0.4j, 0.4j, 0.3 + 0.4j):
        bench.ball(place, 0.115, PLUM)
    masonry.wall(bench, 0.72j, 0.46, 0.28, BISCUIT, patterns.planks)
    for x in (-0.27, 0.27):
        bench.egg(x + 0.71j, 0.15, 0.15, RED, coat=(SUGAR, patterns.spokes(5)))
    masonry.dome(bench, -0.04j, 0.44, MINT, CREAM)
    for x in (-0.44, 0.44):
        lights.lantern(bench, x + 0.12j)


def plum_house(bench: Bench) -> None:
    bench.rod([-0.2j, 0.06 - 0.46j], 0.045, TOFFEE)
    bench.cane([-0.34 - 0.05j, -0.4 - 0.36j], 0.06, PINK)
    bench.egg(0.3j, 0.58, 0.56, PLUM)
    trimmings.leaf(bench, 0.04 - 0.3j, 0.52, 78)
    lights.windows(bench, 0.36j, 0.66, 2, 0.13)
    lights.porthole(bench, 0.08j, 0.11, CREAM)
    lights.door(bench, 0.86j, 0.42, LEAF)
    trimmings.tuft(bench, -0.48 + 0.86j)
    lights.post(bench, 0.72 + 0.86j)


def pie_bakery(bench: Bench) -> None:
    things.cloud(bench, 0.5 - 0.7j, 0.2)
    masonry.tower(bench, 0.4 - 0.1j, 0.09, 0.42, BERRY)
    masonry.wall(bench, 0.85j, 0.6, 0.82, CREAM, patterns.planks)
    bench.egg(-0.06j, 0.68, 0.38, BISCUIT, coat=(PLUM, _lattice))
    masonry.wall(bench, 0.85j, 0.6, 0.76, CREAM, patterns.planks)
    trimmings.billows(bench, [(0.16 * i + 0.08j, 0.095) for i in range(-4, 5)], BISCUIT)
    trimmings.whip(bench, -0.38j, 0.16, SUGAR)
    lights.opening(bench, -0.22 + 0.58j, 0.27, 0.15)
    for x in (-0.35, -0.1):
        trimmings.gumdrop(bench, x + 0.73j, 0.08, PLUM)
    masonry.awning(bench, -0.22 + 0.4j, 0.36, 0.16, GRAPE)
    lights.door(bench, 0.35 + 0.85j, 0.44, BERRY)
    lights.lantern(bench, 0.35 + 0.3j, 0.06)
    masonry.shrubs(bench, 0.7, LEAF, GRAPE)


def _lattice(points: Points) -> Field:
    return fade(forms.waffle(shapes.turned(points, 45), 0.2), 0.04, -0.04)


def treehouse(bench: Bench) -> None:
    puffs = (
        (-0.56 - 0.2j, 0.3),
        (-0.32 - 0.52j, 0.3),
        (0.14 - 0.6j, 0.31),
        (0.52 - 0.36j, 0.3),
        (0.62 - 0.06j, 0.24),
        (-0.2j, 0.4),
    )
    for place, radius in puffs:
        crown = bench.at(place, radius)
        frill = 0.14 * np.abs(np.sin(4.5 * np.angle(crown.points)))
        crown.solid(np.abs(crown.points) - 0.9 - frill, LEAF, 0.5)
    for place in (-0.66 - 0.16j, -0.4 - 0.58j, 0.26 - 0.7j, 0.6 - 0.4j, 0.7 - 0.02j):
        bench.ball(place, 0.075, PLUM)
    bench.cut(
        shapes.symmetric(0.3 + 0.26j, 0.15 + 0.44j, 0.18 + 0.7j, 0.32 + 0.81j),
        TOFFEE,
        0.05,
        relief=patterns.planks,
    )
    masonry.house(bench, 0.26j, 0.36, 0.42, BISCUIT, PLUM)
    bench.slab(0.28j, 0.6, 0.045, BISCUIT)
    lights.windows(bench, 0.06j, 0.32, 2)
    lights.porthole(bench, -0.2j, 0.065)
    lights.door(bench, 0.86j, 0.32, PINK)
    for x in (-0.52, 0.52):
        lights.lantern(bench, x + 0.43j)
        trimmings.tuft(bench, 0.85 * x + 0.86j, 0.18)


def jam_mill(bench: Bench) -> None:
    for x in (-0.6, 0.6):
        masonry.house(bench, x + 0.85j, 0.26, 0.42, CREAM, PLUM)
        lights.window(bench, 1.06 * x + 0.63j)
    bench.cut(shapes.symmetric(0.24 - 0.3j, 0.4 + 0.81j), ROSE, coat=(CREAM, patterns.level(0.24)))
    masonry.dome(bench, -0.34j, 0.3, PLUM, GRAPE)
    bench.slab(0.42j, 0.46, 0.04, TOFFEE)
    lights.window(bench, 0.22j)
    lights.windows(bench, 0.64j, 0.52, 2, 0.085)
    lights.door(bench, 0.86j, 0.36, PLUM)
    for degrees in (45, 135, 225, 315):
        sail = bench.near(-0.3j + shapes.bearing(degrees, 0.44), 0.45, degrees)
        sail.slab(0.05, 0.12, 0.29, BISCUIT, 0.03, relief=patterns.waffle(0.11))
        sail.rod([-0.05 + 0.4j, -0.05 - 0.3j], 0.025, TOFFEE)
    lights.porthole(bench, -0.3j, 0.11, GOLD)


BUILDINGS = (fruit_cart, plum_house, pie_bakery, treehouse, jam_mill)
