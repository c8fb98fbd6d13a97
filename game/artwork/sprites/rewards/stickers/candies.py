"""The six candies, off duty."""

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import costumes, patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.rewards.materials import LICORICE, PLUM
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    BERRY,
    GOLD,
    GRAPE,
    HONEY,
    LEAF,
    LEMON,
    LILAC,
    MINT,
    ORANGE,
    PINK,
    RED,
    SKY,
    SUGAR,
)


def sweetheart(bench: Bench) -> None:
    costumes.legs(bench, 0.45j, BERRY, PINK)
    costumes.arm(bench, -0.5 + 0.05j, -0.82 + 0.32j, BERRY)
    costumes.arm(bench, 0.5 + 0.1j, 0.88 - 0.2j, BERRY)
    trimmings.heart(bench, -0.08j, 0.76, RED)
    face(bench, -0.12j, 0.42, "wink")
    costumes.bow(bench.at(-0.4 - 0.66j, 0.32, -24), GOLD)
    trimmings.heart(bench, 0.7 - 0.78j, 0.17, PINK)


def cool_slice(bench: Bench) -> None:
    bench.egg(0.72j, 0.92, 0.14, SKY, -8, coat=(SUGAR, patterns.upright(0.6)))
    costumes.legs(bench, 0.2j, HONEY, RED)
    part = bench.at(-0.42j, 0.9, -10)
    half = shapes.without(shapes.circle(part.points, 0.95), part.points.imag + 0.14, 0.15)
    part.solid(half, ORANGE, 0.15)
    part.form(half + 0.12, GOLD, 0.1, (HONEY, patterns.spokes(7)))
    face(part, 0.3j, 0.52, "cool")
    trimmings.leaf(bench, 0.3 - 0.6j, 0.42, 30)


def sleepy_mint(bench: Bench) -> None:
    part = bench.at(-0.06 + 0.06j, 0.86, -12)
    part.solid(shapes.circle(shapes.mirrored(part.points) + 0.34, 1.04), LEAF)
    face(part, 0.02j, 0.5, "sleepy")
    costumes.nightcap(bench.at(-0.18 - 0.38j, 0.58, -12), SKY)
    for place, size in ((-0.44 + 0.7j, 0.48), (0.32 + 0.72j, 0.54)):
        things.cloud(bench, place, size, LILAC)
    things.dreams(bench, 0.66 - 0.06j, LILAC)


def bluebelle(bench: Bench) -> None:
    bench.rod([0, 0.6j], 0.06, LEAF)
    for degrees in (-68, 68):
        trimmings.leaf(bench, 0.56j, 0.62, degrees)
    bench.cut(shapes.symmetric(0.3 + 0.62j, 0.22 + 0.92j), ORANGE, 0.06)
    bench.slab(0.6j, 0.4, 0.08, ORANGE)
    for degrees in range(0, 360, 60):
        bench.ball(-0.3j + shapes.bearing(degrees + 30, 0.46), 0.28, SKY)
    bench.ball(-0.3j, 0.4, LEMON)
    face(bench, -0.32j, 0.3, "laugh")


def sir_swirl(bench: Bench) -> None:
    costumes.legs(bench, 0.48j, PLUM, LICORICE)
    bench.cane([0.84 + 0.9j, 0.84 + 0.1j, 0.76, 0.66 + 0.06j], 0.055)
    costumes.arm(bench, 0.5 + 0.3j, 0.82 + 0.38j, PLUM)
    costumes.arm(bench, -0.5 + 0.2j, -0.84 - 0.14j, PLUM)
    bench.egg(0.06j, 0.62, 0.6, GRAPE, coat=(LILAC, patterns.spokes(3, 1.4)))
    face(bench, 0.04j, 0.42)
    bench.ring(0.2, 0.17, 0.028, GOLD)
    for side in (-1, 1):
        bench.egg(0.15 * side + 0.2j, 0.18, 0.07, SUGAR, -14 * side)
    costumes.top_hat(bench.at(-0.08 - 0.48j, 0.46, -10))


def superstar(bench: Bench) -> None:
    for i, sweet in enumerate((PINK, ORANGE, MINT, SKY)):
        bench.rod(
            forms.bend(
                0.13 * i - 0.2 + 0.1j * i - 0.1j,
                0.1 * i - 0.7 + 0.1j * i + 0.1j,
                0.15 * i - 0.88 + 0.7j + 0.06j * i,
            ),
            0.09,
            sweet,
        )
    trimmings.star(bench, 0.16 - 0.02j, 0.82)
    face(bench, 0.16 + 0.02j, 0.4, "cool")
    costumes.crown(bench.at(0.26 - 0.62j, 0.32, 10))


STICKERS = (sweetheart, cool_slice, sleepy_mint, bluebelle, sir_swirl, superstar)
