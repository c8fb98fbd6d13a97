"""Cocoa Forge: ovens, works and a fountain of molten caramel."""

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import TEAL
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CHOCOLATE,
    CREAM,
    GOLD,
    HONEY,
    LEMON,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SUGAR,
    TOFFEE,
    Sweet,
)


def kiln(bench: Bench) -> None:
    things.cloud(bench, 0.3 - 0.36j, 0.2)
    masonry.tower(bench, 0.16 + 0.25j, 0.1, 0.42, BISCUIT, CHOCOLATE)
    bench.form(
        forms.arch(bench.points - 0.85j, 0.52, 0.8), TOFFEE, 0.3, relief=patterns.blocks(0.17)
    )
    bench.solid(forms.arch(bench.points - 0.85j, 0.31, 0.52), CREAM, 0.05)
    bench.ink(0x5A1408, forms.arch(bench.points - 0.82j, 0.24, 0.42))
    things.flame(bench.at(0.64j, 0.22), (ORANGE, LEMON))
    bench.light(0.62j, 0.55)
    for place in (-0.62 + 0.77j, -0.58 + 0.61j):
        bench.slab(place, 0.1, 0.085, ROSE)
    lights.post(bench, 0.68 + 0.86j)


def teapot(bench: Bench, sweet: Sweet = TEAL) -> None:
    bench.ring(0.56 + 0.3j, 0.22, 0.055, sweet)
    bench.rod(forms.bend(-0.4 + 0.55j, -0.72 + 0.5j, -0.74 + 0.08j), 0.08, sweet)
    bench.slab(0.8j, 0.4, 0.06, GOLD)
    bench.egg(0.36j, 0.56, 0.48, sweet)
    masonry.dome(bench, -0.08j, 0.28, CHOCOLATE, TOFFEE)
    bench.ball(-0.4j, 0.075, RED)
    things.cloud(bench, -0.68 - 0.2j, 0.18)


def teapot_house(bench: Bench) -> None:
    teapot(bench)
    lights.windows(bench, 0.38j, 0.64, 2)
    lights.porthole(bench, 0.18j, 0.09, GOLD)
    lights.door(bench, 0.86j, 0.42, TOFFEE)


def workshop(bench: Bench) -> None:
    things.cog(bench, 0.54 + 0.08j, 0.3, GOLD)
    bench.cane([-0.46, -0.46 - 0.46j], 0.075)
    masonry.wall(bench, 0.48 + 0.85j, 0.3, 0.5, BISCUIT, patterns.planks)
    masonry.awning(bench, 0.48 + 0.42j, 0.35, 0.16, RED)
    masonry.wall(bench, -0.18 + 0.85j, 0.5, 0.86, TOFFEE, patterns.blocks(0.25))
    masonry.roof(bench, -0.18, 0.58, 0.34, PINK)
    things.cloud(bench, -0.34 - 0.68j, 0.2)
    lights.windows(bench, -0.18 + 0.24j, 0.3, 3)
    lights.porthole(bench, -0.18 - 0.15j, 0.1, CREAM)
    lights.window(bench, 0.55 + 0.67j)
    lights.door(bench, -0.18 + 0.85j, 0.42, TEAL)
    lights.post(bench, -0.78 + 0.86j, 0.36)


def factory(bench: Bench) -> None:
    for x, height in ((0.26, 0.62), (0.58, 0.8)):
        masonry.tower(bench, x + 0.15j, 0.1, height, RED, SUGAR)
        bench.slab(x + 0.13j - 1j * height, 0.13, 0.04, GOLD)
    things.cloud(bench, 0.2 - 0.76j, 0.24, ROSE)
    for x in (-0.76, -0.25, 0.26):
        bench.cut([x + 0.12j, x - 0.2j, x + 0.5 + 0.12j], BISCUIT, relief=patterns.waffle(0.1))
        bench.rod([x - 0.02 - 0.24j, x + 0.5 + 0.08j], 0.045, PINK)
    masonry.wall(bench, 0.85j, 0.8, 0.74, TOFFEE, patterns.blocks(0.2))
    bench.slab(0.12j, 0.85, 0.045, CREAM)
    lights.windows(bench, 0.33j, 0.3, 5)
    lights.windows(bench, 0.66j, 1.2, 2)
    for x in (-0.32, 0.32):
        things.cog(bench, x + 0.66j, 0.12, GOLD)
    lights.door(bench, 0.86j, 0.36, RED)


def fountain_hall(bench: Bench) -> None:
    for x in (-0.72, 0.72):
        masonry.tower(bench, x + 0.84j, 0.15, 0.8, BISCUIT, TOFFEE)
        bench.slab(x + 0.02j, 0.19, 0.05, GOLD)
        things.flame(bench.at(x - 0.2j, 0.22), (ORANGE, LEMON))
        bench.light(x - 0.15j, 0.45)
        lights.window(bench, 1.04 * x + 0.32j, 0.085)
    for foot, radius, height in ((0.88j, 0.6, 0.56), (0.38j, 0.43, 0.48), (-0.06j, 0.27, 0.42)):
        masonry.tier(bench, foot, radius, height, CHOCOLATE, HONEY)
    for degrees in (-50, 50, 0):
        bench.egg(-0.5j + shapes.bearing(degrees, 0.2), 0.075, 0.19, GOLD, degrees)
    bench.light(-0.6j, 0.5)
    lights.window(bench, -0.18j, 0.085)
    lights.windows(bench, 0.23j, 0.25, 3, 0.09)
    lights.windows(bench, 0.68j, 0.7, 2, 0.1)
    lights.door(bench, 0.88j, 0.3, RED)


BUILDINGS = (kiln, teapot_house, workshop, factory, fountain_hall)
