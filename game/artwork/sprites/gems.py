"""The board's gems: cut glass in a rounded square, lit from within."""

from collections.abc import Iterable

import numpy as np
from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, gem_colour
from game.artwork.sprites.cuts import CUTS, Cut, Facet
from game.artwork.sprites.fields import Field, Points, bell, fade, unit, vectors
from game.artwork.sprites.optics import Stone, Tier, refract

SHARE_OF_CELL = 0.72
# Pale glass needs a deeper crown for its table to stand out.
_PALE_CROWN_SHADE = {"teal": 0.09, "yellow": 0.07}
_BEVEL = 0.13
_GLASS_INDEX = 1.9
_TOWARDS_LIGHT = complex(*unit(lighting.KEY_LIGHT[:2]))


def cell(size: int) -> tuple[Canvas, Field]:
    """A canvas over one board cell, and the outline that every gem has in it."""
    canvas = Canvas(size, reach=1 / SHARE_OF_CELL)
    return canvas, shapes.box(canvas.points, 1, 1, 0.42)


def gem(name: str) -> Image.Image:
    canvas, girdle = cell(224)
    table = shapes.polygon(canvas.points, CUTS[name].table)
    tone = _crown_tone(canvas.points, CUTS[name], table) - _PALE_CROWN_SHADE.get(name, 0)
    tone += (_table_tone(canvas.points, CUTS[name], table) - tone) * canvas.cover(table)
    tone += (_bevel_tone(canvas.points, girdle) - tone) * 0.6 * canvas.cover(-girdle - _BEVEL)
    tone += _inner_light(canvas.points, girdle, table)
    canvas.paint(gem_colour(name, np.array(0.46)), 0.75 * fade(girdle, 0.39, -0.2) ** 1.6)
    canvas.fill(gem_colour(name, tone), girdle)
    _polish(canvas, girdle, table)
    return canvas.image()


def _lay_out(points: Points, facets: Iterable[Facet]) -> tuple[Points, Points, Field]:
    """For each pixel: its facet's facing, its offset from that facet's centre, and seam light."""
    facing, centres = np.zeros_like(points), np.zeros_like(points)
    nearest = np.full(points.shape, np.inf, np.float32)
    for facet in facets:
        distance = shapes.polygon(points, facet.vertices)
        closer = distance < nearest
        np.minimum(nearest, distance, out=nearest)
        facing[closer], centres[closer] = facet.facing, facet.centre
    return facing, points - centres, bell(nearest, 0.012)


def _lightward(vectors: Points) -> Field:
    return (vectors / _TOWARDS_LIGHT).real


def _crown_tone(points: Points, cut: Cut, table: Field) -> Field:
    facing, offsets, seams = _lay_out(points, cut.crown())
    # Lesser lamps all round set each facet apart from its neighbours.
    lamps = 0.16 * _lightward(facing) + 0.1 * np.cos(5 * np.angle(facing) + 1)
    steepness = 0.34 * (np.abs(facing) - 0.8)
    # A gradient across each facet is what makes it look polished instead of painted.
    sheen = 0.14 * (offsets / facing).real + 0.24 * _lightward(offsets)
    fire = 0.36 * np.maximum(_fire(points, 0.6 * facing, cut.pavilion_facets), -0.1)
    setting = 0.06 * fade(table, 0.2, 0)  # Darkness round the table keeps its shape clear in grey.
    return np.asarray(0.32 + lamps + steepness + sheen + fire + 0.22 * seams - setting)


def _table_tone(points: Points, cut: Cut, table: Field) -> Field:
    """Brighter than the crown, so that its shape is what shows at a small size."""
    facing, _, seams = _lay_out(points, cut.rays())
    core = bell(np.abs(points - 0.03j), 0.26)
    echo = fade(table, -0.125, -0.11)  # The table's own reflection, deep in the stone.
    wedges = 0.17 * _lightward(facing) * (2 * echo - 1)
    return np.asarray(0.68 + wedges + 0.3 * core + 0.08 * echo + 0.12 * seams)


def _bevel_tone(points: Points, girdle: Field) -> Field:
    """The rounded shoulder between crown and girdle, darkest at the very edge."""
    near_side = fade(_lightward(points), 0.3, 1.2)
    return np.asarray(0.34 + 0.36 * near_side - 0.55 * fade(girdle, -_BEVEL, 0))


def _fire(points: Points, slopes: Points, symmetry: int) -> Field:
    """The pavilion seen through the crown, as a change of tone around zero."""
    stone = Stone.cut(
        [
            Tier(1, 0, 0, 0.3),
            Tier(symmetry, 35, 1.3, 0),
            Tier(symmetry, 141, 0, -1),
            Tier(symmetry, 136, 0, -1.04, start=180 / symmetry),
        ]
    )
    flat = np.zeros(points.size, np.float32)
    normals = unit(vectors(slopes.real.ravel(), slopes.imag.ravel(), flat + 1))
    origins = vectors(points.real.ravel(), points.imag.ravel(), flat) * 0.8
    rays = refract(-lighting.VIEW, normals, 1 / _GLASS_INDEX)
    light = flat.copy()
    for leaving, share in stone.escapes(origins, rays, _GLASS_INDEX, bounces=3):
        light += share * np.sin(3.5 * (leaving @ lighting.KEY_LIGHT))
    return np.asarray(0.5 * (light - light.mean()).reshape(points.shape))


def _inner_light(points: Points, girdle: Field, table: Field) -> Field:
    """Light caught on the edges, and pooling opposite where it came in."""
    far_side = fade(points.imag + 0.4 * points.real, 0.35, 1.15)
    pool = 0.58 * far_side * bell(girdle + _BEVEL, 0.13) * fade(table, 0, 0.2)
    highlight = 0.26 * bell(np.abs(points + (0.6 + 0.62j)), 0.36)
    edges = 0.42 * bell(table, 0.02) + 0.16 * bell(girdle + _BEVEL, 0.013)
    return np.asarray(pool + highlight + edges)


def _polish(canvas: Canvas, girdle: Field, table: Field) -> None:
    """Reflections off the surface, which are white whatever the glass."""
    points = canvas.points
    along = _lightward(points)
    window = canvas.cover(shapes.circle(points + (1.1 + 1.7j), 1.95))
    canvas.paint(WHITE, 0.2 * window * canvas.cover(table) * fade(along, -0.2, 0.5))
    corner = bell(np.abs(points + (0.78 + 0.82j)), 0.62)
    streak = shapes.outline(girdle + _BEVEL, 0.07 * corner - 0.02)
    canvas.paint(WHITE, 0.92 * canvas.cover(streak))
    rim = shapes.outline(girdle + 0.015, 0.015)
    canvas.paint(WHITE, canvas.cover(rim) * (0.6 + 0.35 * fade(np.abs(along), 0.3, 1.1)))
