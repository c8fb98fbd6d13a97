"""Rocks, mountains, lamps and other things that several lands have in colours of their own."""

from random import Random

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import mix
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.town import lights
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CHOCOLATE,
    CREAM,
    GOLD,
    RED,
    SUGAR,
    TOFFEE,
    Sweet,
)


def rocks(sweet: Sweet, seed: int, bench: Bench) -> None:
    random = Random(seed)
    for place, size in ((-0.1 + 0.36j, 0.62), (0.55 + 0.66j, 0.3), (-0.62 + 0.72j, 0.2)):
        part = bench.at(place, size)
        turns = [60 * side + random.uniform(-16, 16) for side in range(6)]
        corners = [shapes.bearing(turn, random.uniform(0.7, 0.9)) for turn in turns]
        shape = np.maximum(shapes.polygon(part.points, corners) - 0.16, part.points.imag - 0.75)
        ridge = part.points + 0.15 + 0.2j
        facets = 0.2 * fade(ridge.imag + 0.4 * np.abs(ridge.real), 0.05, -0.05)
        part.solid(shape, sweet, 0.2, relief=facets - 0.16 * fade(ridge.real, 0.2, 0.3) - 0.04)


def crystals(sweet: Sweet, seed: int, bench: Bench) -> None:
    random = Random(seed)
    for degrees, length in ((-6, 1.55), (30, 1.05), (-36, 0.85)):
        part = bench.at(0.8j, 1.4, degrees + random.uniform(-7, 7))
        points, tall = part.points * 1.4, length * random.uniform(0.85, 1)
        outline = shapes.symmetric(-1j * tall, 0.22 - 0.74j * tall, 0.14)
        facets = 0.3 * fade(points.real, 0.03, -0.03) + 0.2 * fade(-points.imag / tall, 0.7, 0.76)
        part.fill(sweet.shades(0.42 + facets), shapes.polygon(points, outline) / 1.4 - 0.015)
    bench.light(0, 1.4)


def mountain(rock: Sweet, cap: Sweet, seed: int, bench: Bench) -> None:
    random = Random(seed)
    side = random.choice((-1, 1))
    _peak(bench, complex(-0.1 * side, -0.85), 0.84, rock, cap, random)
    _peak(bench, complex(0.5 * side, random.uniform(-0.1, 0.15)), 0.46, rock, cap, random)
    for x, size in ((-0.72 * side, 0.16), (-0.05 * side, 0.11)):
        rocks(rock, seed, bench.at(complex(x, 0.98 - size - 0.06 * abs(x)), size))


def _peak(
    bench: Bench, summit: complex, width: float, rock: Sweet, cap: Sweet, random: Random
) -> None:
    """Lit on the left of a crooked ridge, with gullies that fan out from its summit."""
    points = bench.points - summit
    x, down = points.real, points.imag / (0.8 - summit.imag)
    phase = random.uniform(0, 6)

    def zigzag(value: np.ndarray) -> np.ndarray:
        return np.asarray(4 * np.abs((value + phase) % 1 - 0.5) - 1)

    girth = width * (0.06 + 0.94 * down.clip(0, 1) ** 1.1) + 0.025 * zigzag(3.3 * down) * down
    around = x / np.maximum(girth, 0.02)
    foot = down - 1 - 0.08 * (1 - around**2) + 0.012 * zigzag(2.5 * around)
    shape = shapes.without(0.8 * (np.abs(x) - girth), np.minimum(points.imag, -foot), 0.07)
    crooked = around + 0.13 * zigzag(2.6 * down) + 0.05 * zigzag(7 * down)
    gullies = 0.08 * np.tanh(7 * zigzag(1.7 * crooked)) * fade(down, 0.1, 0.5)
    tone = 0.36 + 0.36 * fade(crooked, 0.08, 0.02) + gullies - 0.16 * down**2 + 0.08
    runs = forms.drips(0.3 * around + 1j * (down - 0.3), 0.15, 0.2, phase)
    tone -= 0.2 * fade(runs, 0.05, 0) * (runs > 0)
    iced = cap.shades(0.42 + 0.5 * fade(crooked, 0.25, -0.1) - 0.22 * fade(runs, -0.03, 0))
    bench.shadow(shape, drop=0, softness=0.02, opacity=0.25)
    bench.fill(mix(rock.shades(tone), iced, fade(runs, 0.006, -0.006)), shape)


