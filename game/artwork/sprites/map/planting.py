"""Finds room for a land's groves, clear of the road, the water, the cliffs and the landmarks."""

from collections.abc import Iterator
from itertools import cycle, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.artwork.sprites.map.plan import Grove, Thing
from game.artwork.sprites.map.survey import Survey
from game.levels.chapters import levels_of
from game.ui.screens.map import road

# Anything smaller is underfoot, and may lie behind other things.
SMALL = 24
_TRIES = 24
# Further out, the land is painted too softly for anything but clouds.
_REACH = 385


class Planted(NamedTuple):
    thing: Thing
    foot: complex
    # Of its usual size, and from -1 for darker and cooler to 1 for lighter and warmer.
    scale: float = 1
    shade: float = 0


def plant(survey: Survey) -> list[Planted]:
    """From back to front."""
    land, random = survey.land, Random(survey.number)
    planted = [Planted(*one) for one in (*land.landmarks, *land.furniture)]
    taken = survey.yards < 5
    perches = survey.perches
    for foot in perches:
        _take(survey, taken, foot, 24, 14)
    planted += _hedges(survey, taken)
    for level in levels_of(survey.number):
        _take(survey, taken, road.place_of(level) - 1j * (survey.foot + 45), 42, 42)
    _take(survey, taken, road.gate_of(2) - 25j, 150, 45)
    planted += _lamps(survey, perches)
    for one in planted:
        _take(survey, taken, one.foot + 8j, 0.44 * one.thing.size, 0.14 * one.thing.size)
    planted += _skirts(survey, random)
    views = [(foot, thing.size) for thing, foot in land.landmarks]
    views += [(road.gate_of(1) + 1j * up, 260) for up in (0, road.CHAPTER_HEIGHT)]
    views += [(foot, 30) for foot in perches]
    for grove in land.groves:
        planted += _strew(survey, grove, _ground_for(survey, grove), taken, views, random)
        if grove is land.groves[0] and land.shrubs:
            fringe = Grove(land.shrubs, 34)
            edges = np.abs(np.array([*survey.shelves, *survey.feet[1:], survey.rivers])).min(axis=0)
            where = _ground_for(survey, fringe) & (edges < 17) & (survey.light < -0.05)
            planted += _strew(survey, fringe, where, taken, views, random)
    return sorted(planted, key=lambda one: -one.foot.imag)


def _lamps(survey: Survey, perches: list[complex]) -> Iterator[Planted]:
    """On the near side of the road they would hide it, so they stand on the far side."""
    if not survey.land.lamps:
        return
    lamps, last = cycle(survey.land.lamps), 0j
    ground = _ground_for(survey, Grove(survey.land.lamps, 0))
    for start, end in pairwise(survey.route):
        aside = 1j * (end - start) / abs(end - start)
        foot = start + 44 * aside * (1 if aside.imag > 0 else -1)
        others = [(place, 0.65 * thing.size) for thing, place in survey.land.landmarks]
        others += [(place, 36) for place in perches]
        is_free = abs(foot - last) > 200 and all(abs(foot - at) > gap for at, gap in others)
        if is_free and foot.imag > 260 and abs(aside.imag) > 0.6 and survey.at(ground, foot):
            yield Planted(next(lamps), last := foot)


def _hedges(survey: Survey, taken: NDArray[np.bool_]) -> Iterator[Planted]:
    if not survey.land.hedge:
        return
    free, things = (
        _ground_for(survey, Grove(survey.land.hedge, 0)) & ~taken,
        cycle(survey.land.hedge),
    )
    for side in (-1j, 1j):
        last = 0j
        for start, end in pairwise(survey.route):
            aside = side * (end - start) / abs(end - start)
            foot = start + 43 * aside + 12j * min(aside.imag, 0)
            if abs(foot - last) > 19 and survey.at(free, foot):
                _take(survey, taken, foot, 16, 12)
                yield Planted(next(things), last := foot)


