"""Paints a band's sea, shelves, plots, rivers and road, from the bottom up."""

import numpy as np
from PIL import Image, ImageFilter

from game.artwork.sprites.fields import Field, Window, bell, fade
from game.artwork.sprites.map.band import Band, levels
from game.artwork.sprites.map.cliffs import paint_cliff
from game.artwork.sprites.map.plan import Plot, Shelf
from game.artwork.sprites.map.survey import ROAD_WIDTH, Survey
from game.artwork.sprites.trail.sweets import Sweet

_BANK = 9
_STAIR = 8.5


def paint_terrain(band: Band, survey: Survey) -> None:
    ripples = band.noise(46, 12, 6)
    shore = band.enlarged(survey.shore, survey.grid)
    band.lay(survey.land.sea, _sea(band, shore, ripples), None)
    ground = _turf(band, survey)
    faces = np.zeros(shore.shape, np.float32)
    for shelf, top in zip(survey.land.shelves, survey.shelves, strict=True):
        _paint_shelf(band, survey, shelf, top, ground, faces)
    for plot, shape in zip(survey.land.plots, survey.plots, strict=True):
        _paint_plot(band, survey, plot, shape)
    _paint_yards(band, survey)
    _paint_rivers(band, survey, shore, faces)
    _paint_road(band, survey, shore, faces)


def _sea(band: Band, shore: Field, ripples: Field) -> Field:
    """Shallows, two lines of foam, and glints."""
    lapping = shore + 1.8 * band.mottle
    shallows = 0.2 * fade(shore + 6 * band.mottle, 62, 40) + 0.16 * fade(shore, 130, 0)
    foam = fade(lapping, 7, 5) + 0.4 * bell(lapping - 18, 2.4) * fade(ripples, -1, 0)
    glints = 0.13 * bell(ripples - 0.9, 0.2) * fade(band.mottle, -0.6, 0.6) + 0.025 * ripples
    return np.asarray(0.4 + shallows + 0.55 * foam + glints)


def _turf(band: Band, survey: Survey) -> Field:
    """Rolling light, with lighter and darker patches whose edges are ragged like grass."""
    ragged = band.mottle + 0.16 * band.noise(6, 5, 7)
    patches = 0.085 * fade(ragged, 0.5, 0.66) - 0.07 * fade(ragged, -0.6, -0.76)
    return np.asarray(0.6 + band.enlarged(survey.light, survey.grid) + patches)


def _paint_shelf(
    band: Band, survey: Survey, shelf: Shelf, coarse: Field, ground: Field, faces: Field
) -> None:
    if area := band.area_of(coarse, survey.grid, shelf.height + 12):
        top = band.enlarged(coarse, survey.grid, area)
        cover = band.cover(top)
        band.paste(shelf.cliff.strata[-1], band.cover(top - 0.16 * shelf.height - 1), area)
        face = paint_cliff(band, shelf, top, area)
        faces[area] = np.maximum(faces[area] * (1 - cover), face)
        rim = 0.13 * fade(top, -22, -2) + 0.12 * fade(top, -4.5, -2.5)
        tone = ground[area] + rim
        if shelf.pattern:
            tone = 0.12 + 0.8 * tone + shelf.pattern(band.points(area)) * fade(top, -4, -7)
        band.lay(shelf.turf, tone, cover, area)


def _paint_plot(band: Band, survey: Survey, plot: Plot, coarse: Field) -> None:
    if area := band.area_of(coarse, survey.grid, 12):
        shape = band.enlarged(coarse, survey.grid, area)
        points = band.points(area) - complex(plot.oval[0], -plot.oval[1])
        sunk = 0.25 * fade(band.lowered(shape, 5), -7, -1)
        tone = 0.6 + plot.pattern(points) + 0.02 * band.mottle[area] - sunk
        band.lay(plot.sweet, tone, band.cover(shape), area)
        edge = np.abs(shape) - 3
        side = band.lowered(edge, 3)
        band.lay(plot.edging, 0.2 + 0 * side, band.cover(side), area)
        band.lay(plot.edging, 0.55 - 0.1 * edge, band.cover(edge), area)


def _paint_yards(band: Band, survey: Survey) -> None:
    if area := band.area_of(survey.yards, survey.grid, 8):
        edge = band.enlarged(survey.yards, survey.grid, area) + 1.3 * band.grain[area]
        sunk = 0.2 * fade(band.lowered(edge, 3), -4, 0)
        tone = 0.62 + 0.03 * band.grain[area] - sunk
        band.lay(survey.land.paving[0], tone, 0.9 * fade(edge, 1, -1), area)


