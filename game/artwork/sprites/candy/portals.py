"""Portals: a funnel that pieces sink into, a dome that they drop out of, and the marks of pairs."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import BERRY, FLAVOURS, GOLD, ICING, LICORICE, MINT
from game.artwork.sprites.candy.keyline import keyline
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, Shades
from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.lights import twinkle

_HUES = (MINT, GOLD, BERRY, FLAVOURS["blue"])
# The mouth is an ellipse, this far inside the cell's edge. A cell is two units wide.
_HALF_WIDTH, _HALF_HEIGHT, _INSET = 0.88, 0.2, 0.22
_KEYLINE = 0.055
_GLOW_LEVELS = 63


def _canvas() -> Canvas:
    """Centred on the cell's edge."""
    return Canvas(176, 96, reach=0.6)


def _mouth(points: Points) -> Field:
    x, y = points.real / _HALF_WIDTH, points.imag / _HALF_HEIGHT
    size = np.hypot(x, y)
    return np.asarray((size - 1) * size / (np.hypot(x / _HALF_WIDTH, y / _HALF_HEIGHT) + 1e-6))


def _paint_hoop(canvas: Canvas, hoop: Field, shades: Shades) -> None:
    solid = balloon(canvas, hoop)
    glaze.coat(canvas, solid, shades, glaze.opaque_tone(solid) + 0.3, line=0.014)
    glaze.polish(canvas, solid)


def funnel(shades: Shades) -> Image.Image:
    """The front of an entrance, which points the way down."""
    canvas = _canvas()
    local = canvas.points + _INSET * 1j
    mouth = _mouth(local)
    cone = shapes.polygon(local, shapes.symmetric(0.82 + 0j, 0.66 + 0.3j, 0.63j)) - 0.05
    body = np.maximum(np.maximum(cone, -mouth), -local.imag)
    keyline(canvas, body, _KEYLINE)
    glaze.metal(canvas, slab(canvas, body, 0.16), shades)
    _paint_hoop(canvas, np.maximum(shapes.outline(mouth, 0.058), -local.imag - 0.05), shades)
    return canvas.image(glaze.SHADOW_LEVELS)


def dome(shades: Shades) -> Image.Image:
    """The front of an exit, with a row of lamps."""
    canvas = _canvas()
    local = canvas.points - _INSET * 1j
    mouth = _mouth(local)
    shell = shapes.circle(local.real * 0.7 + 1j * local.imag, 0.63)
    body = np.maximum(np.maximum(shell, -mouth), local.imag)
    keyline(canvas, body, _KEYLINE)
    solid = slab(canvas, body, 0.2)
    glaze.coat(canvas, solid, shades, glaze.opaque_tone(solid) - 0.2, line=0.024)
    glaze.polish(canvas, solid, 0.7)
    _paint_hoop(canvas, np.maximum(shapes.outline(mouth, 0.075), local.imag - 0.05), shades)
    for place in (0.46 - 0.34j, 0.69 - 0.25j):
        glaze.gummy(canvas, shapes.circle(shapes.mirrored(local) - place, 0.06), ICING, 0.3)
    return canvas.image(glaze.SHADOW_LEVELS)


def well(shades: Shades) -> Image.Image:
    """What is behind the piece on an entrance's cell: a dark whirl, and light drawn into it."""
    canvas = Canvas(glaze.CELL)
    local = canvas.points - (1 - _INSET) * 1j
    _paint_light(canvas, local.real, -local.imag, shades)
    mouth = _mouth(local)
    plan = local.real / _HALF_WIDTH + 1j * local.imag / _HALF_HEIGHT
    arms = fade(np.cos(3 * np.angle(plan) + 9 * np.abs(plan)), 0, 1) * np.abs(plan)
    canvas.fill(glaze.shade(LICORICE, 0.1), mouth)
    canvas.paint(shades(0.3 + 0.3 * arms), 0.8 * arms * canvas.cover(mouth))
    _paint_hoop(canvas, shapes.outline(mouth, 0.05), shades)
    return canvas.image(_GLOW_LEVELS)


