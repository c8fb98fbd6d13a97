"""The weekend race: five wind-up bots, running to the right."""

from game.artwork.sprites import shapes
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import LICORICE
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.sweets import (
    CHOCOLATE,
    CREAM,
    GOLD,
    GRAPE,
    ORANGE,
    PINK,
    RED,
    ROSE,
    SKY,
    STEEL,
    Sweet,
)

# The far leg and the near one in each frame, as bearings from the hip.
_STRIDES = ((118, 244), (208, 148))


def bot(bench: Bench, number: int, frame: int) -> None:
    sweet, behind, before = _BOTS[number]
    bench = bench.at(-0.06j * frame, 1)
    _key(bench, frame)
    _body(bench, sweet, STEEL, frame)
    head = bench.at(0.2 - 0.22j, 0.44, 6)
    head.rod([-0.8j, -1.2j], 0.07, STEEL)
    head.ball(-1.25j, 0.15, RED)
    behind(head, sweet)
    head.slab(0, 1, 0.86, sweet, 0.62)
    head.slab(0.2 - 0.1j, 0.7, 0.34, LICORICE, 0.3)
    for x in (-0.08, 0.52):
        head.spot(0x8CFCFF, x - 0.1j, 0.13, 0.2)
    head.ball(-0.78 + 0.08j, 0.2, STEEL)
    before(head, sweet)


def _body(bench: Bench, sweet: Sweet, limbs: Sweet, frame: int) -> None:
    far, near = _STRIDES[frame]
    _leg(bench, far, sweet, limbs)
    bench.egg(-0.04 + 0.34j, 0.36, 0.32, sweet, -15)
    _leg(bench, near, sweet, limbs)
    hand = 0.36 + 0.34j if near > far else -0.2 + 0.42j
    bench.rod([0.04 + 0.27j, 0.1 + 0.4j, hand], 0.06, limbs)
    bench.ball(hand, 0.1, sweet)


def _leg(bench: Bench, degrees: float, sweet: Sweet, limbs: Sweet) -> None:
    hip = -0.05 + 0.5j
    foot = hip + shapes.bearing(degrees, 0.34 if 145 < degrees < 210 else 0.42)
    bench.rod([hip, foot], 0.075, limbs)
    bench.egg(foot + 0.04 - 0.03j, 0.18, 0.1, sweet, 0.7 * (degrees - 180))


def _key(bench: Bench, frame: int) -> None:
    bench.rod([-0.3 + 0.26j, -0.66 + 0.16j], 0.055, GOLD)
    for side in (-1, 1):
        part = bench.near(-0.7 + 0.15j + side * (0.04 - 0.16j) * (1 - 0.4 * frame), 0.2)
        loop = forms.oval(part.points, 0.12, 0.12 - 0.04 * frame)
        part.solid(shapes.outline(loop, 0.052), GOLD)


def _round_ears(head: Bench, sweet: Sweet) -> None:
    for x in (-0.68, 0.68):
        head.ball(x - 0.8j, 0.36, sweet)
        head.spot(sweet.light, x - 0.86j, 0.17, 0.17)


def _pointed_ears(head: Bench, sweet: Sweet) -> None:
    for x in (-0.72, 0.72):
        head.cut([0.3 * x - 0.7j, x - 1.2j, 1.15 * x - 0.4j], sweet, 0.12)


def _tuft(head: Bench, sweet: Sweet) -> None:
    for place, degrees in ((-0.5 - 0.92j, -30), (-0.85 - 0.7j, -60)):
        head.egg(place, 0.16, 0.34, sweet, degrees)


def _flap(head: Bench, sweet: Sweet) -> None:
    head.egg(-0.85 - 0.3j, 0.52, 0.68, sweet, -20)


def _muzzle(head: Bench, _sweet: Sweet) -> None:
    head.egg(0.45 + 0.5j, 0.42, 0.28, CREAM)
    head.egg(0.55 + 0.4j, 0.16, 0.11, CHOCOLATE)


def _whiskers(head: Bench, _sweet: Sweet) -> None:
    for tip in (1.25 + 0.3j, 1.2 + 0.62j, -0.45 + 0.38j, -0.4 + 0.66j):
        head.line(0xFFFFFF, [(tip + 0.35 + 0.48j) / 2, tip], 0.04)
    head.egg(0.35 + 0.44j, 0.16, 0.12, ROSE)


def _snout(head: Bench, _sweet: Sweet) -> None:
    head.egg(0.6 + 0.48j, 0.42, 0.3, ROSE)
    for x in (0.48, 0.74):
        head.spot(0xBE1A68, x + 0.48j, 0.06, 0.11)


def _bill(head: Bench, _sweet: Sweet) -> None:
    head.egg(0.7 + 0.6j, 0.44, 0.15, ORANGE, 10)
    head.egg(0.8 + 0.42j, 0.54, 0.17, ORANGE, -6)


def _trunk(head: Bench, sweet: Sweet) -> None:
    head.rod(forms.bend(0.55 + 0.48j, 1.35 + 0.75j, 1.35 - 0.1j, 5), 0.19, sweet)


_BOTS = (
    (ORANGE, _round_ears, _muzzle),
    (GRAPE, _pointed_ears, _whiskers),
    (GOLD, _tuft, _bill),
    (SKY, _flap, _trunk),
    (PINK, _pointed_ears, _snout),
)
BOT_COUNT = len(_BOTS)
