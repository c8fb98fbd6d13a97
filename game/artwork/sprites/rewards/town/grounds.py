"""What every town stands on and under, and the night that falls on its buildings."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import INK
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench, Drawing
from game.artwork.sprites.rewards.materials import NIGHT
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CREAM,
    GOLD,
    GRAPE,
    LEMON,
    LILAC,
    PINK,
    ROSE,
    TOFFEE,
    Sweet,
)

_TURF = Sweet(0x403890, 0x7470CC, 0xC4C4FA, 0.25)
_ROCK = Sweet(0x1A1448, 0x3C3080, 0x7864B8, 0.1)
_PATH = Sweet(0x8874BC, 0xCCBCEC, 0xF8ECFF, 0.1)


def building(draw: Drawing) -> Image.Image:
    bench = Bench(208)
    draw(bench)
    bench.nightfall()
    ground = np.hypot(bench.points.real / 0.85, (bench.points.imag - 0.85) / 0.11)
    bench.underlay(INK, 0.4 * fade(ground, 1, 0.5))
    return bench.sprite()


def plot(bench: Bench) -> None:
    bench.egg(0.79j, 0.66, 0.11, TOFFEE)
    bench.rod([-0.44 + 0.72j, 0.2 + 0.14j], 0.025, CREAM)
    bench.rod([-0.44 + 0.14j, 0.2 + 0.72j], 0.025, CREAM)
    for x in (-0.46, 0.22):
        bench.rod([x + 0.78j, x - 0.06j], 0.04, BISCUIT, (TOFFEE, forms.twist(bench.points, 0.13)))
    for y in (0.1j, 0.44j):
        bench.slab(y - 0.12, 0.46, 0.05, BISCUIT, 0.03, relief=patterns.waffle(0.08))
    for place in (-0.3 + 0.75j, -0.1 + 0.75j, -0.2 + 0.62j):
        bench.slab(place, 0.095, 0.065, ROSE, 0.03)
    trimmings.flag(bench, -0.46 - 0.06j, 0.2, PINK)
    bench.rod([0.5 + 0.83j, 0.5 + 0.5j], 0.03, TOFFEE)
    bench.slab(0.5 + 0.5j, 0.21, 0.16, CREAM, degrees=6)
    trimmings.star(bench, 0.5 + 0.5j, 0.12)
    bench.light(0.4j, 1.1)


def hill(bench: Bench) -> None:
    points = bench.points
    x = points.real
    bench.solid(
        forms.oval(points - 0.3j, 2.3, 0.64),
        _ROCK,
        0.25,
        relief=0.5 * forms.waffle(shapes.turned(points, 45), 0.24),
    )
    mound = shapes.blend(
        forms.oval(points - 0.1j, 2.4, 0.46), forms.oval(points + 0.28j, 1.55, 0.62), 0.3
    )
    edge = 0.1 + 0.44 * np.sqrt(np.maximum(1 - (x / 2.4) ** 2, 0))
    runs = np.maximum(
        forms.drips(points - 1j * edge, 0.26, 0.2), np.maximum(np.abs(x) - 2.25, 0.1 - points.imag)
    )
    moonlight = 0.2 * bell(np.abs(points + 0.4 + 0.6j), 1.2) - 0.08
    bench.solid(shapes.blend(mound, runs, 0.05), _TURF, 0.12, relief=moonlight)
    _terraces(bench, mound)
    _path(bench)
    _woods(bench)
    for foot, size in (
        (-2.08 + 0.14j, 0.12),
        (-1.9 + 0.24j, 0.08),
        (2.05 + 0.18j, 0.11),
        (-1.2 - 0.56j, 0.08),
        (1.24 - 0.54j, 0.09),
        (0.95 + 0.44j, 0.06),
    ):
        trimmings.gumdrop(bench, foot, size, NIGHT)
    for place in trimmings.scatter(bench, mound + 0.05, 0.5):
        bench.sparkle(place, 0.035, 0xE0E0FF)


def _terraces(bench: Bench, mound: Field) -> None:
    """Soft ledges of icing, shallow enough for a building to stand anywhere."""
    points, inside = bench.points, fade(mound, 0, -0.1)
    for y, width in ((-0.62, 1.3), (-0.3, 1.9)):
        scallops = 0.035 * np.abs(np.sin(9 * points.real))
        below = points.imag - y - 0.34 * (1 - (points.real / width) ** 2) - scallops
        bench.tint(0x342C84, 0.42 * inside * fade(below, -0.008, 0.004) * fade(below, 0.2, 0))
        bench.tint(0xE0DCFF, 0.3 * inside * fade(below, 0, -0.01) * fade(below, -0.12, 0))


def _woods(bench: Bench) -> None:
    for foot, height in (
        (-1.62 - 0.34j, 0.42),
        (-1.84 - 0.2j, 0.32),
        (1.64 - 0.32j, 0.4),
        (1.88 - 0.16j, 0.3),
    ):
        masonry.spire(bench, foot, 0.34 * height, height, NIGHT)


def _path(bench: Bench) -> None:
    # Stretched upright, so that the path is foreshortened where it runs across.
    route = [
        *forms.bend(-0.1 + 1j, -1.6 + 0.3j, -0.1 - 0.05j, 9),
        *forms.bend(-0.1 - 0.05j, 1.5 - 0.5j, -1.3j, 9)[1:],
    ]
    points = bench.points.real + 2j * bench.points.imag
    shape = shapes.stroke(points, route, 0.13) - 0.035 * points.imag
    cobbles = 0.1 * patterns.dots(0.13)(points)
    kerb = 0.3 * fade(shape, -0.045, -0.03)
    bench.solid(shape, _PATH, 0.03, relief=1.6 * cobbles + kerb - 0.16)


def lamp(bench: Bench) -> None:
    bench.glow(-0.55j, 0.95, 0xFFC850, 0.8)
    bench.cane([1.2j, -0.1j], 0.1)
    trimmings.gumdrop(bench, 1.38j, 0.26, GRAPE)
    lights.opening(bench, -0.55j, 0.3, 0.36)
    bench.slab(-0.15j, 0.3, 0.08, GOLD)
    bench.cut([-0.42 - 0.9j, -1.16j, 0.42 - 0.9j], PINK, 0.07)


def moon(bench: Bench) -> None:
    bench.glow(0, 1, 0xFFF0C0, 1.1)
    craters = (
        (-0.24 - 0.24j, 0.16),
        (0.3 - 0.2j, 0.1),
        (0.04 + 0.12j, 0.12),
        (-0.38 + 0.2j, 0.07),
        (0.08 - 0.44j, 0.06),
    )
    pits = shapes.union(*(shapes.circle(bench.points - at, radius) for at, radius in craters))
    hollow = bench.cover(pits)
    wall = hollow - np.roll(hollow, (4, 3), axis=(0, 1))
    bench.solid(shapes.circle(bench.points, 0.64), LEMON, relief=0.26 - 0.26 * hollow - 0.2 * wall)
    things.cloud(bench, 0.34 + 0.48j, 0.46, LILAC)
