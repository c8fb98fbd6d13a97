"""Prizes that are proud of themselves."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import chest, costumes, patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.rewards.materials import BRONZE, SILVER
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    GOLD,
    GRAPE,
    HONEY,
    MINT,
    PINK,
    RED,
    SKY,
    SUGAR,
    TOFFEE,
)


def first_try(bench: Bench) -> None:
    for side, sweet in ((-1, SKY), (1, RED)):
        bench.slab(
            0.24 * side - 0.52j,
            0.17,
            0.42,
            sweet,
            degrees=28 * side,
            coat=(SUGAR, patterns.upright(0.3)),
        )
    bench.ball(0.3j, 0.62, BRONZE)
    bench.ring(0.3j, 0.55, 0.055, BRONZE)
    face(bench, 0.28j, 0.4, "laugh")


def top_marks(bench: Bench) -> None:
    things.rosette(bench.at(-0.14j, 0.88), SKY)
    face(bench, -0.14j, 0.34, "wink")
    costumes.bow(bench.at(0.42 - 0.68j, 0.3, 26), PINK)


def bullseye(bench: Bench) -> None:
    costumes.legs(bench, 0.5j, TOFFEE, SKY)
    for radius, sweet in ((0.74, RED), (0.58, SUGAR), (0.42, GOLD)):
        bench.egg(-0.04j, radius, radius, sweet)
    face(bench, -0.04j, 0.33, "wow")
    bench.rod([0.34 - 0.4j, 0.76 - 0.78j], 0.04, TOFFEE)
    trimmings.heart(bench.at(0.76 - 0.78j, 1, 46), 0, 0.2, MINT)


def strong_cup(bench: Bench) -> None:
    costumes.legs(bench, 0.5j, GRAPE, RED)
    bench.cane([-0.8 - 0.66j, 0.8 - 0.66j], 0.05)
    for side in (-1, 1):
        things.lollipop(bench, 0.78 * side - 0.66j, 0.22, PINK)
        bench.rod(forms.bend(0.3 * side + 0.1j, 0.95 * side, 0.42 * side - 0.62j), 0.06, GRAPE)
        bench.ball(0.42 * side - 0.66j, 0.11, SUGAR)
    bowl = np.maximum(forms.oval(bench.points + 0.2j, 0.54, 0.76), -0.3 - bench.points.imag)
    bench.solid(bowl, SILVER, 0.3, relief=0.12)
    bench.egg(-0.3j, 0.58, 0.14, GOLD)
    bench.spot(HONEY.shadow, -0.31j, 0.45, 0.065)
    bench.slab(0.56j, 0.28, 0.07, GOLD)
    face(bench, 0.1j, 0.34, "wink")


def treasure(bench: Bench) -> None:
    chest.lid(bench)
    for place, sweet in ((-0.5, GOLD), (0.5, GOLD), (-0.28 - 0.14j, SKY), (0.3 - 0.14j, MINT)):
        bench.ball(place + 0.04j, 0.19, sweet)
    trimmings.star(bench, -0.2j, 0.42)
    face(bench, -0.19j, 0.2, "laugh")
    bench.slab(0.5j, 0.72, 0.34, PINK, 0.12)
    for y in (0.2j, 0.8j):
        bench.slab(y, 0.78, 0.07, GOLD)
    face(bench, 0.47j, 0.3)


def champion(bench: Bench) -> None:
    for side in (-1, 1):
        for degrees in (150, 126, 102):
            trimmings.leaf(
                bench, shapes.bearing(side * degrees, 0.72) + 0.2j, 0.36, side * (degrees - 76)
            )
    things.cup(bench.at(0.16j, 0.9), GOLD)
    face(bench, -0.06j, 0.36, "cool")
    costumes.crown(bench.at(-0.54j, 0.4, -6))


STICKERS = (first_try, top_marks, bullseye, strong_cup, treasure, champion)
