"""The sweet shop that the prizes are shown in: its awning, padded wall, ribbons and stands."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import bell, fade
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.sweets import BERRY, CREAM, GOLD, RED, SUGAR, Sweet

_SATIN = Sweet(0x9C0C50, 0xEE2C86, 0xFF9CCB, 0.5)


def ribbon(bench: Bench) -> None:
    half = shapes.mirrored(bench.points)
    tail = shapes.polygon(
        half - 0.03j * half.real**2, [3 - 0.7j, 4.2 - 0.76j, 3.86 - 0.26j, 4.2 + 0.24j, 3 + 0.36j]
    )
    bench.solid(tail - 0.07, GOLD, 0.06)
    bench.solid(tail + 0.02, _SATIN, 0.12, relief=-0.45 * fade(half.real, 3.9, 3.3))
    bench.solid(shapes.polygon(half, [3 + 0.5j, 3.42 + 0.5j, 3 + 0.7j]) - 0.04, BERRY, 0.05)
    band = shapes.box(half + 0.17j - 0.006j * half.real**2, 3.45, 0.72, 0.2)
    bench.solid(band, GOLD, 0.08)
    sheen = 0.14 * bell(half.real, 2) - 0.16 * fade(half.imag, -0.3, 0.5)
    bench.solid(band + 0.1, _SATIN, 0.16, relief=sheen)


def awning(bench: Bench, sweet: Sweet) -> None:
    """One stripe, which ends in a scallop."""
    points = bench.points
    cloth = shapes.box(points + 0.1j, 0.93, 1.8, 0.3)
    cloth = np.maximum(cloth, shapes.stroke(points, [-3j, 0.72j], 0.93))
    folds = 0.3 * bell(points.imag - 0.25, 0.3) - 0.5 * fade(points.imag, 0.2, -2)
    bench.solid(cloth, sweet, 0.3, relief=folds - 0.14 * fade(points.imag, 0.45, 0.6))


def quilt() -> Image.Image:
    """One padded diamond, as light and shade alone, so that it suits a wall of any colour."""
    bench = Bench(128)
    x, y = bench.points.real, bench.points.imag
    inside = 0.97 - np.abs(x) - np.abs(y)
    puff = fade(inside, 0, 0.12)
    bench.tint(0x14002E, 0.5 * puff * fade(inside, 0.6, 0) * fade(y + 0.3 * x, -0.3, 0.5))
    bench.tint(0xFFFFFF, 0.3 * puff * bell(np.abs(bench.points + 0.08 + 0.3j), 0.5))
    bench.tint(0xFFFFFF, 0.2 * bell(inside - 0.12, 0.07) * fade(y, 0.1, -0.3))
    return bench.image(64)


def sunburst() -> Image.Image:
    bench = Bench(256)
    reach = np.abs(bench.points)
    beams = fade(np.cos(14 * np.angle(bench.points)) * reach, -0.06, 0.06)
    bench.tint(0xFFFFFF, fade(reach, 1, 0.1) * (0.6 * beams + 0.6 * bell(reach, 0.35)))
    return bench.image(64)


def stand(bench: Bench, sweet: Sweet) -> None:
    """A macaron for a prize to stand on."""
    for y, width, height, layer in (
        (0.26j, 1.5, 0.54, sweet),
        (0.04j, 1.46, 0.54, CREAM),
        (-0.26j, 1.52, 0.58, sweet),
    ):
        bench.form(forms.oval(bench.points - y, width, height), layer, 0.3)
    bench.tint(sweet.shadow, 0.5 * fade(forms.oval(bench.points + 0.3j, 0.9, 0.26), 0.1, -0.15))


def clock(bench: Bench) -> None:
    bench.slab(-0.76j, 0.2, 0.12, GOLD)
    bench.egg(0.06j, 0.76, 0.76, GOLD)
    bench.solid(shapes.circle(bench.points - 0.06j, 0.58), SUGAR, 0.1, relief=0.2)
    bench.line(0x4B0082, [-0.32j, 0.06j, 0.28 + 0.22j], 0.075)
    bench.spot(RED.body, 0.06j, 0.1, 0.1)
