"""The sticker pack and the album's covers, on a frame 9/7 as tall as it is wide."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, Points, fade
from game.artwork.sprites.rewards import costumes, patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    BERRY,
    CREAM,
    GOLD,
    GRAPE,
    HONEY,
    LEMON,
    MINT,
    PINK,
    RED,
    SKY,
    SUGAR,
    Sweet,
)

_TEAR = -0.8


def pack_body(bench: Bench) -> None:
    _pack(bench, 1)


def pack_top(bench: Bench) -> None:
    _pack(bench, -1)


def _pack(bench: Bench, side: int) -> None:
    _foil(bench)
    if side > 0:
        _badge(bench.at(0.1j, 0.6))
    teeth = _TEAR + 0.09 * np.abs(bench.points.real / 0.15 % 1 - 0.5)
    past = side * (bench.points.imag - teeth)
    bench.tint(0xFFFFFF, 0.85 * bench.alpha * fade(past, 0.018, 0.006))
    # The halves overlap a little, or the ground would show through the join.
    bench.keep(bench.cover(-past - 0.012))


def _foil(bench: Bench) -> None:
    points = bench.points
    pinched = points.real * (1 + 0.04 * np.cos(2.6 * points.imag)) + 1j * points.imag
    sheen = 0.22 * np.sin(4.4 * (points.imag + 0.7 * points.real)) ** 5
    rays = patterns.spokes(10)(points - 0.1j) * fade(np.abs(points - 0.1j), 1.3, 0.4)
    bench.solid(shapes.box(pinched, 0.82, 1.08, 0.05), GRAPE, 0.2, coat=(PINK, rays), relief=sheen)
    for y in (-1.07j, 1.07j):
        bench.slab(y, 0.86, 0.1, GOLD, 0.04, relief=patterns.planks)


def _badge(bench: Bench) -> None:
    for degrees, sweet in ((-24, MINT), (24, SKY)):
        card = bench.at(shapes.bearing(3 * degrees, 0.46), 1, degrees)
        card.slab(0, 0.46, 0.6, SUGAR, 0.1)
        card.slab(0, 0.38, 0.52, sweet)
    trimmings.star(bench, 0, 0.95, SUGAR)
    trimmings.star(bench, 0, 0.8)
    face(bench, 0.02j, 0.38, "wink")
    for place, radius in ((-0.85 - 1.02j, 0.2), (0.9 + 1.05j, 0.22), (-0.8 + 1.1j, 0.13)):
        bench.sparkle(place, radius)


def cover(bench: Bench) -> None:
    _book(bench, GRAPE, PINK)


def golden(bench: Bench) -> None:
    _book(bench, GOLD, HONEY)
    costumes.crown(bench.at(0.08 - 0.62j, 0.28))
    for place, radius in ((-0.42 - 0.7j, 0.16), (0.62 + 0.36j, 0.14), (0.74 - 1j, 0.18)):
        bench.sparkle(place, radius)


def _book(bench: Bench, leather: Sweet, spine: Sweet) -> None:
    bench.slab(0.02 + 0.04j, 0.88, 1.1, spine, 0.12)
    bench.slab(0.4 + 1.08j, 0.08, 0.12, RED)
    bench.slab(0.02j, 0.85, 1.06, CREAM)
    bench.slab(-0.03 - 0.08j, 0.84, 1.07, leather, 0.12, relief=_quilted)
    frame = shapes.box(bench.points - 0.08 + 0.08j, 0.6, 0.93, 0.12)
    bench.solid(shapes.outline(frame, 0.022), LEMON)
    bench.slab(-0.76 - 0.02j, 0.14, 1.14, spine, 0.13)
    for y in (-0.75j, -0.02j, 0.7j):
        bench.slab(y - 0.76, 0.15, 0.045, GOLD)
    bench.egg(0.08 - 0.14j, 0.5, 0.5, GOLD)
    bench.egg(0.08 - 0.14j, 0.43, 0.43, BERRY, coat=(PINK, patterns.spokes(10)))
    trimmings.star(bench, 0.08 - 0.13j, 0.38)
    face(bench, 0.08 - 0.12j, 0.18)
    things.wrapped(bench.at(0.08 + 0.6j, 0.24), MINT, SKY)
    for x in (-0.32, 0.48):
        trimmings.heart(bench, x + 0.6j, 0.11, RED)


def _quilted(points: Points) -> Field:
    return -0.3 * forms.waffle(shapes.turned(points, 45), 0.26)
