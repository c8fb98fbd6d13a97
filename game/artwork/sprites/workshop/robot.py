"""The bot that test-plays a level."""

from functools import partial

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.bench import Bench, bare
from game.artwork.sprites.series import Painters
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import GOLD, GRAPE, PINK, RED, SKY, STEEL, SUGAR, Sweet

_SIZE = 240
_SCREEN = Sweet(0x0E0A30, 0x241C64, 0x4C44A8, 0.3)
_LIT = 0x9CFFF0


def _thinking(bench: Bench) -> None:
    _shoulders(bench)
    face = _head(bench, -7)
    for x in (-0.2, 0.28):
        face.glow(x - 0.05j, 0.22, 0x30C8E0, 0.45)
        face.spot(_LIT, x - 0.05j, 0.1, 0.125)
        face.spot(0x1A1450, x + 0.03 - 0.09j, 0.052, 0.066)
    face.line(_LIT, [-0.02 + 0.21j, 0.13 + 0.185j], 0.024)
    bench.rod([-0.56 + 0.78j, -0.36 + 0.6j], 0.07, STEEL)
    _hand(bench.at(-0.31 + 0.55j, 0.2, 42))
    for place, radius in ((0.5 - 0.66j, 0.04), (0.63 - 0.73j, 0.06), (0.81 - 0.79j, 0.09)):
        bench.ball(place, radius, GRAPE)


def _pleased(bench: Bench) -> None:
    _shoulders(bench)
    face = _head(bench, 6)
    for x in (-0.24, 0.24):
        face.glow(x - 0.06j, 0.22, 0x30C8E0, 0.45)
        face.line(_LIT, forms.bend(x - 0.1 - 0.02j, x - 0.22j, x + 0.1 - 0.02j), 0.036)
        face.spot(0xFF6CB0, 1.4 * x + 0.12j, 0.07, 0.042)
    smile = forms.oval(face.points - 0.09j, 0.14, 0.16)
    face.ink(_LIT, shapes.without(smile, face.points.imag - 0.09, 0.04))
    bench.rod([0.56 + 0.78j, 0.74 + 0.6j], 0.07, STEEL)
    _hand(bench.at(0.76 + 0.55j, 0.2, 18))
    for place, radius in ((-0.68 - 0.66j, 0.17), (0.74 - 0.62j, 0.12), (-0.85 - 0.4j, 0.08)):
        bench.sparkle(place, radius, 0xFFB81C)


def _hand(bench: Bench) -> None:
    """An open glove, with its wrist below."""
    tips = [shapes.bearing(degrees, 0.82) for degrees in (-30, 4, 38)] + [shapes.bearing(-88, 0.7)]
    fingers = shapes.union(*(shapes.stroke(bench.points, [0, tip], 0.21) for tip in tips))
    bench.solid(shapes.blend(shapes.circle(bench.points, 0.52), fingers, 0.08), GOLD, 0.3)
    bench.slab(0.52j, 0.44, 0.16, PINK, 0.16)


def _shoulders(bench: Bench) -> None:
    bench.slab(0.48j, 0.18, 0.12, STEEL)
    for x in (-0.52, 0.52):
        bench.ball(x + 0.78j, 0.17, PINK)
    chest = shapes.box(bench.points - 0.92j, 0.48, 0.39, 0.28)
    bench.solid(shapes.without(chest, 0.96 - bench.points.imag, 0.08), SKY, 0.2)
    bench.egg(0.76j, 0.16, 0.15, SUGAR)
    trimmings.heart(bench, 0.76j, 0.105, RED)


def _head(bench: Bench, degrees: float) -> Bench:
    """Returns its screen, to draw a face on."""
    head = bench.at(-0.06j, 1, degrees)
    head.cane([-0.45j, -0.7j], 0.04)
    head.egg(-0.51j, 0.15, 0.07, GOLD)
    head.ball(-0.76j, 0.115, RED)
    for x in (-0.66, 0.66):
        head.slab(x + 0.02j, 0.12, 0.22, SUGAR, 0.11, coat=(PINK, patterns.slanted(0.17)))
    head.slab(0, 0.64, 0.5, SKY, 0.33)
    head.slab(0.03j, 0.52, 0.37, SUGAR, 0.25)
    screen = shapes.box(head.points - 0.03j, 0.47, 0.32, 0.21)
    head.solid(screen, _SCREEN, 0.05)
    glare = bell(screen + 0.06, 0.02) * fade(head.points.real + head.points.imag, -0.25, -0.5)
    head.tint(0xFFFFFF, 0.5 * glare)
    return head


SPRITES: Painters = {
    "bot/thinking": partial(bare, _thinking, _SIZE),
    "bot/pleased": partial(bare, _pleased, _SIZE),
}
