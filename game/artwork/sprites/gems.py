"""The board's gems: cut glass in a rounded square, lit from within."""

import numpy as np
from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, gem_colour
from game.artwork.sprites.cuts import CUTS, Cut, Facet
from game.artwork.sprites.fields import Field, Points, bell, fade, unit
from game.artwork.sprites.lights import twinkle
from game.artwork.sprites.optics import Stone, Tier, refract

SHARE_OF_CELL = 0.72
_GLASS_INDEX = 1.9
_TOWARDS_LIGHT = complex(*unit(lighting.KEY_LIGHT[:2]))


def cell(size: int) -> tuple[Canvas, Field]:
    """A canvas over one board cell, and the outline that every gem has in it."""
    canvas = Canvas(size, reach=1 / SHARE_OF_CELL)
    return canvas, shapes.box(canvas.points, 1, 1, 0.42)


def gem(name: str) -> Image.Image:
    canvas, girdle = cell(224)
    cut = CUTS[name]
    table = shapes.polygon(canvas.points, cut.table)
    tone, slopes, seams = _crown(canvas, cut)
    tone += (_table_tone(canvas.points, table) - tone) * canvas.cover(table)
    tone += 0.3 * _fire(canvas.points, slopes, cut.symmetry)
    tone += _depth(canvas.points, girdle, table)
    tone += _lit_edges(canvas, seams, table)
    halo = 0.62 * fade(girdle, 0.39, -0.2) ** 1.6
    canvas.paint(gem_colour(name, np.array(0.5)), halo)
    canvas.fill(gem_colour(name, tone), girdle)
    _polish(canvas, girdle, table)
    return canvas.image()


def _crown(canvas: Canvas, cut: Cut) -> tuple[Field, Points, Field]:
    """For each pixel: its facet's tone and slope, and the distance to the nearest seam."""
    points = canvas.points
    tone, slopes = np.zeros(points.shape, np.float32), np.zeros_like(points)
    nearest = np.full(points.shape, np.inf, np.float32)
    for facet in cut.facets():
        distance = shapes.polygon(points, facet.vertices)
        closer = distance < nearest
        nearest[closer] = distance[closer]
        tone[closer] = _facet_tone(points[closer], facet)
        slopes[closer] = facet.facing * (0.45 + 0.3 * facet.tier)
    slopes[shapes.polygon(points, cut.table) < 0] = 0
    return tone, slopes, np.abs(nearest)


def _facet_tone(points: Points, facet: Facet) -> Field:
    lit = (facet.facing / _TOWARDS_LIGHT).real
    # A gradient across each facet is what makes it look polished instead of painted.
    sheen = ((points - facet.centre) / _TOWARDS_LIGHT).real
    if facet.tier == 0:
        return np.asarray(0.34 + 0.25 * lit + 0.2 * sheen)
    return np.asarray(0.36 + 0.2 * lit + 0.16 * lit**2 + 0.25 * sheen)


def _table_tone(points: Points, table: Field) -> Field:
    """Brighter than the crown, so that its shape is what shows at a small size."""
    return 0.6 + 0.24 * bell(np.abs(points - (0.1 + 0.22j)), 0.42) + 0.06 * fade(table, -0.14, 0)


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
    normals = unit(np.stack([slopes.real.ravel(), slopes.imag.ravel(), flat + 1], axis=-1))
    origins = np.stack([points.real.ravel(), points.imag.ravel(), flat], axis=-1) * 0.8
    rays = refract(-lighting.VIEW, normals, 1 / _GLASS_INDEX)
    light = flat.copy()
    for leaving, share in stone.escapes(origins, rays, _GLASS_INDEX, bounces=3):
        light += share * np.sin(3.5 * (leaving @ lighting.KEY_LIGHT))
    return 0.5 * (light - light.mean()).reshape(points.shape)


def _depth(points: Points, girdle: Field, table: Field) -> Field:
    """Thick glass: dark at the edge, with light pooling opposite where it came in."""
    far_side = fade((points / _TOWARDS_LIGHT).real, -0.3, -1.1)
    pool = 0.42 * far_side * bell(girdle + 0.14, 0.15) * fade(table, 0, 0.2)
    highlight = 0.3 * bell(np.abs(points + (0.6 + 0.65j)), 0.4)
    return pool + highlight - 0.26 * fade(girdle, -0.17, -0.04)


def _lit_edges(canvas: Canvas, seams: Field, table: Field) -> Field:
    near_side = fade((canvas.points / _TOWARDS_LIGHT).real, -0.7, 0.6)
    crown_edges = bell(seams, 0.011) * (table > 0) * (0.13 + 0.12 * near_side)
    return crown_edges + bell(table, 0.02) * (0.3 + 0.2 * near_side)


def _polish(canvas: Canvas, girdle: Field, table: Field) -> None:
    """Reflections off the surface, which are white whatever the glass."""
    points = canvas.points
    along = (points / _TOWARDS_LIGHT).real
    window = canvas.cover(shapes.circle(points + (1.1 + 1.6j), 1.92))
    canvas.paint(WHITE, 0.42 * window * canvas.cover(table) * fade(along, -0.25, 0.6))
    corner = bell(np.abs(points + (0.8 + 0.8j)), 0.5)
    canvas.paint(WHITE, 0.9 * canvas.cover(np.abs(girdle + 0.15) - 0.075 * corner + 0.025))
    rim = shapes.outline(girdle + 0.016, 0.016)
    canvas.paint(WHITE, canvas.cover(rim) * (0.62 + 0.33 * fade(np.abs(along), 0.3, 1.1)))
    canvas.paint(WHITE, twinkle(points + (0.72 + 0.72j), 0.36))
