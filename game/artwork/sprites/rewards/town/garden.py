"""Bonbon Garden: a pleasure park of cakes and glass."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import spread
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import eye
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GOLD,
    GRAPE,
    LEAF,
    LEMON,
    MINT,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
)


def cupcake(bench: Bench) -> None:
    bench.cut(shapes.symmetric(0.46 + 0.26j, 0.35 + 0.8j), SKY, 0.05, relief=patterns.planks)
    trimmings.whip(bench, 0.34j, 0.52, ROSE)
    trimmings.sprinkles(bench, forms.oval(bench.points - 0.05j, 0.42, 0.24), 0.04)
    trimmings.cherry(bench, 0.1 - 0.48j, 0.09)


def cupcake_kiosk(bench: Bench) -> None:
    cupcake(bench.at(0.1j, 0.88))
    lights.opening(bench, 0.57j, 0.22, 0.11)
    bench.slab(0.69j, 0.28, 0.035, CREAM)
    lights.post(bench, 0.62 + 0.86j)
    trimmings.tuft(bench, -0.46 + 0.86j)


def bonbon_cottage(bench: Bench) -> None:
    masonry.wall(bench, 0.85j, 0.46, 0.7, CREAM, patterns.planks)
    things.wrapped(bench.at(-0.02j, 0.82), PINK, MINT)
    bench.egg(-0.02j, 0.48, 0.43, PINK, 24, coat=(CREAM, patterns.gores(0.48, 0.43)))
    lights.window(bench, 0, 0.16)
    lights.door(bench, -0.19 + 0.85j, 0.4, GRAPE)
    lights.window(bench, 0.22 + 0.6j, 0.13)
    for x, sweet in ((-0.66, RED), (0.66, SKY)):
        bench.rod([x + 0.84j, x + 0.6j], 0.02, LEAF)
        things.lollipop(bench, x + 0.56j, 0.12, sweet)


def glasshouse(bench: Bench) -> None:
    for foot, width, height in ((-0.5, 0.3, 0.72), (0.5, 0.3, 0.72), (0, 0.4, 1.3)):
        points = bench.points - foot - 0.8j
        shell = forms.arch(points, width, height)
        bench.fill(spread(np.abs(points + 0.3j) / height, (0xFFFAD0, 0xFFDC70, 0x70E0C0)), shell)
        trimmings.tuft(bench, foot + 0.74j - 0.36j * (height > 1), 0.26)
        trimmings.heart(bench, foot + 0.46j - 0.4j * (height > 1), 0.09, PINK)
        bars = shapes.union(
            np.abs(shell),
            np.abs(forms.arch(points, width / 2, height)) + 0.012,
            np.abs(points.imag % 0.3 - 0.15) + 0.012,
        )
        bench.solid(np.maximum(bars, shell) - 0.028, SUGAR)
        bench.light(foot + 0.8j - 0.5j * height, 0.7 * height)
    masonry.wall(bench, 0.86j, 0.85, 0.13, PINK)
    masonry.onion(bench, -0.48j, 0.13, PINK)
    lights.door(bench, 0.86j, 0.4, MINT)


def carousel(bench: Bench) -> None:
    bench.slab(0.76j, 0.76, 0.1, GRAPE, 0.09, coat=(LEMON, patterns.dots(0.14)))
    lights.opening(bench, 0.3j, 0.62, 0.36)
    masonry.tower(bench, 0.68j, 0.12, 0.7, PINK, SUGAR)
    for place, sweet in ((-0.38 + 0.44j, SKY), (0.38 + 0.34j, MINT)):
        bench.rod([place.real + 0.64j, place.real], 0.018, GOLD)
        bench.cut([place - 0.08, place - 0.2 - 0.08j, place - 0.2 + 0.08j], sweet, 0.025)
        bench.egg(place + 0.03, 0.16, 0.115, sweet)
        eye(bench, place + 0.1 - 0.02j, 0.035)
    for x in (-0.65, 0.65):
        bench.cane([x + 0.65j, x], 0.04)
    bench.cut([-0.56 - 0.26j, -0.64j, 0.56 - 0.26j], PINK, relief=patterns.shingles)
    masonry.awning(bench, -0.02j, 0.82, 0.24, PINK)
    lights.garland(bench, -0.58 - 0.28j, 0.58 - 0.28j, 7)
    trimmings.flag(bench, -0.66j, 0.24, GOLD)


def cake_palace(bench: Bench) -> None:
    for x, top, sweet in ((-0.42, -0.22, GRAPE), (0.42, -0.22, GRAPE)):
        masonry.tower(bench, x + 0.5j, 0.12, 0.5 - top, CREAM)
        masonry.onion(bench, x + 1j * top, 0.17, sweet)
        lights.window(bench, x - 0.04j, 0.08)
    masonry.tier(bench, 0.88j, 0.6, 0.54, ROSE, SUGAR)
    masonry.tier(bench, 0.4j, 0.33, 0.5, MINT, SUGAR)
    masonry.tower(bench, -0.04j, 0.18, 0.36, CREAM)
    masonry.onion(bench, -0.36j, 0.24, PINK)
    for x in (-0.72, 0.72):
        masonry.tower(bench, x + 0.87j, 0.15, 0.62, CREAM)
        masonry.onion(bench, x + 0.27j, 0.19, SKY)
        lights.window(bench, x + 0.54j, 0.1)
    lights.window(bench, -0.2j, 0.085)
    lights.windows(bench, 0.24j, 0.2, 3, 0.085)
    lights.windows(bench, 0.69j, 0.68, 2, 0.1)
    lights.door(bench, 0.88j, 0.32, PINK)


BUILDINGS = (cupcake_kiosk, bonbon_cottage, glasshouse, carousel, cake_palace)
