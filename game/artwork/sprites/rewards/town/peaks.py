"""Honey Peaks: a mountain resort run by bees."""

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, Points
from game.artwork.sprites.rewards import costumes, patterns
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    BERRY,
    BISCUIT,
    CHOCOLATE,
    CREAM,
    GOLD,
    HONEY,
    LILAC,
    MINT,
    ORANGE,
    PINK,
    RED,
    SKY,
    SUGAR,
    TOFFEE,
)


def honey_pot(bench: Bench) -> None:
    bench.rod([0.1 + 0.05j, 0.36 - 0.3j], 0.035, BISCUIT)
    bench.egg(0.38 - 0.33j, 0.1, 0.13, HONEY, 36, coat=(GOLD, patterns.level(0.08)))
    bench.egg(0.47j, 0.48, 0.39, SKY)
    trimmings.icing(bench.near(0.08j, 0.5), 0, 0.36, 0.14, HONEY)
    lights.door(bench, -0.13 + 0.85j, 0.38, HONEY)
    lights.porthole(bench, 0.24 + 0.54j, 0.11, CREAM)
    lights.post(bench, -0.66 + 0.86j)
    bee(bench.at(-0.36 - 0.2j, 0.14))


def bee(bench: Bench) -> None:
    for place, degrees in ((-0.4 - 0.78j, -28), (0.16 - 0.82j, 14)):
        bench.egg(place, 0.3, 0.48, SUGAR, degrees)
    bench.egg(0, 1, 0.76, GOLD, coat=(CHOCOLATE, _stripes))
    if bench.pixel > 0.02:  # Too small for a whole face.
        bench.spot(0x2E1044, 0.6 - 0.1j, 0.13, 0.15)
    else:
        face(bench, 0.42, 0.44)


def _stripes(points: Points) -> Field:
    return forms.stripes(points.real - 0.2 * points.imag**2 - 0.1, 0.46) * (points.real < 0.02)


def chalet(bench: Bench) -> None:
    bench.cane([0.34 + 0.1j, 0.34 - 0.24j], 0.065, ORANGE)
    bench.cut([-0.56 + 0.81j, -0.36j, 0.56 + 0.81j], BISCUIT, relief=patterns.planks)
    bench.rod([-0.62 + 0.76j, -0.42j, 0.62 + 0.76j], 0.09, RED)
    bench.rod([-0.48 + 0.36j, -0.48j, 0.48 + 0.36j], 0.07, SUGAR)
    lights.window(bench, 0.14j, 0.13)
    bench.slab(0.35j, 0.32, 0.04, TOFFEE)
    lights.windows(bench, 0.66j, 0.58, 2, 0.09)
    lights.door(bench, 0.85j, 0.38, RED)
    for foot, height in ((-0.76 + 0.8j, 0.46), (0.77 + 0.82j, 0.34)):
        masonry.spire(bench, foot, 0.15, height, MINT)


def comb_flats(bench: Bench) -> None:
    cells = (-0.45 + 0.6j, 0.6j, 0.45 + 0.6j, -0.225 + 0.21j, 0.225 + 0.21j, -0.18j)
    for cell in cells:
        bench.cut([cell + corner for corner in shapes.corners(6, 0.225)], HONEY)
        if cell != 0.6j:
            lights.window(bench, cell, 0.125)
    bench.rod([-0.24 - 0.32j, -0.46j, 0.24 - 0.32j], 0.06, SUGAR)
    for side in (-1, 1):
        for top in (0.26 - 0.05j, 0.48 + 0.34j):
            start = side * top.real + 1j * top.imag
            bench.rod([start, start + 0.2 * side + 0.12j], 0.05, SUGAR)
    lights.door(bench, 0.85j, 0.38, TOFFEE)
    trimmings.flag(bench, -0.5j, 0.22, PINK)
    bee(bench.at(0.62 - 0.26j, 0.13))
    lights.post(bench, -0.8 + 0.86j, 0.36)


def cable_station(bench: Bench) -> None:
    bench.line(0xE8DCFF, [-0.3 - 0.46j, 0.8 - 0.2j], 0.012)
    bench.cane([0.8 + 0.82j, 0.8 - 0.22j], 0.035, ORANGE)
    bench.line(0xE8DCFF, [0.42 - 0.29j, 0.42 - 0.1j], 0.016)
    bench.slab(0.42 + 0.04j, 0.2, 0.18, RED, 0.1)
    lights.opening(bench, 0.42, 0.14, 0.07)
    bench.cut(
        [-0.82 + 0.8j, -0.5 + 0.1j, -0.1 + 0.1j, 0.2 + 0.8j],
        LILAC,
        0.06,
        relief=patterns.waffle(0.2, 45),
    )
    masonry.house(bench, -0.32 + 0.14j, 0.34, 0.56, BISCUIT, SUGAR)
    bench.slab(-0.32 + 0.15j, 0.45, 0.045, TOFFEE)
    lights.windows(bench, -0.32 - 0.08j, 0.3, 2)
    lights.porthole(bench, -0.32 - 0.38j, 0.085)
    masonry.wall(bench, 0.36 + 0.85j, 0.3, 0.3, CREAM)
    masonry.roof(bench, 0.36 + 0.56j, 0.33, 0.16, HONEY)
    lights.windows(bench, 0.36 + 0.72j, 0.26, 2, 0.085)
    lights.garland(bench, -0.7 + 0.2j, 0.06 + 0.2j, 5)
    lights.door(bench, -0.32 + 0.86j, 0.38, RED)


def hive_palace(bench: Bench) -> None:
    for x in (-0.7, 0.7):
        masonry.tower(bench, x + 0.86j, 0.16, 0.82, CREAM)
        masonry.onion(bench, x + 0.06j, 0.21, HONEY)
        for y in (0.26j, 0.56j):
            lights.window(bench, 1.03 * x + y, 0.09)
    for i, width in enumerate((0.56, 0.58, 0.54, 0.47, 0.37, 0.24)):
        bench.slab(0.73j - 0.23j * i, width, 0.135, HONEY if i % 2 else GOLD, 0.135)
    costumes.crown(bench.at(-0.56j, 0.3))
    bench.light(-0.7j, 0.4)
    lights.window(bench, -0.2j, 0.11)
    lights.windows(bench, 0.16j, 0.28, 3)
    lights.windows(bench, 0.58j, 0.72, 2, 0.11)
    lights.door(bench, 0.87j, 0.44, BERRY)
    bee(bench.at(-0.56 - 0.62j, 0.12))


BUILDINGS = (honey_pot, chalet, comb_flats, cable_station, hive_palace)
