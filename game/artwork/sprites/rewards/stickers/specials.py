"""The special candies, showing off."""

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import costumes, patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.rewards.materials import LICORICE, NIGHT, PLUM, TEAL
from game.artwork.sprites.trail import trimmings
from game.artwork.sprites.trail.sweets import (
    CHOCOLATE,
    CREAM,
    GOLD,
    GRAPE,
    LEAF,
    LEMON,
    LILAC,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    SUGAR,
)


def zoomer(bench: Bench) -> None:
    rocket = bench.at(0.08 - 0.08j, 1, 42)
    things.flame(rocket.at(0.8j, 0.4, 180), (ORANGE, LEMON))
    rocket.cut(shapes.symmetric(-0.1j, 0.62 + 0.5j, 0.6 + 0.66j, 0.4j), RED, 0.06)
    rocket.egg(-0.18j, 0.46, 0.8, SKY, coat=(SUGAR, patterns.level(0.36)))
    rocket.ball(-0.22j, 0.35, CREAM)
    face(bench, 0.23 - 0.26j, 0.27, "laugh")
    trimmings.star(bench, -0.56 - 0.56j, 0.18)


def twist(bench: Bench) -> None:
    costumes.legs(bench, 0.42j, PLUM, SKY)
    costumes.arm(bench, -0.3 - 0.2j, -0.46 - 0.76j, PLUM)
    part = bench.at(0, 0.98, -14)
    things.wrapped(part, PINK, LILAC)
    face(part, 0, 0.4, "laugh")
    bench.rod([0.34 - 0.62j, 0.34 - 0.92j, 0.5 - 0.84j], 0.035, GRAPE)
    bench.ball(0.27 - 0.62j, 0.09, GRAPE)


def party_pop(bench: Bench) -> None:
    costumes.legs(bench, 0.5j, TEAL, RED)
    for side in (-1, 1):
        costumes.arm(bench, 0.5 * side + 0.24j, 0.84 * side - 0.14j, TEAL)
        trimmings.star(bench, 0.66 * side - 0.56j, 0.17, PINK if side < 0 else GOLD)
    bench.egg(0.12j, 0.6, 0.58, LEAF, coat=(CREAM, patterns.upright(0.3)))
    face(bench, 0.1j, 0.42)
    costumes.pointed_hat(bench.at(-0.42j, 0.44, 6), PINK)


def best_friends(bench: Bench) -> None:
    for x, sweet in ((-0.42, RED), (0.44, SKY)):
        costumes.legs(bench.at(x + 0.55j, 0.7), 0, sweet, GOLD)
    bench.egg(-0.44 + 0.16j, 0.5, 0.48, RED, 10, coat=(ROSE, patterns.level(0.26)))
    bench.slab(0.44 + 0.16j, 0.46, 0.46, SKY, 0.3, degrees=-10)
    costumes.bow(bench.at(0.56 - 0.32j, 0.3, 14), LILAC)
    face(bench, -0.44 + 0.14j, 0.33, "laugh")
    face(bench, 0.44 + 0.14j, 0.33, "wink")
    trimmings.heart(bench, -0.08 - 0.64j, 0.3, PINK)


def wrap_wizard(bench: Bench) -> None:
    part = bench.at(0.34j, 0.96)
    things.wrapped(part, ORANGE, LEMON)
    part.cut([-0.3 + 0.22j, 0.3 + 0.22j, 0.6j], SUGAR, 0.08)
    face(part, -0.02j, 0.38, "wow")
    costumes.pointed_hat(bench.at(-0.06 - 0.12j, 0.66, -8), NIGHT)
    bench.rod([0.56 + 0.1j, 0.74 - 0.46j], 0.04, CHOCOLATE)
    trimmings.star(bench, 0.76 - 0.56j, 0.23)


def prism_king(bench: Bench) -> None:
    bench.cut(shapes.symmetric(0.45, 0.8 + 0.8j), RED, 0.08)
    bench.slab(0.84j, 0.9, 0.1, SUGAR, 0.1, coat=(LICORICE, patterns.dots(0.2)))
    bench.rod([0.8 + 0.5j, 0.84 - 0.2j], 0.04, GOLD)
    trimmings.star(bench, 0.82 - 0.3j, 0.18)
    things.rainbow_ball(bench.at(0.1j, 0.64))
    bench.ball(0.78 + 0.3j, 0.11, SUGAR)
    face(bench, 0.1j, 0.42)
    costumes.crown(bench.at(-0.48j, 0.44))


STICKERS = (zoomer, twist, party_pop, best_friends, wrap_wizard, prism_king)
