"""Starlight Lane: a town of stargazers and early nights."""

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import costumes, patterns
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import NIGHT
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import trimmings
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GOLD,
    GRAPE,
    LEMON,
    LILAC,
    MINT,
    PINK,
    SKY,
    SUGAR,
)


def star_stall(bench: Bench) -> None:
    masonry.stall(bench, GRAPE, (PINK, MINT, SKY))
    _star(bench, -0.34j, 0.19)
    lights.post(bench, 0.72 + 0.86j)
    trimmings.gumdrop(bench, -0.6 + 0.87j, 0.11, PINK)


def nightcap_cottage(bench: Bench) -> None:
    masonry.tower(bench, 0.86j, 0.48, 0.75, CREAM)
    costumes.nightcap(bench.at(0.1j, 0.64), NIGHT)
    lights.door(bench, -0.16 + 0.84j, 0.44, PINK)
    lights.window(bench, 0.24 + 0.48j, 0.14)
    lights.porthole(bench, -0.17j, 0.11, GOLD)
    lights.post(bench, -0.68 + 0.86j)
    trimmings.gumdrop(bench, 0.54 + 0.87j, 0.11, MINT)


def moon_inn(bench: Bench) -> None:
    bench.cane([0.58 + 0.1j, 0.58 - 0.22j], 0.07, GRAPE)
    masonry.wall(bench, 0.42 + 0.85j, 0.36, 0.55, LILAC)
    masonry.roof(bench, 0.42 + 0.3j, 0.42, 0.28, NIGHT)
    masonry.house(bench, -0.26 + 0.85j, 0.44, 0.92, CREAM, GRAPE)
    lights.windows(bench, -0.26 + 0.18j, 0.36, 2)
    lights.windows(bench, 0.48 + 0.57j, 0.26, 2, 0.11)
    lights.porthole(bench, -0.26 - 0.14j, 0.08)
    lights.door(bench, -0.26 + 0.85j, 0.4, SKY)
    moon = bench.at(-0.26 - 0.68j, 0.2)
    moon.solid(
        shapes.without(
            shapes.circle(moon.points, 1), shapes.circle(moon.points - 0.55 + 0.3j, 0.8)
        ),
        LEMON,
    )
    moon.light(0, 1.4)
    masonry.shrubs(bench, 0.76)


def observatory(bench: Bench) -> None:
    bench.slab(0.42 - 0.52j, 0.34, 0.085, GOLD, degrees=-40)
    bench.slab(0.66 - 0.72j, 0.07, 0.13, PINK, degrees=-40)
    masonry.wall(bench, 0.85j, 0.74, 0.44, NIGHT, patterns.planks)
    masonry.tower(bench, 0.87j, 0.48, 0.95, LILAC)
    masonry.dome(bench, -0.1j, 0.52, NIGHT, SKY)
    for x in (-0.62, 0.62):
        bench.slab(x + 0.41j, 0.16, 0.04, SUGAR)
        lights.window(bench, x + 0.63j, 0.1)
    lights.windows(bench, 0.17j, 0.28, 3)
    lights.garland(bench, -0.47 + 0.32j, 0.47 + 0.32j)
    lights.door(bench, 0.86j, 0.38, PINK)
    _star(bench, -0.06 - 0.7j, 0.14)
    _star(bench, -0.62 - 0.52j, 0.09)


def clock_palace(bench: Bench) -> None:
    masonry.wall(bench, 0.85j, 0.7, 0.56, LILAC)
    masonry.roof(bench, 0.3j, 0.7, 0.24, PINK, 0.9)
    for x in (-0.7, 0.7):
        masonry.tower(bench, x + 0.87j, 0.17, 0.85, CREAM)
        masonry.spire(bench, x + 0.04j, 0.22, 0.48, NIGHT)
        for y in (0.26j, 0.58j):
            lights.window(bench, x + y, 0.1)
        lights.window(bench, 0.57 * x + 0.58j, 0.1)
    masonry.wall(bench, 0.86j, 0.27, 1.2, CREAM, patterns.planks)
    masonry.spire(bench, -0.38j, 0.35, 0.38, NIGHT)
    lights.porthole(bench, -0.06j, 0.23, GOLD)
    bench.line(0x54169E, [-0.18j, -0.06j, 0.09 - 0.02j], 0.018)
    lights.windows(bench, 0.3j, 0.2, 2, 0.09)
    lights.door(bench, 0.86j, 0.4, GRAPE)
    _star(bench, -0.8j, 0.15)


def _star(bench: Bench, place: complex, radius: float) -> None:
    trimmings.star(bench, place, radius)
    bench.light(place, 2 * radius)


BUILDINGS = (star_stall, nightcap_cottage, moon_inn, observatory, clock_palace)
