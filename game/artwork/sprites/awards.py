"""Things of polished metal: medals, a cup and laurels, and the rays behind a prize."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from game.artwork.sprites import lighting, shapes
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import INK, WHITE, rgb, spread
from game.artwork.sprites.fields import Field, Points, bell, fade, signed_distance
from game.artwork.sprites.lettering import text_mask
from game.artwork.sprites.lights import twinkle

# Each from its shadow to its highlight.
_GOLD = (0x6E2C04, 0xB8620A, 0xF0A018, 0xFFD246, 0xFFF0A0, 0xFFFFF0)
_SILVER = (0x2C3358, 0x636F9C, 0xA2AED0, 0xD3DCF0, 0xF0F5FF, 0xFFFFFF)
_BRONZE = (0x45170A, 0x833818, 0xBC622C, 0xE59254, 0xFFC596, 0xFFEEDC)
_RED = (0x5A0424, 0xA50C42, 0xE8205F, 0xFF5C8A, 0xFFB0C6)
_BLUE = (0x0A1A66, 0x1440B4, 0x2874F5, 0x62A8FF, 0xB8DCFF)
_TEAL = (0x023A4A, 0x04747C, 0x0CB4A2, 0x45E6C8, 0xB8FFEE)
_MEDALS = ((_GOLD, _RED), (_SILVER, _BLUE), (_BRONZE, _TEAL))
# Those of a gem seen from the side, each with its tone.
_FACETS = (
    ((-0.21 - 0.26j, -0.14 - 0.06j, -0.37 - 0.06j), 0.92),
    ((-0.21 - 0.26j, -0.26j, -0.14 - 0.06j), 0.7),
    ((-0.26j, 0.14 - 0.06j, -0.14 - 0.06j), 0.98),
    ((-0.26j, 0.21 - 0.26j, 0.14 - 0.06j), 0.62),
    ((0.21 - 0.26j, 0.37 - 0.06j, 0.14 - 0.06j), 0.72),
    ((-0.37 - 0.06j, -0.14 - 0.06j, 0.36j), 0.72),
    ((-0.14 - 0.06j, 0.14 - 0.06j, 0.36j), 0.88),
    ((0.14 - 0.06j, 0.37 - 0.06j, 0.36j), 0.48),
)


def medal(font: Path, place: int) -> Image.Image:
    canvas = Canvas(160)
    metal, cloth = _MEDALS[place - 1]
    points = canvas.points + 0.17j
    tail = [0.02 + 0.3j, 0.42 + 0.14j, 0.7 + 0.88j, 0.44 + 0.84j, 0.3 + 1.06j]
    _paint_solid(canvas, shapes.polygon(shapes.mirrored(points), tail) - 0.02, cloth, 0.09)
    disc = shapes.circle(points, 0.7) - 0.022 * np.cos(16 * np.angle(points))
    canvas.shadow(disc, drop=0.06, softness=0.04, opacity=0.55)
    _paint_solid(canvas, disc, metal, 0.13)
    _paint_face(canvas, points, metal, 0.5, tone=0.68)
    mask = text_mask(canvas, font, str(place), 1.1, -0.17)
    numeral = signed_distance(mask > 0.5, 12) * canvas.pixel
    canvas.fill(rgb(metal[-1]), np.roll(numeral, 4, axis=0))
    canvas.fill(spread(0.05 + 0.2 * points.imag, metal), numeral)
    canvas.paint(WHITE, twinkle(points + (0.46 + 0.44j), 0.26))
    return canvas.image()


def hanging_medal(place: int) -> Image.Image:
    """On a striped neck ribbon, with a cut gem struck on its face."""
    canvas = Canvas(256)
    metal, cloth = _MEDALS[place - 1]
    for side in (1, -1):
        along = side * canvas.points.real + 1j * canvas.points.imag
        strap = shapes.polygon(along, [0.2 - 0.93j, 0.66 - 0.93j, 0.2 - 0.2j, -0.22 - 0.2j]) - 0.02
        canvas.shadow(strap, drop=0.02, softness=0.025, opacity=0.5)
        _paint_solid(canvas, strap, cloth, 0.07, gloss=0.3)
        stripe = shapes.stroke(along, [0.46 - 0.98j, -0.2j], 0.045)
        canvas.paint(WHITE, 0.85 * canvas.cover(np.maximum(stripe, strap + 0.02)))
    points = canvas.points - 0.25j
    disc = shapes.circle(points, 0.66) - 0.014 * np.cos(24 * np.angle(points))
    canvas.shadow(disc, drop=0.03, softness=0.025, opacity=0.6)
    _paint_solid(canvas, disc, metal, 0.12)
    _paint_face(canvas, points, metal, 0.48, tone=0.52)
    outline = shapes.polygon(points, shapes.symmetric(0.21 - 0.26j, 0.37 - 0.06j, 0.001 + 0.36j))
    canvas.fill(rgb(metal[0]), np.roll(outline - 0.025, 4, axis=0))
    canvas.fill(rgb(metal[1]), outline - 0.02)
    for corners, tone in _FACETS:
        facet = shapes.polygon(points, corners) + 0.006
        canvas.fill(spread(tone - 0.25 * points.imag, metal), facet)
    canvas.paint(WHITE, twinkle(points + (0.44 + 0.4j), 0.24))
    return canvas.image()


def rays(colour: int) -> Image.Image:
    canvas = Canvas(160)
    radius, angle = np.abs(canvas.points), np.angle(canvas.points)
    reach = fade(radius - 0.12 * np.cos(6 * angle), 0.88, 0.2)
    # The dark lifts a prize off a board that is as bright as it is.
    canvas.paint(INK, 0.88 * fade(radius, 1, 0.42))
    canvas.paint(rgb(colour), 0.6 * fade(radius, 0.9, 0.05) ** 2)
    beams = spread(1 - radius, (colour, colour, 0xFFFFFF))
    canvas.paint(beams, 0.85 * fade(np.cos(12 * angle), 0, 0.75) * reach)
    return canvas.image()


def cup() -> Image.Image:
    canvas = Canvas(512)
    points = canvas.points
    right = shapes.mirrored(points)
    canvas.paint(rgb(_GOLD[3]), 0.34 * fade(np.abs(points + 0.1j), 0.92, 0.15) ** 2)
    handle = [0.42 - 0.54j, *shapes.curve(0.57 - 0.37j, 0.17, 0, 140), 0.3 + 0.04j]
    _paint_solid(canvas, shapes.stroke(right, handle, 0.052), _GOLD, 0.052)
    stem = shapes.blend(
        shapes.box(points - 0.32j, 0.07, 0.2, 0.02),
        shapes.box(points - 0.52j, 0.27, 0.05, 0.04),
        0.2,
    )
    _paint_solid(canvas, stem, _GOLD, 0.08)
    _paint_solid(canvas, shapes.box(points - 0.25j, 0.15, 0.045, 0.045), _GOLD, 0.045)
    _paint_solid(canvas, shapes.box(points - 0.69j, 0.42, 0.13, 0.06), _BLUE, 0.06)
    _paint_solid(canvas, shapes.box(points - 0.69j, 0.2, 0.052, 0.025), _GOLD, 0.025)
    egg = np.hypot(points.real, 0.62 * (points.imag + 0.6)) - 0.5
    _paint_solid(canvas, np.maximum(egg, -0.68 - points.imag), _GOLD, 0.3, gloss=0.45)
    _paint_solid(canvas, shapes.box(points + 0.68j, 0.56, 0.06, 0.06), _GOLD, 0.06)
    star = shapes.polygon(points + 0.26j, shapes.corners(10, 0.22, 0.11))
    _paint_solid(canvas, star - 0.025, _RED, 0.08)
    for place, size in ((-0.44 - 0.7j, 0.24), (0.68 + 0.2j, 0.13), (-0.62 + 0.28j, 0.1)):
        canvas.paint(WHITE, twinkle(points - place, size))
    return canvas.image()


def laurel(side: int) -> Image.Image:
    """A sprig that curves round the left (-1) or the right (1) of a title."""
    canvas = Canvas(144)
    points = side * canvas.points.real + 1j * canvas.points.imag
    centre, radius = -0.72 - 0.05j, 0.92
    stalk = shapes.stroke(points, shapes.curve(centre, radius, 62, 152), 0.03)
    _paint_solid(canvas, stalk, _GOLD, 0.03)
    leaves = [(62, 0), *((along, lean) for along in (82, 105, 128) for lean in (-40, 40))]
    for along, lean in leaves:
        local = shapes.turned(points - centre - shapes.bearing(along, radius), along - 90 + lean)
        leaf = shapes.circle(shapes.mirrored(local + 0.23j) + 0.19, 0.3)
        _paint_solid(canvas, leaf, _GOLD, 0.1, gloss=0.5)
    return canvas.image()


def _paint_face(
    canvas: Canvas, points: Points, metal: Sequence[int], radius: float, tone: float
) -> None:
    """The sunken, brushed middle of a medal."""
    canvas.fill(spread(0.25 + 0.5 * points.imag, metal), shapes.circle(points, radius + 0.05))
    spokes = 0.1 * np.cos(4 * np.angle(points) + 3.4)
    canvas.fill(spread(tone + spokes - 0.2 * points.imag, metal), shapes.circle(points, radius))


def _paint_solid(
    canvas: Canvas, shape: Field, colours: Sequence[int], bevel: float, gloss: float = 0.85
) -> None:
    normals = lighting.inflate(canvas, shape, bevel)
    tone = 0.95 * lighting.diffuse(normals) - 0.2 - 0.1 * canvas.points.imag
    tone += 0.34 * lighting.underglow(normals) + 0.1 * bell(canvas.points.real + 0.22, 0.1)
    canvas.fill(rgb(colours[0]), shape - 3 * canvas.pixel)
    canvas.fill(spread(tone, colours), shape)
    canvas.paint(WHITE, gloss * lighting.gloss(normals) * canvas.cover(shape))
