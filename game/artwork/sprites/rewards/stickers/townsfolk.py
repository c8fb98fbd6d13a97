"""Who and what you meet in Candy Town."""

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.faces import face
from game.artwork.sprites.rewards.materials import GUMMY, TEAL
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.rewards.town.forge import teapot
from game.artwork.sprites.rewards.town.peaks import bee
from game.artwork.sprites.trail import trimmings
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CHOCOLATE,
    CREAM,
    GOLD,
    GRAPE,
    HONEY,
    LILAC,
    MINT,
    PINK,
    RED,
    ROSE,
    SKY,
    STEEL,
    SUGAR,
)


def home_sweet(bench: Bench) -> None:
    bench.cane([0.48 - 0.1j, 0.48 - 0.52j], 0.1)
    trimmings.heart(bench, 0.62 - 0.8j, 0.16, RED)
    masonry.house(bench, 0.84j, 0.64, 0.88, BISCUIT, PINK)
    lights.porthole(bench, -0.14j, 0.13, SUGAR)
    face(bench, 0.38j, 0.46)
    for x, sweet in ((-0.7, MINT), (0.7, GRAPE)):
        trimmings.gumdrop(bench, x + 0.88j, 0.18, sweet)


def tea_time(bench: Bench) -> None:
    part = bench.at(0.04 - 0.16j, 1.1, -8)
    teapot(part, PINK)
    face(part, 0.36j, 0.38, "laugh")


def busy_bee(bench: Bench) -> None:
    for x in (0.36, 0.6):
        bench.rod([x - 0.3j, x + 0.1 - 0.7j], 0.03, CHOCOLATE)
        bench.ball(x + 0.1 - 0.72j, 0.075, PINK)
    bench.cut([-0.7 - 0.14j, -0.96 - 0.02j, -0.7 + 0.06j], CHOCOLATE, 0.03)
    bench.ring(0.2 + 0.56j, 0.18, 0.025, STEEL)
    bee(bench.at(-0.04j, 0.76))
    bench.cut([0.62j, 0.4 + 0.62j, 0.34 + 0.9j, 0.06 + 0.9j], SKY, 0.05)
    bench.egg(0.2 + 0.62j, 0.26, 0.08, HONEY)


def choo_choo(bench: Bench) -> None:
    things.cloud(bench, 0.22 - 0.76j, 0.42, ROSE)
    bench.cut([0.26 - 0.46j, 0.56 - 0.46j, 0.46, 0.36], GOLD, 0.05)
    bench.slab(-0.5 + 0.08j, 0.32, 0.46, SKY, 0.1)
    lights.window(bench, -0.52 - 0.08j, 0.2)
    bench.slab(-0.5 - 0.42j, 0.42, 0.09, PINK, 0.09)
    bench.slab(0.2 + 0.22j, 0.5, 0.32, RED, 0.2, coat=(SUGAR, patterns.slanted(0.3)))
    bench.ball(0.54 + 0.18j, 0.38, CREAM)
    face(bench, 0.56 + 0.16j, 0.28)
    for place, radius in ((-0.5 + 0.6j, 0.3), (0.04 + 0.7j, 0.2), (0.5 + 0.7j, 0.2)):
        things.lollipop(bench, place, radius, GRAPE)


def up_and_away(bench: Bench) -> None:
    for side in (-1, 1):
        bench.line(0x8A4C24, [0.4 * side + 0.1j, 0.2 * side + 0.66j], 0.022)
        things.cloud(bench, 0.66 * side + 0.52j - 0.1j * side, 0.3, LILAC)
    bench.egg(-0.34j, 0.68, 0.62, TEAL, coat=(CREAM, patterns.gores(0.68, 0.62)))
    bench.slab(0.28j, 0.26, 0.06, GOLD)
    face(bench, -0.3j, 0.42, "wow")
    for x in (-0.08, 0.08):
        bench.egg(x + 0.36j, 0.05, 0.12, GUMMY, 150 * x)
    bench.ball(0.54j, 0.17, GUMMY)
    for x in (-0.07, 0.07):
        bench.spot(0x2E1044, x + 0.52j, 0.028, 0.036)
    bench.slab(0.78j, 0.26, 0.16, BISCUIT, 0.08, relief=patterns.waffle(0.12))


def moon_nap(bench: Bench) -> None:
    crescent = shapes.without(
        shapes.circle(bench.points, 0.92), shapes.circle(bench.points - 0.42 + 0.34j, 0.76), 0.1
    )
    bench.solid(crescent, GOLD, relief=0.1)
    face(bench.at(-0.54 + 0.24j, 1, 24), 0, 0.26, "sleepy")
    bench.egg(0.38 + 0.26j, 0.34, 0.22, GUMMY, -14)
    for place, degrees in ((-0.02 - 0.42j, -14), (0.26 - 0.4j, 20)):
        bench.egg(place, 0.1, 0.25, GUMMY, degrees)
    bench.egg(0.1, 0.34, 0.29, GUMMY)
    face(bench, 0.1, 0.23, "sleepy")
    trimmings.star(bench, 0.68 - 0.52j, 0.22, PINK)
    things.cloud(bench, 0.4 + 0.72j, 0.46, LILAC)


STICKERS = (home_sweet, tea_time, busy_bee, choo_choo, up_and_away, moon_nap)
