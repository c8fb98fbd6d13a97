"""Hats and limbs. A hat is worn at 0 on the view it is given, and is about 2 wide."""

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import LICORICE
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import GOLD, HONEY, LEMON, RED, SKY, SUGAR, Sweet


def crown(bench: Bench) -> None:
    tips = (-0.85 - 0.75j, -1.02j, 0.85 - 0.75j)
    bench.cut(shapes.symmetric(-0.95j, 0.36 - 0.35j, 0.82 - 0.7j, 0.64), GOLD, 0.09)
    bench.slab(0, 0.76, 0.15, HONEY, 0.15)
    for tip, sweet in zip(tips, (SKY, RED, SKY), strict=True):
        bench.ball(tip, 0.18, sweet)


def top_hat(bench: Bench) -> None:
    bench.cut([-0.5, -0.58 - 0.95j, 0.58 - 0.95j, 0.5], LICORICE, 0.1)
    bench.slab(-0.25j, 0.62, 0.16, RED)
    bench.slab(0, 1, 0.14, LICORICE, 0.14)


def pointed_hat(bench: Bench, sweet: Sweet) -> None:
    bench.cut([-0.55, -1.05j, 0.55], sweet, 0.1, coat=(LEMON, patterns.dots(0.42)))
    bench.slab(0.03j, 0.78, 0.14, SUGAR, 0.14)
    bench.ball(-1.12j, 0.2, GOLD)


def nightcap(bench: Bench, sweet: Sweet) -> None:
    flop = shapes.stroke(bench.points, forms.bend(-0.6j, 0.6 - 1.05j, 0.95 - 0.4j, 5), 0.15)
    cone = shapes.polygon(bench.points, [-0.66, -0.1 - 0.68j, 0.35 - 0.75j, 0.62]) - 0.14
    bench.form(shapes.blend(cone, flop, 0.15), sweet, 0.3, (LEMON, patterns.dots(0.34)))
    bench.slab(0.03j, 0.9, 0.14, SUGAR, 0.14)
    bench.ball(0.98 - 0.28j, 0.2, SUGAR)


def chefs_hat(bench: Bench) -> None:
    trimmings.billows(bench, ((-0.52 - 0.6j, 0.4), (-0.78j, 0.46), (0.52 - 0.6j, 0.4)), SUGAR)
    bench.slab(-0.1j, 0.6, 0.22, SUGAR, 0.1, relief=patterns.planks)


def pirate_hat(bench: Bench) -> None:
    bench.cut(
        shapes.symmetric(-0.75j, 0.42 - 0.62j, 0.62 - 0.25j, 1.1 - 0.2j, 0.85), LICORICE, 0.12
    )
    bench.rod(forms.bend(-1 + 0.04j, -0.1j, 1 + 0.04j, 4), 0.07, GOLD)
    trimmings.heart(bench, -0.42j, 0.26, SUGAR)


def bow(bench: Bench, sweet: Sweet) -> None:
    for side in (-1, 1):
        bench.egg(0.52 * side - 0.16j, 0.52, 0.34, sweet, -24 * side)
        bench.spot(sweet.shadow, 0.42 * side - 0.1j, 0.22, 0.1, 0.8)
    bench.ball(0, 0.24, sweet)


def arm(bench: Bench, shoulder: complex, hand: complex, sweet: Sweet) -> None:
    bench.rod(forms.bend(shoulder, hand.real + 1j * shoulder.imag, hand, 4), 0.055, sweet)
    bench.ball(hand, 0.115, SUGAR)


def legs(bench: Bench, hips: complex, sweet: Sweet, shoes: Sweet) -> None:
    for side in (-1, 1):
        bench.rod([hips + 0.16 * side, hips + 0.24 * side + 0.34j], 0.055, sweet)
        bench.egg(hips + 0.31 * side + 0.38j, 0.19, 0.115, shoes, 10 * side)
