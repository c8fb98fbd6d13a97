"""Windows and lanterns, which stay bright when night falls on a building."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import spread
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import TOFFEE, Sweet

_LAMPLIGHT = (0xFFFEE6, 0xFFE060, 0xFFA426)


def window(bench: Bench, place: complex, size: float = 0.12) -> None:
    trimmings.window(bench, place, size)
    bench.light(place, 2.5 * size)


def windows(bench: Bench, middle: complex, gap: float, count: int, size: float = 0.12) -> None:
    for i in range(count):
        window(bench, middle + gap * (i - (count - 1) / 2), size)


def porthole(bench: Bench, place: complex, radius: float, frame: Sweet = TOFFEE) -> None:
    bench.ball(place, radius, frame)
    part = bench.at(place, radius)
    part.fill(spread(np.abs(part.points), _LAMPLIGHT, 0.8), shapes.circle(part.points, 0.72))
    bench.light(place, 2.4 * radius)


def opening(bench: Bench, place: complex, width: float, height: float) -> None:
    """A wide lit room, seen through a shop front."""
    part = bench.near(place, width + height)
    away = np.hypot(part.points.real / width, part.points.imag / height)
    part.fill(spread(away, _LAMPLIGHT, 1.2), shapes.box(part.points, width, height, 0.04))
    bench.light(place, 1.5 * max(width, height))


def door(bench: Bench, foot: complex, height: float, sweet: Sweet) -> None:
    trimmings.door(bench, foot, height, sweet)
    bench.spot(0xFFEC88, foot - 0.68j * height, 0.12 * height, 0.12 * height)
    bench.light(foot - 0.5j * height, 0.8 * height)


def lantern(bench: Bench, place: complex, size: float = 0.075) -> None:
    bench.glow(place, 2.2 * size, 0xFFC850, 0.75)
    part = bench.at(place, size)
    part.fill(spread(np.abs(part.points), _LAMPLIGHT), forms.oval(part.points, 0.85, 1))
    bench.slab(place - 1j * size, 0.6 * size, 0.3 * size, TOFFEE)
    bench.light(place, 3 * size)


def post(bench: Bench, foot: complex, height: float = 0.42) -> None:
    bench.cane([foot - 0.03j, foot - 1j * height], 0.028)
    lantern(bench, foot - 1j * height)


def garland(bench: Bench, start: complex, end: complex, count: int = 6) -> None:
    path = forms.bend(start, (start + end) / 2 + 0.16j, end, count + 1)
    bench.line(0x4A2450, path, 0.009)
    for place in path[1:-1]:
        bench.spot(0xFFF6B0, place + 0.025j, 0.028, 0.034)
        bench.light(place, 0.12)
