"""The HUD: a candy-cane frame round a tray of cream, a gilded medallion and a satin ribbon."""

from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import BERRY, CREAM, FLAVOURS, GOLD
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, Shades, mix, rgb
from game.artwork.sprites.fields import Field, bell, fade
from game.artwork.sprites.series import Painters
from game.ui.core.geometry import Rect
from game.ui.look.hud_plan import TALL, WIDE, HudPlan

# Layout pixels to a unit of the canvas, and sprite pixels to a layout pixel.
_UNIT, _DENSITY = 24, 2
# Alpha is stored losslessly, so it is most of a sprite's bytes.
_SHADOW_LEVELS = 6
_OUTLINE = rgb(0x4A0834)
_BLUE, _RED = FLAVOURS["blue"], FLAVOURS["red"]


class _Smooth(Canvas):
    """Large, plain curves need no supersampling."""

    supersample = 1


def frame(plan: HudPlan) -> Image.Image:
    area = plan.backing
    size = round(area.width * _DENSITY), round(area.height * _DENSITY)
    canvas = _Smooth(*size, reach=min(area.width, area.height) / 2 / _UNIT)

    def box(rect: Rect, radius: float) -> Field:
        centre = (complex(*rect.centre) - complex(*area.centre)) / _UNIT
        sides = (length / _UNIT for length in (rect.width / 2, rect.height / 2, radius))
        return shapes.box(canvas.points - centre, *sides)

    body, tray, channel = box(plan.frame, 21), box(plan.tray, 13), box(plan.channel, 8.5)
    side = canvas.extruded(body, 0.15)
    canvas.paint(_OUTLINE, 0.34 * canvas.cover(np.roll(side, 4, axis=0) - 0.08))
    canvas.fill(_OUTLINE, side - 0.05)
    canvas.fill(glaze.shade(BERRY, 0.08), side)
    _paint_cane(canvas, body, shapes.union(tray, channel))
    _paint_hollow(canvas, tray, rgb(0xD9A679), rgb(0xFFF8E6))
    _paint_hollow(canvas, channel, rgb(0x1C0430), rgb(0x54146A))
    return canvas.image(_SHADOW_LEVELS)


def _paint_cane(canvas: Canvas, body: Field, hollows: Field) -> None:
    solid = slab(canvas, np.maximum(body, -hollows), 0.2)
    points, tone = canvas.points, glaze.opaque_tone(solid)
    # The stripes bend as they go over the top, as they do on a twisted stick.
    twist = points.real + 0.7 * points.imag + 0.1 * solid.normals[..., 1] ** 3
    stripes = fade(np.sin(twist * 6.4), 0.25, 0.45)
    canvas.fill(mix(BERRY(tone - 0.14), BERRY(tone + 0.42), stripes), body)
    glaze.polish(canvas, solid, 0.8)
    piping = slab(canvas, shapes.outline(hollows - 0.03, 0.065), 0.065)
    glaze.coat(canvas, piping, GOLD, glaze.opaque_tone(piping) + 0.14, line=0.02)


def _paint_hollow(canvas: Canvas, shape: Field, shadow: Field, floor: Field) -> None:
    lit = canvas.blur(np.roll(canvas.cover(shape), (6, 2), axis=(0, 1)), 0.09)
    canvas.fill(mix(shadow, floor, lit), shape + 0.03)


def medallion() -> Image.Image:
    canvas = _Smooth(200)
    points = canvas.points + 0.03j
    petals = np.abs(np.cos(8 * np.angle(points)))
    _paint_rim(canvas, np.abs(points) - 0.82 - 0.075 * petals, GOLD, 0.035 * petals)
    _paint_dome(canvas, 0.69, _BLUE, 0.02)
    return canvas.image(_SHADOW_LEVELS)


def alarm() -> Image.Image:
    """Spiked and pale where the medallion is round and dark, so that colour is not all it has."""
    canvas = _Smooth(200)
    spikes = shapes.polygon(canvas.points + 0.03j, shapes.corners(32, 0.9, 0.74)) - 0.025
    _paint_rim(canvas, spikes, _RED, 0)
    _paint_dome(canvas, 0.64, FLAVOURS["yellow"], 0.62)
    return canvas.image(_SHADOW_LEVELS)


