"""Objects that turn up in icons, emblems and stickers alike, each reaching to about 1."""

from collections.abc import Sequence

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import WHITE, mix, spread
from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.rewards import costumes, patterns
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import LICORICE, PLUM, RAINBOW
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    CREAM,
    GOLD,
    PINK,
    RED,
    ROSE,
    SUGAR,
    Sweet,
)


def gift(bench: Bench, paper: Sweet = PINK, ribbon: Sweet = GOLD) -> None:
    bench.slab(0.38j, 0.66, 0.5, paper, 0.14, coat=(ROSE, patterns.dots(0.26)))
    bench.slab(0.38j, 0.14, 0.5, ribbon)
    bench.slab(-0.16j, 0.78, 0.2, paper, 0.13)
    bench.slab(-0.16j, 0.17, 0.21, ribbon)
    costumes.bow(bench.at(-0.48j, 0.62), ribbon)


def cup(bench: Bench, metal: Sweet) -> None:
    for side in (-1, 1):
        bench.ring(0.58 * side - 0.38j, 0.25, 0.065, metal)
    bench.cut(shapes.symmetric(0.06 + 0.1j, 0.05 + 0.4j, 0.26 + 0.56j), metal, 0.05)
    bowl = np.maximum(forms.oval(bench.points + 0.62j, 0.6, 0.86), -0.72 - bench.points.imag)
    bench.solid(bowl, metal, 0.3, relief=forms.barrel(bench.points, 0.6))
    bench.egg(0.27j, 0.17, 0.075, metal)
    bench.egg(-0.72j, 0.65, 0.15, metal)
    bench.spot(metal.shadow, -0.73j, 0.52, 0.075)
    bench.slab(0.73j, 0.48, 0.15, PLUM, 0.08)
    bench.slab(0.73j, 0.24, 0.065, metal, 0.04)


def rosette(bench: Bench, sweet: Sweet) -> None:
    for side in (-1, 1):
        tail = (0.05, 0.4, 0.72 + 1.02j, 0.42 + 0.94j, 0.24 + 1.2j)
        bench.cut([side * corner.real + 1j * corner.imag for corner in tail], sweet)
    pleats = np.cos(14 * np.angle(bench.points))
    bench.solid(np.abs(bench.points) - 0.74 - 0.04 * pleats, sweet, 0.12, relief=0.14 * pleats)
    bench.ball(0, 0.52, GOLD)


def chequered_flag(bench: Bench) -> None:
    """Flies to the right of a pole at x = -0.75."""
    wave = 5.2 * bench.points.real
    cloth = bench.points - 0.08j * np.sin(wave) - 0.05 + 0.05j
    squares = patterns.chequers(0.38)(cloth + 0.19j)
    shape = shapes.box(cloth, 0.76, 0.57, 0.05)
    bench.solid(shape, SUGAR, 0.07, coat=(LICORICE, squares), relief=0.16 * np.cos(wave))


def rainbow_ball(bench: Bench) -> None:
    turn = (np.angle(bench.points) / (2 * np.pi) + 0.55 * np.abs(bench.points)) % 1
    ball = shapes.circle(bench.points, 1)
    bench.solid(ball, SUGAR)
    hues = spread(turn, [sweet.body for sweet in (*RAINBOW, RED)])
    shaded = hues * (1 - 0.3 * fade(np.abs(bench.points + 0.2 + 0.25j), 0.8, 1.35))[..., None]
    bench.fill(mix(shaded, WHITE, 0.75 * bell(np.abs(bench.points), 0.55)), ball)
    bench.line(0xFFFFFF, shapes.curve(0, 0.8, -62, -24)[::5], 0.065)


def wrapped(bench: Bench, sweet: Sweet, wrapper: Sweet) -> None:
    for side in (-1, 1):
        fan = (0.45, 0.92 - 0.36j, 0.86 - 0.12j, 0.98, 0.86 + 0.12j, 0.92 + 0.36j)
        bench.cut([side * corner for corner in fan], wrapper, 0.05, relief=_creases)
        bench.slab(0.58 * side, 0.06, 0.16, GOLD)
    bench.egg(0, 0.58, 0.52, sweet)


def _creases(points: Points) -> Field:
    return np.asarray(0.12 * np.cos(30 * points.imag))


def lollipop(bench: Bench, place: complex, radius: float, sweet: Sweet) -> None:
    bench.egg(place, radius, radius, sweet, coat=(CREAM, patterns.spokes(2, 1.6 / radius)))


def cog(bench: Bench, place: complex, radius: float, sweet: Sweet) -> None:
    part = bench.at(place, radius)
    teeth = 0.13 * np.tanh(3 * np.cos(8 * np.angle(part.points)))
    part.solid(
        shapes.without(np.abs(part.points) - 0.87 - teeth, shapes.circle(part.points, 0.3)),
        sweet,
        0.2,
    )


def cloud(bench: Bench, place: complex, size: float, sweet: Sweet = SUGAR) -> None:
    puffs = ((-0.6 + 0.12j, 0.36), (-0.12 - 0.1j, 0.52), (0.36 + 0.08j, 0.42), (0.74 + 0.2j, 0.26))
    trimmings.billows(bench.at(place, size), puffs, sweet)


def bubble(bench: Bench, place: complex, radius: float) -> None:
    bench.ball(place, radius, Sweet(0x48A8E8, 0xB0ECFF, 0xFFFFFF, 1))


def dreams(bench: Bench, place: complex, sweet: Sweet) -> None:
    bench.ball(place, 0.05, sweet)
    bench.ball(place + 0.1 - 0.14j, 0.07, sweet)
    trimmings.star(bench, place + 0.16 - 0.4j, 0.17)


def flame(bench: Bench, layers: Sequence[Sweet]) -> None:
    for i, sweet in enumerate(layers):
        size = 1 - 0.29 * i
        part = bench.at(0.82j - 0.86j * size, size)
        tongues = [_tongue(part.points - 0.26j, 0.6, 1.16)]
        if i < 2:
            tongues += [
                _tongue(shapes.turned(part.points - x - 0.24j, 30 * x), 0.3, 0.7)
                for x in (-0.38, 0.4)
            ]
        part.solid(shapes.union(*tongues), sweet, 0.3, relief=0.04)


def _tongue(points: Points, radius: float, height: float) -> Field:
    up = np.clip(-points.imag / height, 0, 1)
    spine = -1j * up * height - 0.12 * height * np.sin(5 * up) * up
    return np.asarray(
        np.abs(points - spine)
        - 0.03
        - radius * np.abs(np.cos(np.pi * up / 2)) ** 1.5 * (1 - 0.25 * up)
    )