def lamp(sweet: Sweet, bench: Bench) -> None:
    bench.glow(-0.42j, 0.56, 0xFFD060, 0.9)
    bench.cane([0.76j, -0.2j], 0.055, sweet)
    trimmings.gumdrop(bench, 0.86j, 0.14, sweet)
    lights.opening(bench, -0.42j, 0.15, 0.19)
    bench.slab(-0.21j, 0.16, 0.04, GOLD)
    bench.cut([-0.22 - 0.62j, -0.78j, 0.22 - 0.62j], sweet, 0.04)


def fence(sweet: Sweet, bench: Bench) -> None:
    bench.slab(0.5j, 0.96, 0.07, sweet)
    for x in (-0.62, 0, 0.62):
        bench.slab(x + 0.48j, 0.15, 0.38, sweet, 0.15)


def parasol(sweet: Sweet, bench: Bench) -> None:
    bench.slab(0.3 + 0.76j, 0.42, 0.1, sweet, degrees=-6, coat=(SUGAR, patterns.upright(0.2)))
    bench.rod([-0.2 + 0.82j, -0.3j], 0.035, CREAM)
    part = bench.near(-0.1j, 0.8, 10)
    hem = 0.06 * np.abs(np.sin(7 * part.points.real)) - part.points.imag
    canopy = shapes.without(forms.oval(part.points, 0.74, 0.55), hem, 0.04)
    part.form(canopy, sweet, coat=(SUGAR, patterns.gores(0.74, 0.56, 1)))


def barrel(wood: Sweet, filling: Sweet, bench: Bench) -> None:
    hoops = (GOLD, fade(np.cos(11 * forms.unrolled(bench.points, 0.55).imag - 4), 0.7, 0.85))
    trimmings.drum(bench, 0.7j, (0.52, 0.55), 0.95, wood, coat=hoops)
    trimmings.icing(bench, -0.25j, 0.52, 0.25, filling)


def starfish(sweet: Sweet, bench: Bench) -> None:
    trimmings.star(bench, 0.02 + 0.3j, 0.66, sweet)


def chimney(brick: Sweet, bench: Bench) -> None:
    trimmings.billows(bench, ((0.1 - 0.56j, 0.15), (0.3 - 0.7j, 0.2), (0.52 - 0.66j, 0.14)), CREAM)
    courses = 0.7 * patterns.blocks(0.2)(forms.unrolled(bench.points, 0.3))
    trimmings.drum(bench, 0.78j, (0.3, 0.19), 1.1, brick, relief=courses)
    bench.slab(-0.34j, 0.25, 0.06, TOFFEE)
    lights.opening(bench, 0.62j, 0.11, 0.13)


def cogs(large: Sweet, small: Sweet, bench: Bench) -> None:
    things.cog(bench, -0.2 + 0.12j, 0.68, large)
    things.cog(bench, 0.52 + 0.48j, 0.38, small)
    bench.slab(0.8j - 0.1, 0.6, 0.08, CHOCOLATE)


def pipe(metal: Sweet, bench: Bench) -> None:
    """It comes out of the ground and goes back in."""
    bench.rod([-0.6 + 0.74j, *shapes.curve(0.2j, 0.6, -90, 90)[::3], 0.6 + 0.74j], 0.15, metal)
    for x in (-0.6, 0.6):
        bench.slab(x + 0.78j, 0.25, 0.08, GOLD)
        bench.slab(x + 0.25j, 0.2, 0.05, GOLD)
    bench.ring(-0.42j, 0.2, 0.055, RED)


def vat(metal: Sweet, melt: Sweet, bench: Bench) -> None:
    bench.glow(-0.15j, 0.85, melt.body, 0.6)
    for x in (-0.4, 0.4):
        bench.ball(x + 0.74j, 0.12, GOLD)
    bench.egg(0.3j, 0.68, 0.52, metal)
    bench.egg(-0.05j, 0.66, 0.24, GOLD)
    bench.egg(-0.06j, 0.55, 0.17, melt)
    bench.rod([0.2 + 0.05j, 0.22 + 0.42j], 0.07, melt)
    bench.ball(-0.16 - 0.14j, 0.1, melt)
    bench.light(0, 1.2)


def gumdrop(sweet: Sweet, bench: Bench) -> None:
    trimmings.gumdrop(bench, 0.84j, 0.8, sweet)


def bastion(sweet: Sweet, bench: Bench) -> None:
    trimmings.drum(
        bench,
        0.72j,
        (0.44, 0.4),
        1.1,
        BISCUIT,
        relief=forms.waffle(forms.unrolled(bench.points, 0.44), 0.2),
    )
    trimmings.icing(bench, -0.38j, 0.42, 0.24, SUGAR)
    trimmings.gumdrop(bench, -0.36j, 0.3, sweet)
