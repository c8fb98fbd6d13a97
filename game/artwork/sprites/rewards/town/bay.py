"""Soda Bay: a seaside of cans, floats and bottles."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import TEAL
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CREAM,
    GOLD,
    GRAPE,
    LEAF,
    LEMON,
    MINT,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    STEEL,
    SUGAR,
)


def beach_hut(bench: Bench) -> None:
    for x in (-0.36, 0.36):
        bench.cane([x + 0.82j, x + 0.6j], 0.045)
    masonry.house(bench, 0.66j, 0.4, 0.56, TEAL, SUGAR)
    bench.slab(0.68j, 0.54, 0.045, BISCUIT)
    lights.door(bench, -0.13 + 0.64j, 0.38, RED)
    lights.porthole(bench, 0.2 + 0.38j, 0.11, SUGAR)
    trimmings.flag(bench, -0.28j, 0.22, RED)
    bench.egg(0.58 + 0.72j, 0.14, 0.14, RED, coat=(SUGAR, patterns.spokes(3)))
    lights.post(bench, -0.66 + 0.86j)


def can_kiosk(bench: Bench) -> None:
    bench.cane([0.1 - 0.2j, 0.16 - 0.56j, 0.42 - 0.64j], 0.045, SKY)
    masonry.tower(bench, 0.87j, 0.44, 0.2, STEEL)
    masonry.tower(bench, 0.81j, 0.45, 0.98, RED)
    bench.egg(-0.2j, 0.45, 0.13, STEEL)
    bench.spot(0x303868, 0.08 - 0.21j, 0.13, 0.045)
    bench.cane([0.1 - 0.22j, 0.13 - 0.4j], 0.045, SKY)
    lights.opening(bench, 0.42j, 0.3, 0.16)
    for x, sweet in ((-0.15, LEAF), (0, ORANGE), (0.15, GRAPE)):
        bench.slab(x + 0.5j, 0.045, 0.08, sweet)
    bench.slab(0.6j, 0.38, 0.04, CREAM)
    masonry.awning(bench, 0.22j, 0.46, 0.18, TEAL)
    for place, radius in ((-0.3 - 0.46j, 0.07), (-0.14 - 0.62j, 0.05)):
        things.bubble(bench, place, radius)
    lights.post(bench, 0.66 + 0.86j)
    trimmings.gumdrop(bench, -0.56 + 0.87j, 0.11, ORANGE)


def float_parlour(bench: Bench) -> None:
    bench.cane([0.25 - 0.2j, 0.48 - 0.74j], 0.045)
    bench.ring(0.52 + 0.3j, 0.24, 0.06, SKY)
    for place, sweet in ((-0.25 - 0.24j, MINT), (0.24 - 0.24j, ROSE), (-0.48j, LEMON)):
        bench.ball(place, 0.26, sweet)
    trimmings.sprinkles(bench, forms.oval(bench.points + 0.42j, 0.3, 0.24), 0.035)
    trimmings.cherry(bench, -0.76j, 0.075)
    masonry.wall(bench, 0.85j, 0.52, 0.98, ORANGE, patterns.planks)
    trimmings.billows(
        bench, [(x - 0.1j, 0.12) for x in (-0.46, -0.28, -0.1, 0.1, 0.28, 0.46)], SUGAR
    )
    for x in (-0.3, 0, 0.3):
        lights.porthole(bench, x + 0.16j, 0.11, SUGAR)
    lights.windows(bench, 0.66j, 0.66, 2)
    lights.door(bench, 0.85j, 0.36, TEAL)
    masonry.awning(bench, 0.44j, 0.6, 0.13, PINK)
    lights.post(bench, -0.74 + 0.86j)


def steamer_inn(bench: Bench) -> None:
    things.cloud(bench, -0.36 - 0.74j, 0.22)
    for x in (-0.18, 0.16):
        masonry.tower(bench, x - 0.1j, 0.1, 0.48, RED, SUGAR)
    masonry.wall(bench, 0.12j, 0.4, 0.32, CREAM)
    bench.slab(-0.22j, 0.47, 0.045, TEAL)
    masonry.wall(bench, 0.48j, 0.62, 0.34, CREAM)
    bench.slab(0.13j, 0.69, 0.045, TEAL)
    lights.windows(bench, -0.04j, 0.24, 3, 0.095)
    lights.windows(bench, 0.31j, 0.28, 4, 0.1)
    bench.cut([-0.8 + 0.5j, 0.86 + 0.44j, 0.62 + 0.78j, -0.68 + 0.78j], RED, 0.06)
    for x in (0.02, 0.26, 0.5):
        lights.porthole(bench, x + 0.6j, 0.075, GOLD)
    bench.egg(-0.44 + 0.56j, 0.27, 0.27, ORANGE, coat=(LEMON, patterns.spokes(8)))
    bench.ball(-0.44 + 0.56j, 0.07, SUGAR)
    trimmings.billows(bench, [(0.17 * i + 0.81j, 0.09 - 0.02 * (i % 2)) for i in range(-4, 5)], SKY)
    trimmings.flag(bench, 0.78 + 0.4j, 0.17, GOLD)


def bottle_lighthouse(bench: Bench) -> None:
    for x, sweet in ((-0.58, RED), (0.58, ORANGE)):
        masonry.wall(bench, x + 0.85j, 0.28, 0.44, CREAM)
        masonry.roof(bench, x + 0.42j, 0.3, 0.24, sweet)
        lights.window(bench, 1.1 * x + 0.64j)
    points = bench.points
    girth = 0.16 + 0.22 * fade(points.imag, -0.3, 0.15)
    bottle = shapes.without(np.abs(points.real) - girth, 0.66 - np.abs(points.imag - 0.2))
    bench.solid(bottle, TEAL, 0.2, coat=(SUGAR, fade(np.abs(points.imag - 0.3), 0.15, 0.14)))
    bench.tint(
        0xFFE890,
        0.7
        * fade(np.abs(points.imag + 0.62) - 0.2 * np.abs(points.real), 0.07, 0)
        * fade(np.abs(points.real), 0.95, 0),
    )
    lights.opening(bench, -0.6j, 0.15, 0.13)
    bench.slab(-0.45j, 0.27, 0.045, GOLD)
    bench.cut(shapes.symmetric(0.14 - 0.85j, 0.22 - 0.75j), RED, relief=patterns.planks)
    for y in (-0.24j, 0.01j):
        lights.porthole(bench, y, 0.08, GOLD)
    lights.windows(bench, 0.3j, 0.23, 3, 0.1)
    lights.door(bench, 0.86j, 0.36, RED)
    for place, radius in ((0.46 - 0.16j, 0.07), (0.62 - 0.3j, 0.045), (-0.48 - 0.12j, 0.06)):
        things.bubble(bench, place, radius)


BUILDINGS = (beach_hut, can_kiosk, float_parlour, steamer_inn, bottle_lighthouse)
