"""Small houses, which each land has in colours of its own."""

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import SUGAR, Sweet


def cottage(walls: Sweet, roof: Sweet, door: Sweet, bench: Bench) -> None:
    bench.cane([0.3 - 0.1j, 0.3 - 0.55j], 0.09, door)
    masonry.house(bench, 0.85j, 0.56, 0.8, walls, roof)
    lights.door(bench, -0.2 + 0.85j, 0.52, door)
    lights.window(bench, 0.26 + 0.48j, 0.17)
    lights.porthole(bench, 0.02j, 0.12)


def long_house(walls: Sweet, roof: Sweet, door: Sweet, bench: Bench) -> None:
    bench.slab(-0.36 - 0.32j, 0.1, 0.22, door)
    masonry.wall(bench, 0.85j, 0.68, 0.66, walls, patterns.planks)
    masonry.roof(bench, 0.22j, 0.8, 0.5, roof, 0.7)
    lights.door(bench, 0.85j, 0.48, door)
    lights.windows(bench, 0.54j, 0.86, 2, 0.15)


def turret(walls: Sweet, roof: Sweet, door: Sweet, bench: Bench) -> None:
    masonry.tower(bench, 0.87j, 0.36, 1, walls)
    masonry.spire(bench, -0.14j, 0.48, 0.72, roof)
    lights.door(bench, 0.86j, 0.42, door)
    lights.window(bench, 0.2j, 0.14)


def townhouse(walls: Sweet, roof: Sweet, door: Sweet, bench: Bench) -> None:
    masonry.wall(bench, 0.42 + 0.85j, 0.3, 0.5, roof, patterns.planks)
    masonry.roof(bench, 0.42 + 0.36j, 0.36, 0.22, door)
    masonry.house(bench, -0.18 + 0.85j, 0.4, 1.25, walls, roof)
    lights.door(bench, -0.18 + 0.85j, 0.44, door)
    lights.windows(bench, -0.18 + 0.08j, 0.34, 2)
    lights.window(bench, 0.48 + 0.6j)
    lights.porthole(bench, -0.18 - 0.32j, 0.09)


def gumdrop_house(walls: Sweet, roof: Sweet, door: Sweet, bench: Bench) -> None:
    points = bench.points
    dome = shapes.without(forms.oval(points - 0.6j, 0.7, 1.05), 0.86 - points.imag, 0.14)
    icing = bench.cover(forms.drips(points - 0.04j + 0.3j * points.real**2, 0.24, 0.2))
    bench.solid(dome, walls, coat=(roof, icing))
    trimmings.cherry(bench, -0.52j, 0.13)
    lights.door(bench, 0.86j, 0.48, door)
    for x in (-0.43, 0.43):
        lights.porthole(bench, x + 0.5j, 0.12)


def shop(walls: Sweet, roof: Sweet, door: Sweet, bench: Bench) -> None:
    trimmings.whip(bench, -0.1j, 0.4, roof)
    masonry.wall(bench, 0.85j, 0.66, 0.95, walls, patterns.waffle(0.16))
    bench.slab(-0.1j, 0.72, 0.07, SUGAR)
    lights.opening(bench, -0.22 + 0.52j, 0.3, 0.17)
    lights.door(bench, 0.38 + 0.85j, 0.48, door)
    masonry.awning(bench, 0.26j, 0.76, 0.24, roof)
