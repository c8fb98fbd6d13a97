"""The lie of a land, as distances on a coarse grid. They are smooth, so they enlarge well."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.artwork.sprites import shapes
from game.artwork.sprites.fields import Field, bell, blur, fade
from game.artwork.sprites.map.band import Band
from game.artwork.sprites.map.plan import Land, Oval, Plot, River
from game.artwork.sprites.trail import forms
from game.levels.chapters import levels_of
from game.ui.screens.map import road, tiles
from game.ui.screens.map.perches import perch_of

ROAD_WIDTH = 23
FAR = 200.0
_SCALE, _MARGIN = 0.25, 24
_SPINE = 232
_FILLET = 36


class Survey:
    def __init__(self, number: int, land: Land) -> None:
        self.number, self.land, self.foot = number, land, road.foot_of(number)
        rows = tiles.rows_of(number)
        self.bottom, self.top = rows.start - self.foot, rows.stop - self.foot
        reach = tiles.WIDTH / 2 + _MARGIN
        grid = self.grid = Band(-reach, reach, self.bottom - _MARGIN, self.top + _MARGIN, _SCALE)
        self.perches = [perch_of(level) - 1j * self.foot for level in levels_of(number)]
        self._wander = 7.5 * grid.noise(70, 60, 3) + 2.4 * grid.noise(24, 24, 4)
        self.shelves: list[Field] = [
            self.union(one.ovals) + one.wander * self._wander for one in land.shelves
        ]
        self.shelves[0] = self._mainland()
        self.plots = [self._plot(one) for one in land.plots]
        self.rivers = reduce(np.minimum, map(self._river, land.rivers), self.union([]))
        # To where each shelf's cliff meets what is below it.
        self.feet = [
            reduce(np.minimum, (grid.lowered(top, share * one.height) for share in (0.5, 1)), top)
            for top, one in zip(self.shelves, land.shelves, strict=True)
        ]
        self.shore = reduce(np.minimum, self.feet)
        self.route = self._route()
        self.along, self.across, self.road = self._road_fields()
        self.yards = self._yards()
        hills = grid.noise(120, 80, 5 + number)
        self.light = 0.085 * (hills - grid.lowered(hills, 30)).clip(-2, 2) + 0.02 * hills
        self.light += 0.1 * fade(self.road, 56, 10) - 0.04

    def at(self, field: Field | NDArray[np.bool_], place: complex) -> float:
        column, row = self.grid.pixel_of(place)
        rows, columns = field.shape
        return float(field[min(max(row, 0), rows - 1), min(max(column, 0), columns - 1)])

    def union(self, ovals: Sequence[Oval]) -> Field:
        grid = self.grid
        shape = np.full(grid.size[::-1], FAR, np.float32)
        for x, up, width, height in ovals:
            across, down = (grid.x - x) / width, (grid.up - up) / height
            length = np.sqrt(across**2 + down**2) + 1e-6
            slope = np.sqrt((across / width) ** 2 + (down / height) ** 2) + 1e-8
            shape = shapes.blend(shape, (length - 1) * length / slope, _FILLET)
        return shape

    def _mainland(self) -> Field:
        """Every land has the same neck at its gates."""
        grid = self.grid
        gate = road.gate_of(1).imag
        neck = bell(grid.up - gate, 170) + bell(grid.up - gate - road.CHAPTER_HEIGHT, 170)
        spine = np.abs(grid.x) - _SPINE + 50 * (1 - neck)
        if self.number == road.PALACE_LAND:
            spine = np.maximum(spine, grid.up - 300)
        land = shapes.blend(spine, self.union(self.land.shelves[0].ovals), _FILLET)
        land = -shapes.blend(-land, self.union(self.land.bays), _FILLET) + self._wander
        land = np.minimum(land, self._islets())
        for foot in self.perches:
            x, y = grid.pixel_of(foot)
            area = np.s_[max(y - 25, 0) : y + 25, x - 25 : x + 25]
            spit = forms.oval(grid.points(area).conj() - foot, 26, 16)
            land[area] = shapes.blend(land[area], np.maximum(spit, 3 * spit), 14)
        return land

    def _islets(self) -> Field:
        random = Random(self.number)
        ovals = [
            (side * random.uniform(440, 480), up + random.uniform(0, 200), size, 0.6 * size)
            for side in (-1, 1)
            for up in range(260, self.top - 400, 330)
            for size in [random.uniform(16, 36)]
        ]
        return self.union(ovals) + 0.4 * self._wander

    def _plot(self, plot: Plot) -> Field:
        x, up, width, height = plot.oval
        points = self.grid.points().conj() - complex(x, up)
        return shapes.box(points - plot.skew * points.imag, width, height, 0.55 * height)

    def _yards(self) -> Field:
        """Worn ground before each door, and a path from it if the road is near and on the level."""
        yards, points = self.union([]), self.grid.points().conj()
        obstacles = np.minimum(self.rivers, np.abs(self.shelves).min(axis=0) - 4)
        for thing, foot in self.land.landmarks:
            if thing.has_door:
                x, y = self.grid.pixel_of(foot)
                area = np.s_[max(y - 30, 0) : y + 40, max(x - 55, 0) : x + 55]
                yard = forms.oval(points[area] - foot + 3j, 0.36 * thing.size, 0.13 * thing.size)
                end = min(self.route, key=lambda place: abs(place - foot + 50j))
                path = forms.bend(foot, foot - 42j, end, 20)
                if abs(end - foot) < 175 and all(self.at(obstacles, at) > 5 for at in path):
                    yard = shapes.blend(yard, shapes.stroke(points[area], path[::4], 10), 16)
                yards[area] = np.minimum(yards[area], yard)
        return yards + 0.12 * self._wander

    def _river(self, river: River) -> Field:
        course = list(river.course)
        for _ in range(2):
            cut = [a + (b - a) * share for a, b in pairwise(course) for share in (0.25, 0.75)]
            course = [course[0], *cut, course[-1]]
        stream = shapes.stroke(self.grid.points().conj(), course, river.width / 2)
        return shapes.blend(stream, self.union(river.pools), _FILLET) + 0.45 * self._wander

    def _route(self) -> list[complex]:
        top = self.top + _MARGIN
        if self.number == road.PALACE_LAND:
            top = round(road.PALACE.imag) - self.foot
        heights = range(self.bottom - _MARGIN, top, 4)
        return [road.road_at(self.foot + up) - 1j * self.foot for up in heights]

    def _road_fields(self) -> tuple[Field, Field, Field]:
        """How far along the road each point is, how far to its right, and how far from its edge."""
        points = self.grid.points().conj()
        along, across = np.zeros((2, *points.shape), np.float32)
        nearest = np.full(points.shape, 80, np.float32)
        travelled = 0.0
        for start, end in pairwise(self.route):
            x, y = self.grid.pixel_of(start)
            area = np.s_[max(y - 21, 0) : y + 21, x - 21 : x + 21]
            length = abs(end - start)
            local = (points[area] - start) * length / (end - start)
            distance = np.abs(local - local.real.clip(0, length))
            is_nearer = distance < nearest[area]
            np.copyto(nearest[area], distance, where=is_nearer)
            np.copyto(along[area], travelled + local.real, where=is_nearer)
            np.copyto(across[area], -local.imag, where=is_nearer)
            travelled += length
        return blur(along, 0.8, extend=True), across, nearest - ROAD_WIDTH
