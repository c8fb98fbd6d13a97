"""What lies on a confectioner's drafting table. Each tool reaches from -1 to 1 along its length."""

import numpy as np

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import fade
from game.artwork.sprites.rewards import patterns
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.trail import forms
from game.artwork.sprites.trail.sweets import (
    BISCUIT,
    CHOCOLATE,
    CREAM,
    GOLD,
    HONEY,
    MINT,
    PINK,
    RED,
    ROSE,
    SUGAR,
)


def pencil(bench: Bench, girth: float = 0.1) -> None:
    """Of candy cane, with its point to the left."""
    points, neck = bench.points, -1 + 3.6 * girth
    cone = shapes.polygon(points, [-0.98, neck - 0.8j * girth, neck + 0.8j * girth]) - 0.16 * girth
    bench.solid(cone, BISCUIT, coat=(CHOCOLATE, bench.cover(points.real + 1 - 1.4 * girth)))
    bench.slab(1 - 1.5 * girth, 1.5 * girth, 0.94 * girth, PINK, 0.8 * girth)
    barrel = shapes.box(points - 0.5 * girth, 1 - 2.9 * girth, girth, 0.25 * girth)
    bench.solid(barrel, SUGAR, coat=(RED, forms.twist(points, 2.6 * girth)))
    ridges = 0.14 * np.cos(points.real * 11 / girth) + forms.barrel(-1j * points, girth)
    ferrule = shapes.box(points - 1 + 2.2 * girth, 0.65 * girth, 1.06 * girth, 0.2 * girth)
    bench.solid(ferrule, GOLD, 0.4 * girth, relief=ridges)


def set_square(bench: Bench) -> None:
    """Of barley sugar, with its right angle at the lower left."""
    points = bench.points
    outer = shapes.polygon(points, [-0.84 - 0.86j, 0.86 + 0.84j, -0.84 + 0.84j])
    bench.solid(shapes.without(outer - 0.04, outer + 0.33, 0.02), HONEY, 0.06, relief=0.12)
    for along, inward in ((points.real, 0.86 - points.imag), (-points.imag, points.real + 0.86)):
        length = np.where(np.round(along / 0.08) % 4, 0.09, 0.16)
        ticks = np.maximum(np.abs((along + 0.04) % 0.08 - 0.04) - 0.008, inward - length)
        bench.tint(0x8A3404, 0.8 * bench.cover(ticks) * (np.abs(along) < 0.61) * (outer < 0))


def piping_bag(bench: Bench) -> None:
    """With its nozzle to the left."""
    points = bench.points
    frill = shapes.polygon(points, [0.62, 0.92 - 0.2j, 0.95, 0.92 + 0.2j]) - 0.03
    bench.solid(frill, CREAM, 0.06, relief=0.2 * np.cos(16 * np.angle(points - 0.58)))
    along = np.clip((points.real + 0.6 + 0.31 * np.abs(points.imag)) / 0.9, 0, 1)
    belly = np.abs(points + 0.6 - 0.9 * along) - 0.07 - 0.27 * along
    bag = shapes.blend(belly, shapes.circle(points - 0.68, 0.05), 0.1)
    folds = 0.16 * np.cos(13 * np.angle(0.74 - points)) * fade(points.real, 0.25, 0.65)
    bench.solid(bag, ROSE, coat=(SUGAR, patterns.dots(0.2)(points)), relief=folds)
    bench.slab(0.69, 0.04, 0.11, MINT)
    bench.egg(-0.88, 0.09, 0.08, PINK, coat=(ROSE, patterns.spokes(4, 14)))
    nozzle = [-0.8 - 0.025j, -0.54 - 0.09j, -0.54 + 0.09j, -0.8 + 0.025j]
    bench.cut(nozzle, GOLD, 0.02, relief=lambda at: forms.barrel(-1j * at, 0.1))
