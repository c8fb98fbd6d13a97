"""The star chest. Its three pictures share one frame, with the lid's hinge near the middle."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import spread
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import BERRY, BISCUIT, GOLD, HONEY, PINK, SKY


def closed(bench: Bench) -> None:
    _box(bench)
    points = bench.points
    dome = shapes.without(shapes.box(points - 0.2j, 0.75, 0.68, 0.36), 0.14 - points.imag)
    bench.solid(dome, PINK, 0.3, relief=-0.16 * fade(np.cos(34 * points.imag), -0.85, -1))
    trimmings.sprinkles(bench, shapes.box(points + 0.24j, 0.34, 0.2, 0.1), 0.04)
    for x in (-0.47, 0.47):
        bench.slab(x - 0.2j, 0.085, 0.3, GOLD, 0.07)
        bench.ball(x - 0.24j, 0.05, SKY)
    bench.slab(0.07j, 0.8, 0.07, GOLD, 0.07)
    _lock(bench)
    bench.sparkle(-0.56 - 0.42j, 0.13)


def base(bench: Bench) -> None:
    mouth = [-0.64 - 0.08j, 0.64 - 0.08j, 0.74 + 0.16j, -0.74 + 0.16j]
    bench.cut(mouth, GOLD, 0.05)
    heat = np.hypot(bench.points.real / 0.8, (bench.points.imag - 0.14) / 0.36)
    bench.fill(
        spread(heat, (0xFFFFFF, 0xFFFFF0, 0xFFF090, 0xFF9C20)),
        shapes.polygon(bench.points, mouth) + 0.025,
    )
    _box(bench)
    _lock(bench)
    _radiance(bench)


def _radiance(bench: Bench) -> None:
    points = bench.points
    rising = fade(np.hypot(points.real / 0.85, (points.imag - 0.04) / 0.8), 1, 0)
    beams = 0.75 + 0.25 * np.cos(20 * np.angle(points - 0.6j))
    bench.tint(0xFFF2A8, 1.1 * rising * beams * fade(points.imag, 0.13, 0.02))
    for place, radius in ((-0.36 - 0.2j, 0.1), (0.3 - 0.34j, 0.08), (0.46 - 0.04j, 0.07)):
        bench.sparkle(place, radius)


def lid(bench: Bench) -> None:
    bench.slab(-0.52j, 0.7, 0.36, PINK, 0.3)
    rim = [-0.64 - 0.1j, -0.73 - 0.68j, 0.73 - 0.68j, 0.64 - 0.1j]
    bench.cut(rim, GOLD, 0.06)
    quilt = 0.6 * forms.waffle(shapes.turned(bench.points, 45), 0.2)
    glare = 0.45 * fade(bench.points.imag, -0.6, 0)
    bench.solid(shapes.polygon(bench.points, rim) + 0.05, BERRY, 0.03, relief=glare - quilt - 0.2)
    bench.slab(-0.72j, 0.13, 0.09, GOLD)


def _box(bench: Bench) -> None:
    bench.cut(
        shapes.symmetric(0.69 + 0.2j, 0.62 + 0.72j), BISCUIT, 0.06, relief=patterns.waffle(0.15, 45)
    )
    points = bench.points
    runs = np.maximum(
        forms.drips(points - 0.3j, 0.15, 0.13), shapes.box(points - 0.5j, 0.74, 0.3, 0.03)
    )
    bench.solid(runs, PINK, 0.04)
    for side in (-1, 1):
        bench.slab(0.47 * side + 0.48j, 0.085, 0.3, GOLD, 0.07)
        bench.ball(0.47 * side + 0.5j, 0.05, SKY)
        bench.egg(0.56 * side + 0.82j, 0.13, 0.07, HONEY)
    bench.slab(0.75j, 0.72, 0.06, GOLD)
    bench.slab(0.19j, 0.8, 0.065, GOLD)


def _lock(bench: Bench) -> None:
    trimmings.star(bench, 0.32j, 0.26)
    bench.spot(0x6A2408, 0.3j, 0.05, 0.05)
    bench.line(0x6A2408, [0.3j, 0.39j], 0.025)
