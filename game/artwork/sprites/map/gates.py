"""The gate into each land, in that land's own sweets. The ground is at y = 0.84."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.colours import INK
from game.artwork.sprites.fields import fade
from game.artwork.sprites.map import life, plants
from game.artwork.sprites.map.puffs import mound
from game.artwork.sprites.rewards import patterns, things
from game.artwork.sprites.rewards.bench import Bench
from game.artwork.sprites.rewards.materials import BRONZE, NIGHT, PLUM, TEAL
from game.artwork.sprites.rewards.town import lights, masonry
from game.artwork.sprites.trail import forms, sweets, trimmings
from game.artwork.sprites.trail.sweets import CREAM, GOLD, PINK, SUGAR, Sweet
from game.artwork.sprites.worlds.picture import Sketch

_CREST = -0.72j


class _Style(NamedTuple):
    walls: Sweet
    bands: Sweet | None
    trim: Sweet
    # Given the top of a tower.
    roof: Callable[[Bench, complex], None]
    crest: Callable[[Bench], None]


def _spire(bench: Bench, top: complex) -> None:
    masonry.spire(bench, top, 0.27, 0.46, NIGHT)


def _float(bench: Bench, top: complex) -> None:
    bench.cane([top - 0.1j, top * 1.12 - 0.42j], 0.03)
    trimmings.whip(bench, top + 0.02j, 0.26, SUGAR)
    trimmings.cherry(bench, top - 0.36j, 0.06)


def _blossom(bench: Bench, top: complex) -> None:
    crown = mound(top - 0.2j, 0.22, 0.17, 0.085, 3)
    plants.foliage(bench, crown, sweets.LEAF)
    for place, _, _ in crown[1::3]:
        bench.ball(place, 0.045, PLUM)


def _brazier(bench: Bench, top: complex) -> None:
    things.flame(bench.at(top - 0.26j, 0.27), (sweets.RED, sweets.ORANGE, sweets.LEMON))
    trimmings.drum(bench, top + 0.02j, (0.2, 0.27), 0.08, BRONZE)


def _hive(bench: Bench, top: complex) -> None:
    for tier in range(4):
        bench.egg(top - 0.1j * tier - 0.03j, 0.27 - 0.055 * tier, 0.09, sweets.HONEY)


def _onion(bench: Bench, top: complex) -> None:
    masonry.onion(bench, top + 0.03j, 0.235, PINK)


def _golden_onion(bench: Bench, top: complex) -> None:
    masonry.onion(bench, top + 0.03j, 0.235, GOLD)


def _plum(bench: Bench) -> None:
    trimmings.leaf(bench, _CREST - 0.1j, 0.2, 60)
    bench.ball(_CREST + 0.02j, 0.16, PLUM)


def crown(bench: Bench, place: complex = _CREST, size: float = 0.2) -> None:
    part = bench.at(place, size)
    points = shapes.symmetric(-0.7j, 0.4, 0.9 - 0.5j, 0.7 + 0.65j)
    part.solid(shapes.polygon(part.points, points) - 0.08, GOLD, 0.25)
    for tip in (-0.9 - 0.55j, -0.8j, 0.9 - 0.55j):
        part.ball(tip, 0.17, GOLD)
    part.ball(0.3j, 0.22, sweets.RED)


_STYLES = (
    _Style(sweets.LILAC, None, sweets.GRAPE, _spire, lambda b: trimmings.star(b, _CREST, 0.22)),
    _Style(SUGAR, TEAL, TEAL, _float, lambda b: trimmings.star(b, _CREST, 0.22, sweets.ORANGE)),
    _Style(sweets.BISCUIT, None, PLUM, _blossom, _plum),
    _Style(
        sweets.TOFFEE, None, sweets.CHOCOLATE, _brazier, lambda b: things.cog(b, _CREST, 0.21, GOLD)
    ),
    _Style(CREAM, sweets.LEMON, sweets.HONEY, _hive, lambda b: life.bee(b.at(_CREST, 0.26))),
    _Style(SUGAR, sweets.MINT, PINK, _onion, lambda b: trimmings.heart(b, _CREST, 0.21, PINK)),
    _Style(SUGAR, PINK, GOLD, _golden_onion, crown),
)


def gate(land: int) -> Image.Image:
    bench, style = Sketch(414, 360), _STYLES[land - 1]
    points = bench.points
    opening = forms.arch(points - 0.9j, 0.43, 1.08)
    wall = shapes.blend(
        shapes.box(points - 0.2j, 0.72, 0.62, 0.03), np.abs(points + 0.35j) - 0.42, 0.1
    )
    bench.solid(
        shapes.without(wall, opening, 0.02),
        style.walls,
        0.04,
        relief=0.5 * patterns.blocks(0.15)(points) - 0.05,
    )
    frame = np.maximum(shapes.outline(opening - 0.035, 0.05), points.imag - 0.85)
    bench.solid(frame, SUGAR, coat=(style.trim, forms.twist(shapes.mirrored(points), 0.17)))
    for x in (-0.8, 0.8):
        masonry.tower(bench, x + 0.88j, 0.21, 1.3, style.walls, style.bands)
        trimmings.drum(bench, x + 0.83j, (0.25, 0.23), 0.12, style.trim)
        style.roof(bench, x - 0.42j)
        lights.window(bench, x + 0.2j, 0.11)
        trimmings.gumdrop(bench, 1.26 * x + 0.91j, 0.09, style.trim)
    style.crest(bench)
    bench.slab(-0.4j, 0.79, 0.175, style.trim, 0.14)
    bench.slab(-0.41j, 0.745, 0.13, CREAM, 0.03, relief=lambda at: 0.16 + 0 * at.real)
    feet = shapes.mirrored(points - 0.05) - 0.76 - 0.85j
    bench.underlay(INK, 0.42 * fade(np.hypot(feet.real / 0.38, feet.imag / 0.12), 1, 0.6))
    return bench.sprite()


def door() -> Image.Image:
    """The left one, which hangs from the sprite's left edge."""
    bench = Bench(92, 220)
    points = bench.points
    leaf = np.maximum(forms.arch(points - 0.95 - 2.3j, 1.9, 4.6), points.real - 0.95)
    bench.solid(leaf, GOLD, 0.15)
    bench.solid(leaf + 0.17, sweets.BISCUIT, 0.08, relief=patterns.waffle(0.42, 45)(points) - 0.08)
    for y in (-0.5j, 1.4j):
        bench.slab(y - 0.2, 0.7, 0.13, PINK, 0.13)
        bench.ball(y + 0.3, 0.1, GOLD)
    return bench.sprite()