def _paint_rivers(band: Band, survey: Survey, shore: Field, faces: Field) -> None:
    """Sunk below a bank, and falling wherever they meet a cliff."""
    if not (area := band.area_of(survey.rivers, survey.grid, 20)):
        return
    land, face = survey.land, faces[area]
    river = band.enlarged(survey.rivers, survey.grid, area)
    ashore, level = fade(shore[area], 9, 1), 1 - face
    band.paste(land.light.shade, 0.3 * fade(river, 7, 0) * band.cover(shore[area]), area)
    bank = land.shelves[0].cliff.strata[-1]
    band.paste(bank, band.cover(river) * band.cover(shore[area]), area)
    water = np.maximum(river, band.lowered(river, _BANK) * level - 9 * face)
    lapping = water + 0.8 * band.grain[area]
    tone = 0.72 + 0.008 * water.clip(-30, 0) + 0.3 * fade(lapping, -3.6, -2)
    flow = fade(np.sin(0.75 * water), 0.5, 0.9) * fade(
        band.mottle[area] + band.grain[area], 0.2, 0.9
    )
    tone += 0.24 * flow - 0.26 * fade(band.lowered(river, 16), -5, 3) * level
    x = band.x[:, area[1]]
    streaks = 0.86 + 0.13 * np.sin(0.9 * x + 2 * np.sin(0.31 * x)) + 0.05 * band.mottle[area]
    band.lay(land.river, tone + face * (streaks - tone), band.cover(water) * ashore, area)
    _paint_spray(band, land.river, face * band.cover(water), area)


def _paint_spray(band: Band, water: Sweet, falls: Field, area: Window) -> None:
    """Billows round the foot of each fall."""
    foot = levels(band.lowered(falls, 7) * (1 - falls))
    mist = np.asarray(Image.fromarray(foot).filter(ImageFilter.BoxBlur(6 * band.scale)), np.float32)
    billows = mist / 255 * (1 + 0.3 * band.grain[area])
    band.lay(water, 0.85 + 0.7 * billows, fade(billows, 0.13, 0.17), area)


def _paint_road(band: Band, survey: Survey, shore: Field, faces: Field) -> None:
    """Cobbles between piped kerbs, with stairs up a cliff. It leaves water to the bridges."""
    if not (area := band.area_of(survey.road, survey.grid, 16)):
        return
    fields = survey.road, survey.along, survey.across, survey.rivers
    edge, along, across, river = (band.enlarged(one, survey.grid, area) for one in fields)
    (stone, kerb), face = survey.land.paving, faces[area]
    dry = band.cover(np.maximum(shore[area], -river))
    verge = 0.3 * fade(edge + 1.5 * band.grain[area], 11, 4) + 0.3 * band.cover(
        band.lowered(edge, 5) - 3.5
    )
    band.paste(survey.land.light.shade, 0.75 * verge * dry, area)
    step = -band.up[area[0]] / _STAIR % 1
    stairs = 0.3 + 0.55 * fade(step, 0.55, 0.4) - 0.2 * step
    tone = _cobbles(along, across) + 0.025 * band.mottle[area]
    tone += face * (stairs - tone) - 0.3 * fade(band.lowered(edge, 4), -7, -1)
    band.lay(kerb, 0.12 + 0 * edge, band.cover(band.lowered(edge, 3.5) - 2.5) * dry, area)
    band.lay(stone, tone, band.cover(edge) * dry, area)
    beads = np.abs(edge) - 2 - 1.5 * np.abs(np.sin(along * 0.3))
    lit = 0.1 * (band.lowered(beads, 1.4) - beads) / 1.4 * 2.2
    band.lay(kerb, 0.62 + lit - 0.05 * beads, band.cover(beads) * dry, area)


def _cobbles(along: Field, across: Field) -> Field:
    course = np.floor(along / 13)
    sideways = (across + ROAD_WIDTH) / 15.5 + course / 2
    stone = np.floor(sideways)
    x, y = (sideways - stone - 0.5) ** 2, (along / 13 - course - 0.5) ** 2
    joint = fade(x * x + y * y, 0.02, 0.055)
    shade = 0.06 * np.sin(12.9 * course + 78.2 * stone)
    return np.asarray(0.66 + shade - 0.19 * joint + 0.05 * bell(across, 12))
