"""Walls and roofs. Each stands on its `foot`; widths are halves and heights are whole."""

from collections.abc import Sequence

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.bench import Bench, Pattern
from game.artwork.sprites.rewards.town import lights
from game.artwork.sprites.trail import forms, trimmings
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CREAM,
    GOLD,
    MINT,
    PINK,
    SUGAR,
    Sweet,
)


def wall(
    bench: Bench,
    foot: complex,
    width: float,
    height: float,
    sweet: Sweet,
    relief: Pattern | None = None,
) -> None:
    bench.slab(foot - 0.5j * height, width, height / 2, sweet, relief=relief)


def house(
    bench: Bench, foot: complex, width: float, height: float, sweet: Sweet, icing: Sweet
) -> None:
    """Gable end on, under a roof of dripping icing."""
    eave, peak = width - 1j * height, -1j * (height + 0.85 * width)
    outline = shapes.symmetric(peak, eave - 0.04, width - 0.04 - 0.04j)
    bench.cut([foot + corner for corner in outline], sweet, relief=patterns.planks)
    part = bench.near(foot + peak + 0.5j * width, 1.7 * width)
    half = shapes.mirrored(part.points) + peak + 0.5j * width
    tip = eave + 0.16 * (eave - peak)
    roof = shapes.stroke(half, [peak, tip], 0.19 * width)
    for share, length in ((0.28, 0.36), (0.58, 0.3), (0.86, 0.38)):
        top = peak + share * (tip - peak)
        run = shapes.stroke(half, [top, top + 1j * length * width], 0.07 * width)
        roof = shapes.blend(roof, run, 0.1 * width)
    part.solid(roof, icing, 0.15 * width)
    if width > 0.3:  # Sprinkles on a smaller roof are only specks.
        trimmings.sprinkles(part, shapes.stroke(half, [peak, tip], 0.19 * width), 0.08 * width)


def roof(
    bench: Bench, foot: complex, width: float, height: float, sweet: Sweet, ridge: float = 0.62
) -> None:
    """Side on and shingled, its ridge a share of its width."""
    top = ridge * width - 1j * height
    bench.cut(
        [foot + corner for corner in shapes.symmetric(top, width)], sweet, relief=patterns.shingles
    )
    bench.rod([foot - top.conjugate() - 0.02j, foot + top - 0.02j], 0.045, SUGAR)


def tower(
    bench: Bench,
    foot: complex,
    radius: float,
    height: float,
    sweet: Sweet,
    bands: Sweet | None = None,
) -> None:
    part = bench.near(foot - 0.5j * height, abs(radius + 0.5j * height) + 0.3 * radius)
    wound = forms.unrolled(part.points, radius)
    coat = (bands, forms.twist(wound, 0.26)) if bands else None
    base = 0.5j * height - 1j * forms.TILT * radius
    trimmings.drum(part, base, (radius, radius), height - forms.TILT * radius, sweet, coat=coat)


def tier(
    bench: Bench, foot: complex, radius: float, height: float, sweet: Sweet, icing: Sweet
) -> None:
    tower(bench, foot, radius, height, sweet)
    trimmings.icing(bench.near(foot - 1j * height, radius + 0.1), 0, radius, 0.1, icing)


def spire(bench: Bench, foot: complex, radius: float, height: float, sweet: Sweet) -> None:
    part = bench.near(foot - 0.4j * height, max(0.75 * height, 1.3 * radius))
    scales = 0.7 * patterns.shingles(1.3 * part.points)
    trimmings.drum(part, 0.4j * height, (radius, 0.02), height, sweet, relief=scales)
    bench.ball(foot - 1j * height, 0.04, GOLD)


def dome(bench: Bench, foot: complex, radius: float, sweet: Sweet, ribs: Sweet) -> None:
    part = bench.near(foot, radius)
    shape = shapes.without(shapes.circle(part.points, radius), 0.04 - part.points.imag, 0.04)
    part.form(shape, sweet, coat=(ribs, patterns.gores(radius, radius)))
    bench.slab(foot + 0.03j, radius + 0.04, 0.04, GOLD)


def onion(bench: Bench, foot: complex, radius: float, sweet: Sweet) -> None:
    part = bench.at(foot - 0.75j * radius, 1.2 * radius)
    tip = shapes.polygon(part.points, [-0.4 - 0.4j, -1.25j, 0.4 - 0.4j])
    shape = shapes.blend(forms.oval(part.points, 0.84, 0.7), tip - 0.02, 0.2)
    part.form(shape, sweet, coat=(CREAM, patterns.gores(0.86, 1.25, 0.9)))
    bench.ball(foot - 2.25j * radius, 0.035, GOLD)


def awning(bench: Bench, foot: complex, width: float, height: float, sweet: Sweet) -> None:
    part = bench.near(foot, width + height)
    points = part.points
    across = points.real / (width * (1 + 0.3 * np.clip(points.imag / height, -1, 0)))
    hem = points.imag - 0.07 * np.abs(np.cos(3.5 * np.pi * across)) ** 0.6
    shape = shapes.without(np.maximum((np.abs(across) - 1) * width, hem), points.imag + height)
    fold = -0.16 * fade(points.imag, -0.03, 0)
    part.solid(
        shape, CREAM, 0.04, coat=(sweet, forms.stripes(across + 1 / 7, 4 / 7)), relief=fold + 0.1
    )


def stall(bench: Bench, sweet: Sweet, wares: Sequence[Sweet]) -> None:
    lights.opening(bench, 0.3j, 0.42, 0.22)
    for x in (-0.44, 0.44):
        bench.cane([x + 0.6j, x + 0.05j], 0.04, sweet)
    for x, ware in zip((-0.24, 0, 0.24), wares, strict=True):
        bench.ball(x + 0.42j, 0.1, ware)
    wall(bench, 0.84j, 0.48, 0.32, BISCUIT, patterns.waffle(0.13, 45))
    bench.slab(0.52j, 0.54, 0.045, CREAM)
    awning(bench, 0.08j, 0.6, 0.3, sweet)


def shrubs(bench: Bench, reach: float, left: Sweet = MINT, right: Sweet = PINK) -> None:
    trimmings.gumdrop(bench, 0.87j - reach, 0.11, left)
    trimmings.gumdrop(bench, 0.87j + reach, 0.09, right)
