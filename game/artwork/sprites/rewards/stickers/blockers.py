"""The blockers, who are not so bad when you get to know them."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import costumes, patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.rewards.materials import LICORICE
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CHOCOLATE,
    CREAM,
    GOLD,
    LEMON,
    LILAC,
    MINT,
    ORANGE,
    PINK,
    RED,
    SKY,
    STEEL,
    TOFFEE,
)


def jiggles(bench: Bench) -> None:
    bench.egg(0.68j, 0.94, 0.2, SKY)
    for x in (-0.46, 0.46, -0.2, 0.2):
        bench.egg(x + 0.22j, 0.28, 0.5, PINK, -24 * x)
    bench.slab(0.14j, 0.48, 0.56, PINK, 0.36)
    face(bench, 0.16j, 0.42, "laugh")
    trimmings.whip(bench, -0.34j, 0.28, CREAM)
    trimmings.cherry(bench, 0.3 - 0.62j, 0.12)


def grumpy_choc(bench: Bench) -> None:
    costumes.legs(bench, 0.48j, CHOCOLATE, RED)
    for side in (-1, 1):
        costumes.arm(bench, 0.5 * side, 0.78 * side + 0.36j, CHOCOLATE)
    bitten = shapes.without(
        shapes.box(bench.points + 0.16j, 0.56, 0.74, 0.1),
        shapes.circle(bench.points - 0.56 + 0.88j, 0.3),
    )
    bench.form(bitten, TOFFEE, 0.08, relief=patterns.blocks(0.56))
    bench.slab(0.44j, 0.6, 0.2, RED)
    bench.slab(0.24j, 0.63, 0.07, STEEL, degrees=-5)
    face(bench, -0.22j, 0.44, "grumpy")


def slowpoke(bench: Bench) -> None:
    for tip in (0.38 - 0.62j, 0.78 - 0.6j):
        bench.rod([0.56 - 0.1j, tip], 0.04, MINT)
        bench.ball(tip, 0.09, PINK)
    bench.rod([-0.78 + 0.62j, 0.4 + 0.6j, 0.56 + 0.2j], 0.17, MINT)
    spiral = patterns.spokes(1, 5.5)
    bench.egg(
        -0.28 + 0.02j, 0.58, 0.56, LICORICE, relief=lambda points: 0.4 * spiral(points) - 0.15
    )
    bench.ball(-0.28 + 0.02j, 0.15, PINK)
    bench.ball(0.56 - 0.02j, 0.38, MINT)
    face(bench, 0.58 - 0.03j, 0.28)


def chef_frosty(bench: Bench) -> None:
    bench.rod([0.8 + 0.5j, 0.84 - 0.2j], 0.04, TOFFEE)
    bench.egg(0.84 - 0.28j, 0.12, 0.18, TOFFEE)
    costumes.arm(bench, 0.5 + 0.5j, 0.8 + 0.3j, TOFFEE)
    costumes.arm(bench, -0.5 + 0.3j, -0.82 + 0.56j, TOFFEE)
    bench.slab(0.38j, 0.58, 0.52, BISCUIT, 0.14, relief=patterns.waffle(0.2, 45))
    poured = np.maximum(
        shapes.box(bench.points - 0.36j, 0.62, 0.6, 0.18),
        forms.drips(bench.points - 0.52j, 0.26, 0.2),
    )
    bench.solid(poured, MINT, 0.14)
    face(bench, 0.18j, 0.42, "wink")
    costumes.chefs_hat(bench.at(-0.24j, 0.58, -6))


def hothead(bench: Bench) -> None:
    costumes.legs(bench, 0.5j, LICORICE, GOLD)
    bench.rod(forms.bend(0.1 - 0.5j, 0.2 - 0.86j, 0.52 - 0.68j), 0.045, BISCUIT)
    bench.slab(0.08 - 0.5j, 0.18, 0.12, GOLD, degrees=10)
    for side in (-1, 1):
        costumes.arm(bench, 0.5 * side + 0.3j, 0.84 * side + 0.02j, LICORICE)
    bench.ball(0.1j, 0.62, RED)
    face(bench, 0.14j, 0.44, "grumpy")
    things.flame(bench.at(0.64 - 0.7j, 0.28, 20), (ORANGE, LEMON))
    things.cloud(bench, -0.58 - 0.58j, 0.26, LILAC)


def hatchling(bench: Bench) -> None:
    for side in (-1, 1):
        bench.egg(0.62 * side - 0.06j, 0.3, 0.14, GOLD, -40 * side)
    bench.ball(-0.08j, 0.52, GOLD)
    face(bench, -0.14j, 0.36)
    bench.cut([-0.09 - 0.06j, 0.09 - 0.06j, 0.06j], ORANGE)
    for part, side in ((bench.at(0.24j, 0.7), 1), (bench.at(-0.1 - 0.5j, 0.48, -16), -1)):
        crack = side * part.points.imag + 0.15 - 0.5 * np.abs(part.points.real / 0.5 % 1 - 0.5)
        shell = np.maximum(shapes.circle(part.points, 0.98), -crack)
        part.form(shell, CREAM, 0.3, (PINK if side > 0 else SKY, patterns.dots(0.45)))


STICKERS = (jiggles, grumpy_choc, slowpoke, chef_frosty, hothead, hatchling)