def opening(shades: Shades) -> Image.Image:
    """What is behind the piece on an exit's cell: a bright opening, and the light from it."""
    canvas = Canvas(glaze.CELL)
    local = canvas.points + (1 - _INSET) * 1j
    _paint_light(canvas, local.real, local.imag, shades)
    mouth = _mouth(local)
    canvas.fill(shades(0.75 + 0.3 * fade(mouth, 0, -0.1)), mouth)
    _paint_hoop(canvas, shapes.outline(mouth, 0.05), shades)
    return canvas.image(_GLOW_LEVELS)


def _paint_light(canvas: Canvas, across: Field, away: Field, shades: Shades) -> None:
    rays = 0.8 + 0.2 * np.cos(17 * across + 2 * np.sin(7 * across))
    strength = fade(away, 1.85, 0.1) * fade(np.abs(across), 1, 0.86) * (away > 0)
    canvas.paint(shades(0.3 + 0.35 * strength), strength * rays)
    for place in (-0.76 + 0.5j, 0.78 + 0.8j):
        canvas.paint(WHITE, 0.9 * twinkle(across + 1j * away - place, 0.17))


def flare(shades: Shades) -> Image.Image:
    """Over a mouth, while pieces pass through it."""
    canvas = _canvas()
    mouth, points = _mouth(canvas.points), canvas.points
    edge = fade(np.abs(points.real), 1.1, 0.9) * fade(np.abs(points.imag), 0.6, 0.3)
    canvas.paint(glaze.shade(shades, 0.7), 0.85 * bell(mouth, 0.24) * edge)
    canvas.paint(WHITE, bell(mouth, 0.06))
    return canvas.image(_GLOW_LEVELS)


def _heart(points: Points) -> Field:
    half = shapes.mirrored(points)
    lobe = shapes.circle(half - (0.3 - 0.22j), 0.37)
    return shapes.union(lobe, shapes.polygon(points, [-0.52, 0.52, 0.58j]) - 0.07)


def _moon(points: Points) -> Field:
    outer, inner = shapes.curve(0.15, 0.66, 150, 390), shapes.curve(0.5, 0.57, 355, 185)
    return shapes.polygon(points, [*outer, *inner]) - 0.05


def _bolt(points: Points) -> Field:
    half = [0.28 - 0.7j, 0.14 - 0.16j, 0.5 - 0.12j]
    return shapes.polygon(points, [*half, *(-corner for corner in half)]) - 0.05


_MARKS: tuple[Callable[[Points], Field], ...] = (
    lambda at: shapes.polygon(at, shapes.corners(10, 0.72, 0.33)) - 0.05,
    _moon,
    lambda at: shapes.polygon(at, [-0.7j, 0.5, 0.7j, -0.5]) - 0.05,
    _heart,
    lambda at: shapes.box(at, 0.53, 0.53, 0.1),
    lambda at: shapes.polygon(at - 0.14j, shapes.corners(3, 0.7)) - 0.06,
    lambda at: shapes.circle(at, 0.58),
    lambda at: shapes.union(shapes.box(at, 0.68, 0.21, 0.1), shapes.box(at, 0.21, 0.68, 0.1)),
    _bolt,
)


def mark(number: int) -> Image.Image:
    canvas = Canvas(64)
    shape = _MARKS[number](canvas.points)
    canvas.fill(glaze.shade(ICING, 0) * 0.3, shape - 0.18)
    solid = slab(canvas, shape, 0.2)
    canvas.fill(ICING(glaze.opaque_tone(solid) + 0.3), shape)
    return canvas.image(glaze.SHADOW_LEVELS)


SPRITES = {
    **{
        f"portal/{paint.__name__}/{hue}": partial(paint, shades)
        for paint in (funnel, dome, well, opening, flare)
        for hue, shades in enumerate(_HUES)
    },
    **{f"portal/mark/{number}": partial(mark, number) for number in range(len(_MARKS))},
}