def _skirts(survey: Survey, random: Random) -> Iterator[Planted]:
    """Shrubs at a building's corners, which bed it into the ground."""
    for thing, foot in survey.land.landmarks if survey.land.shrubs else ():
        for across, up in ((-0.44, 3), (0.45, 4), (0.53, -3)) if thing.has_door else ():
            place = foot + complex(across * thing.size, up)
            if survey.at(survey.road, place) > 14 and survey.at(survey.shelves[0], place) < -8:
                shrub = random.choice(survey.land.shrubs)
                yield Planted(shrub, place, random.uniform(0.55, 0.85), random.uniform(-1, 1))


def _strew(
    survey: Survey,
    grove: Grove,
    where: NDArray[np.bool_],
    taken: NDArray[np.bool_],
    views: list[tuple[complex, float]],
    random: Random,
) -> Iterator[Planted]:
    rows, columns = np.nonzero(where)
    count = 0
    for index in random.choices(range(len(rows)), k=_TRIES * grove.most) if len(rows) else ():
        row, column = rows[index], columns[index]
        foot = complex(survey.grid.x[0, column], survey.grid.up[row, 0])
        thing, scale = grove.things[count % len(grove.things)], random.uniform(0.66, 1)
        size = thing.size * scale
        if not taken[row, column] and (size < SMALL or not _hides(survey, foot, size, views)):
            _take(survey, taken, foot, 0.38 * size + 1, 0.24 * size + 1)
            yield Planted(thing, foot, scale, random.uniform(-1, 1))
            if (count := count + 1) == grove.most:
                return


def _ground_for(survey: Survey, grove: Grove) -> NDArray[np.bool_]:
    land, grid = survey.land, survey.grid
    size = grove.things[0].size
    room = 4 + 0.13 * size
    found = (survey.shore > 2.5 * room) & (land.sea in grove.grounds)
    # Clouds lie over the sea at each border.
    found &= (grid.up > 240) & (grid.up < road.CHAPTER_HEIGHT - 130)
    for shelf, top, foot in zip(land.shelves, survey.shelves, survey.feet, strict=True):
        is_wanted = not grove.grounds or shelf.turf in grove.grounds
        found = (found & (foot > 4)) | ((top < -room) & is_wanted)
    for plot, shape in zip(land.plots, survey.plots, strict=True):
        is_clear = (shape > room) & (np.roll(shape, round(0.12 * size), axis=0) > 0)
        found = (found & is_clear) | ((shape < -3) & (plot.sweet in grove.grounds))
    if grove.within:
        found &= survey.union(grove.within) < 0
    # The land below paints its own things over the first row, and the wall stands in the last.
    lowest = survey.bottom if survey.number == 1 else 125
    found &= (grid.up > lowest) & (grid.up < road.CHAPTER_HEIGHT + 45) & (np.abs(grid.x) < _REACH)
    return np.asarray(
        found & (survey.rivers > max(room, 0.4 * size - 16)) & (survey.road > room + 3)
    )


def _hides(survey: Survey, foot: complex, size: float, views: list[tuple[complex, float]]) -> bool:
    """Whether it would stand in front of the road or a landmark, or out of the picture."""
    if foot.imag + size > survey.top or any(
        survey.at(survey.road, foot + 1j * up * size) < 0.26 * size for up in (0.3, 0.6)
    ):
        return True
    return any(
        abs(foot.real - place.real) < 0.36 * width + 0.2 * size
        and -0.8 * size < foot.imag - place.imag < 0.55 * width
        for place, width in views
    )


def _take(
    survey: Survey, taken: NDArray[np.bool_], foot: complex, width: float, depth: float
) -> None:
    left, top = survey.grid.pixel_of(foot - width + 1j * depth)
    right, bottom = survey.grid.pixel_of(foot + width - 1j * depth)
    taken[max(top, 0) : bottom + 1, max(left, 0) : right + 1] = True
