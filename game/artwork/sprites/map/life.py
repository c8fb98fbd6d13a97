"""The small things that fly over each land."""

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import LICORICE
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.sweets import GOLD, LEMON, ORANGE, ROSE, SUGAR


def firefly(bench: Bench) -> None:
    bench.glow(0, 0.95, 0xFFD860, 0.6)
    bench.sparkle(0, 0.6, 0xFFFCD8)


def bubble(bench: Bench) -> None:
    disc = shapes.circle(bench.points, 0.76)
    bench.ink(0xD8FCFF, disc, 0.3)
    bench.ink(0xFFFFFF, shapes.outline(disc, 0.06), 0.9)
    bench.spot(0xFFFFFF, -0.28 - 0.3j, 0.2, 0.16)


def petal(bench: Bench) -> None:
    bench.egg(0, 0.72, 0.42, ROSE, -35)


def ember(bench: Bench) -> None:
    bench.glow(0, 0.95, 0xFF6010, 0.8)
    bench.glow(0, 0.36, 0xFFF0A0, 1.6)


def bee(bench: Bench) -> None:
    for x in (-0.22, 0.2):
        bench.egg(x - 0.4j, 0.2, 0.34, SUGAR, 90 * x)
    bench.egg(0.14j, 0.6, 0.44, GOLD, coat=(LICORICE, patterns.upright(0.42)))
    bench.ball(0.55 + 0.1j, 0.24, LICORICE)


def butterfly(bench: Bench) -> None:
    half = shapes.mirrored(bench.points)
    bench.solid(forms.oval(half - 0.34 - 0.36j, 0.3, 0.32), ORANGE)
    bench.solid(forms.oval(shapes.turned(half - 0.44 + 0.22j, 40), 0.36, 0.5), LEMON)
    bench.rod([-0.36j, 0.46j], 0.08, LICORICE)


LIFE = (firefly, bubble, petal, ember, bee, butterfly)