def socket() -> Image.Image:
    """What a booster stands on."""
    canvas = _Smooth(128)
    _paint_rim(canvas, shapes.circle(canvas.points + 0.03j, 0.89), GOLD, 0)
    _paint_dome(canvas, 0.72, CREAM, 0.3)
    return canvas.image(_SHADOW_LEVELS)


def star_to_win() -> Image.Image:
    """A gold setting that waits for its star."""
    canvas = Canvas(80)
    shape = shapes.polygon(canvas.points - 0.05j, shapes.corners(10, 0.8, 0.42)) - 0.1
    canvas.fill(_OUTLINE, shape - 0.06)
    setting = slab(canvas, shape, 0.12)
    canvas.fill(GOLD(glaze.opaque_tone(setting) + 0.14), shape)
    _paint_hollow(canvas, shape + 0.12, rgb(0x2A0840), rgb(0x8A2A9C))
    return canvas.image(_SHADOW_LEVELS)


def _paint_rim(canvas: Canvas, shape: Field, shades: Shades, fluting: Field | float) -> None:
    side = canvas.extruded(shape, 0.07)
    canvas.fill(_OUTLINE, side - 0.025)
    canvas.fill(glaze.shade(shades, 0.14), side)
    ring = balloon(canvas, np.maximum(shape, -shapes.circle(canvas.points + 0.03j, 0.62)))
    glaze.metal(canvas, ring.embossed(canvas, fluting * ring.fullness), shades)


def _paint_dome(canvas: Canvas, radius: float, shades: Shades, lift: float) -> None:
    points = (canvas.points + 0.03j) / radius
    shape = (np.abs(points) - 1) * radius
    pool = 0.5 * bell(np.abs(points - 0.1 - 0.85j), 0.62) * fade(shape, 0, -0.09)
    tone = lift + 0.26 * fade(shape, 0.02, -0.2) + pool
    canvas.fill(_OUTLINE, shape - 0.022)
    canvas.fill(shades(tone), shape)
    glass = np.hypot(points.real / 0.8, (points.imag + 0.42) / 0.52)
    canvas.paint(WHITE, 0.3 * fade(glass, 1, 0.96) * fade(points.imag, 0.15, -0.9))
    glint = shapes.stroke(points, shapes.curve(0, 0.86, -68, -42)[::3], 0.04)
    canvas.paint(WHITE, 0.9 * canvas.cover(glint * radius))


def ribbon() -> Image.Image:
    canvas = _Smooth(498, 64)
    points = shapes.mirrored(canvas.points)
    x, y = points.real, points.imag
    tail = shapes.polygon(points, [6 - 0.4j, 7.6 - 0.34j, 7.15 + 0.24j, 7.6 + 0.8j, 6 + 0.8j])
    band = shapes.box(points + 0.1j, 6.65, 0.74, 0.22)
    canvas.fill(glaze.shade(_BLUE, 0), tail - 0.1)
    canvas.fill(_BLUE(0.04 + 0.36 * fade(x, 6.6, 7.4) - 0.1 * y), tail)
    canvas.fill(_OUTLINE, band - 0.08)
    edging = slab(canvas, band, 0.14)
    canvas.fill(GOLD(glaze.opaque_tone(edging) + 0.14), band)
    satin = 0.2 + 0.2 * bell(y + 0.5, 0.3) + 0.2 * bell(x - 5.9, 0.35) - 0.16 * fade(x, 6.2, 6.6)
    canvas.fill(_BLUE(satin), shapes.box(points + 0.1j, 6.6, 0.6, 0.1))
    return canvas.image(_SHADOW_LEVELS)


SPRITES: Painters = {
    **{plan.sprite: partial(frame, plan) for plan in (WIDE, TALL)},
    **{f"hud/{paint.__name__}": paint for paint in (medallion, socket, ribbon)},
    "hud/star-to-win": star_to_win,
}
