"""Trees, bushes and flowers. Each stands at y = 0.84, and a seed makes it one of a kind."""

from collections.abc import Sequence
from random import Random

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.map.puffs import Puff, heap, mound
from game.artwork.sprites.rewards import things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import CREAM, GOLD, LEAF, ORANGE, SUGAR, TOFFEE, Sweet


def foliage(bench: Bench, puffs: Sequence[Puff], sweet: Sweet) -> None:
    tone, cover = heap(bench.points.real[0], bench.points.imag[:, 0], puffs, bench.pixel)
    bench.paint(sweet.shades(tone), cover)


def tree(leaves: Sweet, fruit: Sweet | None, seed: int, bench: Bench) -> None:
    random = Random(seed)
    lean, width = random.uniform(-0.08, 0.08), random.uniform(0.56, 0.66)
    trunk = shapes.stroke(bench.points, forms.bend(0.78j, 0.5j - lean, lean, 3), 0.11)
    bench.solid(shapes.blend(trunk, forms.oval(bench.points - 0.82j, 0.25, 0.06), 0.18), TOFFEE)
    crown = mound(lean - 0.12j, width, 1.12 - width, 0.17, seed)
    foliage(bench, [(lean - 0.08j, 0.58, -0.1), *crown], leaves)
    for place, _, _ in crown[5::4] if fruit else ():
        bench.ball(place + 0.05j, 0.1, fruit or leaves)
        bench.light(place, 0.2)


def bush(leaves: Sweet, berries: Sweet | None, seed: int, bench: Bench) -> None:
    crown = mound(0.36j, 0.62, 0.3, 0.21, seed)
    foliage(bench, crown, leaves)
    for place, _, _ in crown[1::2] if berries else ():
        bench.ball(place - 0.06j, 0.1, berries or leaves)


def fir(needles: Sweet, icing: Sweet | None, tiers: int, bench: Bench) -> None:
    bench.rod([0.8j, 0.5j], 0.07, TOFFEE)
    for tier in range(tiers):
        share = tier / tiers
        radius, foot = 0.52 - 0.34 * share, 0.56j - 1.3j * share
        height = min(0.72, 0.93 + foot.imag)
        points = bench.points - foot
        hem = 0.04 * np.abs(np.sin(9 * points.real / (radius + 0.3))) * fade(points.imag, -0.1, 0)
        coat = (icing, fade(points.imag + 0.3 * height + 2 * hem, 0.02, -0.02)) if icing else None
        cone = forms.drum(points, radius, 0.04, height) - hem
        barrel = forms.barrel(points, np.interp(-points.imag, (0, height), (radius, 0.04)))
        bench.solid(cone, needles, 0.05, coat=coat if tier == tiers - 1 else None, relief=barrel)


def swirl(sweet: Sweet, bench: Bench) -> None:
    """A tree of piped cream."""
    bench.rod([0.8j, 0.5j], 0.08, TOFFEE)
    for turn in range(6):
        width = 0.5 - 0.08 * turn
        bench.egg(0.46j - 0.23j * turn, width, 0.1 + 0.25 * width, sweet, -10)
    trimmings.star(bench, -0.8j, 0.13)
    bench.light(-0.8j, 0.3)


def palm(fronds: Sweet, lean: float, bench: Bench) -> None:
    top = lean - 0.38j
    trunk = forms.bend(0.8j - lean, 0.1j - lean, top, 5)
    bench.cane(trunk, 0.07, ORANGE)
    for degrees in (-20, 25, -62, 66, -108, 112):
        part = bench.at(top + shapes.bearing(degrees, 0.3), 0.33, degrees)
        bent = part.points - np.sign(degrees) * 0.34 * (part.points.imag**2 - 1)
        notches = 0.05 * np.sin(17 * bent.imag + 14 * np.abs(bent.real))
        blade = shapes.circle(shapes.mirrored(bent) + 1.3, 1.68) + notches
        part.solid(blade, fronds, relief=-0.2 * fade(np.abs(bent.real), 0.08, 0.02))
    for x in (-0.07, 0.07):
        bench.ball(top + x + 0.07j, 0.075, TOFFEE)


def lollipop(sweet: Sweet, bench: Bench) -> None:
    bench.rod([0.8j, 0], 0.055, SUGAR)
    things.lollipop(bench, -0.36j, 0.5, sweet)
    bench.light(-0.36j, 1)


def topiary(leaves: Sweet, pot: Sweet, balls: int, bench: Bench) -> None:
    bench.rod([0.6j, -0.3j], 0.04, TOFFEE)
    trimmings.drum(bench, 0.8j, (0.17, 0.25), 0.26, pot)
    for ball in range(balls):
        radius = (0.62 - 0.11 * ball) / balls**0.85
        place = -0.2j if balls == 1 else 0.12j - 0.85j * ball / (balls - 1) ** 0.7 * 0.72
        foliage(bench, mound(place, 0.72 * radius, 0.68 * radius, 0.3 * radius, ball), leaves)


def flowers(petals: Sweet, seed: int, bench: Bench) -> None:
    random = Random(seed)
    trimmings.tuft(bench, 0.84j, 0.8)
    for place in (-0.05 - 0.25j, -0.5 + 0.25j, 0.48 + 0.2j):
        part = bench.at(place, random.uniform(0.34, 0.44), random.uniform(0, 70))
        bloom = np.abs(part.points) - 0.7 - 0.3 * np.abs(np.cos(2.5 * np.angle(part.points)))
        part.solid(bloom, petals, relief=0.15)
        part.ink(GOLD.body, shapes.circle(part.points, 0.32))
    bench.light(0, 1.2)


def grass(sweet: Sweet, seed: int, bench: Bench) -> None:
    random, points = Random(seed), bench.points
    for x in (-0.55, 0.55, -0.2, 0.2):
        tip = complex(1.3 * x, random.uniform(-0.5, 0.1) + 0.4 * abs(x))
        blade = shapes.polygon(points, [0.5 * x - 0.13 + 0.8j, tip, 0.5 * x + 0.13 + 0.8j]) - 0.05
        bench.fill(sweet.shades(0.85 - 0.55 * points.imag), blade)


def toadstools(cap: Sweet, bench: Bench) -> None:
    for foot, size in ((0.3 + 0.8j, 0.6), (-0.48 + 0.86j, 0.38)):
        part = bench.at(foot - 1.1j * size, size)
        part.rod([1j, 0], 0.24, CREAM)
        dome = shapes.without(forms.oval(part.points, 1, 0.9), 0.2 - part.points.imag, 0.2)
        spots = fade(np.sin(5 * part.points.real + 1) * np.sin(6 * part.points.imag), 0.62, 0.75)
        part.solid(dome, cap, coat=(SUGAR, spots), relief=0.15)
    bench.light(0, 1.4)


def hedge(bench: Bench, leaves: Sweet = LEAF) -> None:
    foliage(bench, mound(0.3j, 0.62, 0.34, 0.24, 4), leaves)
