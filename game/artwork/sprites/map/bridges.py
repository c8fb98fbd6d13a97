"""A wafer bridge wherever the road crosses water."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from math import pi, sin
from typing import NamedTuple

import numpy as np
from PIL import Image

from game.artwork.sprites.map.band import Band
from game.artwork.sprites.map.survey import ROAD_WIDTH, Survey
from game.artwork.sprites.trail.sweets import BISCUIT, GOLD, SUGAR, TOFFEE, Sweet
from game.artwork.sprites.worlds.picture import Sketch

_DENSITY = 2.2
_PLANK, _MARGIN, _RAIL, _RISE = 9, 56, 15, 9


class Bridge(NamedTuple):
    image: Image.Image
    middle: complex
    # From each plank's left end to its right end.
    planks: Sequence[tuple[complex, complex]]

    def paint(self, band: Band) -> None:
        width, height = (side / _DENSITY for side in self.image.size)
        image = self.image.resize((round(width * band.scale), round(height * band.scale)))
        band.image.paste(image, band.pixel_of(self.middle + complex(-width, height) / 2), image)


def bridges(survey: Survey) -> Iterator[Bridge]:
    water = np.minimum(survey.rivers, -survey.shore)
    for is_wet, run in groupby(survey.route, lambda place: survey.at(water, place) < 15):
        if is_wet and len(span := _evenly(list(run))) > 3:
            yield _bridge(span, survey.land.rails)


def _evenly(path: list[complex]) -> list[complex]:
    lengths = np.concatenate([[0], np.abs(np.diff(path)).cumsum()])
    steps = np.linspace(0, lengths[-1], round(lengths[-1] / _PLANK) + 2)
    return [complex(place) for place in np.interp(steps, lengths, path)]


def _bridge(span: list[complex], rails: Sweet) -> Bridge:
    planks = []
    for index, (start, end) in enumerate(pairwise(span)):
        across = -1j * (end - start) / abs(end - start) * (ROAD_WIDTH + 1)
        middle = (start + end) / 2 + 1j * _RISE * sin(pi * (index + 0.5) / (len(span) - 1))
        planks.append((middle - across, middle + across))
    xs, ups = np.real(span), np.imag(span)
    centre = complex(xs.min() + xs.max(), ups.min() + ups.max()) / 2
    width, height = (float(np.ptp(axis)) + 2 * _MARGIN for axis in (xs, ups))
    bench = Sketch(round(width * _DENSITY), round(height * _DENSITY))
    unit = 2 / min(width, height)
    local = [[(end - centre).conjugate() * unit for end in plank] for plank in planks]
    _build(bench, local, unit, rails)
    shadow = bench.blur(np.roll(bench.alpha, (30, 10), axis=(0, 1)), 3 * unit)
    bench.underlay(np.array([0.08, 0.04, 0.22], np.float32), 0.4 * shadow)
    return Bridge(bench.image(), centre, planks)


def _build(bench: Sketch, planks: list[list[complex]], unit: float, rails: Sweet) -> None:
    sides = sorted(zip(*planks, strict=True), key=lambda side: sum(side).imag)
    bays = max(round(len(planks) / 4), 2)
    posts = [round(bay * (len(planks) - 1) / bays) for bay in range(bays + 1)]
    for side in sides:
        for post in posts:
            bench.rod([side[post], side[post] + 15j * unit], 3.4 * unit, TOFFEE)
        bench.rod([end + 4j * unit for end in side], 4 * unit, TOFFEE)
    for left, right in reversed(planks):
        degrees = float(np.degrees(np.angle(right - left)))
        size = abs(right - left) / 2, 0.56 * _PLANK * unit
        bench.slab((left + right) / 2, *size, BISCUIT, 2.2 * unit, degrees=degrees)
    for side in sides:
        bench.cane([end - 0.75j * _RAIL * unit for end in side], 2.3 * unit, rails)
        for post in reversed(posts):
            top = side[post] - 1j * _RAIL * unit
            bench.rod([side[post], top], 2.7 * unit, SUGAR)
            bench.ball(top, 4 * unit, GOLD)
