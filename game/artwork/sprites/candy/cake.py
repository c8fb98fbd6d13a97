"""The cake: a platter two cells wide, eight slices that stand on it, and one slice as its icon."""

import cmath
from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import chips, glaze
from game.artwork.sprites.candy.flavours import BERRY, CREAM, FLAVOURS, GOLD, ICING, SPONGE
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import mix
from game.artwork.sprites.fields import Field, Points, bell, fade, noise, vectors
from game.artwork.sprites.series import Painters

# A cell is two units wide. Seen from the front, the cake's round top is this much flattened.
_RADIUS, _HEIGHT, _FLATTENING = 1.66, 0.68, 0.8
# From the platter's middle to that of the cake's top.
_TOP = -0.42j
# A slice leans out of its cell, so its sprite is larger.
_SLICE_SPAN = 1.5
# The bearing of each slice, by its cell in reading order, and the last to go first. Those at the
# very back and front go sooner, since theirs are the gaps that show best.
_BEARINGS = ((-67.5, -22.5), (67.5, 22.5), (-112.5, -157.5), (112.5, 157.5))
# Down the cut face, as shares of its height: where each filling lies, and half its thickness.
_FILLINGS = ((0.38, 0.085, CREAM), (0.7, 0.07, FLAVOURS["red"]))


def platter() -> Image.Image:
    canvas = Canvas(2 * glaze.CELL, reach=2)
    points = canvas.points + 0.03j
    # Between a circle and a square, so that it claims all four cells and leaves their jelly seen.
    radius = (np.abs(points.real) ** 2.8 + np.abs(points.imag * 1.03) ** 2.8) ** (1 / 2.8)
    angle = np.angle(points)
    edge = radius - 1.85 - 0.07 * np.abs(np.cos(12 * angle))
    glaze.ground(canvas, edge)
    glaze.metal(canvas, slab(canvas, edge, 0.1), GOLD)
    dish = slab(canvas, edge + 0.08, 0.08).embossed(canvas, 0.07 * fade(radius, 1.35, 1.62))
    lace = fade(np.hypot(radius - 1.69, 0.14 * np.sin(12 * angle)), 0.06, 0.04)
    tone = glaze.opaque_tone(dish) - 0.14 + 0.12 * fade(radius, 1.4, 1.6) - 0.3 * lace
    sheen = 0.1 * bell(points.real + points.imag + 0.6, 0.4)
    glaze.coat(canvas, dish, ICING, tone + sheen, line=0.012)
    _paint_crumbs(canvas)
    return canvas.image(glaze.SHADOW_LEVELS)


def _paint_crumbs(canvas: Canvas) -> None:
    """They are seen once the slices over them have gone."""
    # Turns of the golden angle scatter evenly.
    places = (cmath.rect(0.25 * number**0.5, 2.4 * number) for number in range(1, 20))
    grains = (
        shapes.circle(canvas.points - place - 0.15j, 0.03 + 0.014 * (number % 3))
        for number, place in enumerate(places)
    )
    solid = slab(canvas, shapes.union(*grains), 0.04)
    glaze.coat(canvas, solid, SPONGE, glaze.opaque_tone(solid), line=0.008)


def slice_on_platter(corner: int, number: int) -> Image.Image:
    """Centred on its cell."""
    canvas = Canvas(round(glaze.CELL * _SLICE_SPAN), reach=_SLICE_SPAN)
    cell = complex(corner % 2 * 2 - 1, corner // 2 * 2 - 1)
    _paint_slice(canvas, canvas.points + cell - _TOP, _BEARINGS[corner][number], _HEIGHT)
    return canvas.image(glaze.SHADOW_LEVELS)


def icon() -> Image.Image:
    canvas = Canvas(glaze.CELL, reach=0.92)
    _paint_slice(canvas, canvas.points - (-0.82 - 0.42j), 97, 0.56)
    return canvas.image(glaze.SHADOW_LEVELS)


def _paint_slice(canvas: Canvas, points: Points, bearing: float, height: float) -> None:
    """`points` has the middle of the cake's top at zero."""
    top = _wedge(_from_above(points), bearing)
    canvas.shadow(
        _wedge(_from_above(points - height * 1j), bearing) - 0.03,
        drop=0.03,
        softness=0.04,
        opacity=0.5,
    )
    _paint_sides(canvas, points, bearing, height)
    solid = slab(canvas, top, 0.1)
    gleam = 0.16 * bell(np.abs(_from_above(points) + 0.3 + 0.4j) - 0.45, 0.3)
    glaze.coat(canvas, solid, BERRY, glaze.opaque_tone(solid) - 0.06 + gleam, line=0.008)
    glaze.polish(canvas, solid, 0.8)
    _paint_sprinkles(canvas, points, bearing)
    _paint_topping(canvas, points - _from_front(shapes.bearing(bearing, 0.73 * _RADIUS)))


def _from_above(points: Points) -> Points:
    return np.asarray(points.real + 1j * points.imag / _FLATTENING)


def _from_front(point: complex) -> complex:
    return complex(point.real, point.imag * _FLATTENING)


def _wedge(plan: Points, bearing: float) -> Field:
    local = shapes.mirrored(shapes.turned(plan, bearing))
    cut = shapes.turned(local, 22.5).real + 0.008
    return -shapes.blend(-cut, -shapes.circle(plan, _RADIUS), 0.07)


def _paint_sides(canvas: Canvas, points: Points, bearing: float, height: float) -> None:
    """Each pixel shows the highest level of the slice that covers it."""
    top = _wedge(_from_above(points), bearing)
    body, drop = top.copy(), np.full(top.shape, height, np.float32)
    for rows in range(round(height / canvas.pixel), 0, -1):
        np.putmask(drop[rows:], top[:-rows] < 0, rows * canvas.pixel)
        np.minimum(body[rows:], top[:-rows], out=body[rows:])
    # Only what shows is shaded, which is a small part of the sprite.
    seen = (body < canvas.pixel) & (top > -canvas.pixel)
    points, drop = points[seen], drop[seen]
    plan, depth = _from_above(points - 1j * drop), drop / height
    is_outside = fade(np.abs(plan), _RADIUS - 0.05, _RADIUS - 0.025)
    colour = np.zeros((*seen.shape, 3), np.float32)
    colour[seen] = mix(_cut_face(points, plan, depth), _iced_side(plan, depth), is_outside)
    canvas.fill(glaze.shade(SPONGE, 0), body - 0.008)
    canvas.fill(colour, body + 0.004)


def _cut_face(points: Points, plan: Points, depth: Field) -> Field:
    crumb = noise(vectors(points.real, points.imag), 60)
    light = -0.1 * depth + 0.06 * np.abs(plan)
    colour = SPONGE(0.55 + light + 0.05 * crumb - 0.16 * fade(crumb, -1, -1.8))
    wavy = depth + 0.018 * np.sin(13 * np.abs(plan))
    for middle, half, shades in (*_FILLINGS, (0, 0.12, BERRY)):
        tone = 0.5 + light - 0.14 * (wavy - middle) / half
        colour = mix(colour, shades(tone), fade(np.abs(wavy - middle), half + 0.012, half - 0.012))
    return colour


def _iced_side(plan: Points, depth: Field) -> Field:
    """Cream, with the glaze running down it and a row of pearls at its foot."""
    angle = np.angle(plan)
    light = 0.1 * np.sin(angle) - 0.13 * np.cos(angle)
    reach = 0.1 + 0.13 * np.cos(8 * angle + 1) ** 2 + 0.06 * np.sin(5 * angle)
    wave = np.cos(24 * angle)
    below = depth - 0.3 - np.sign(wave) * np.abs(wave) ** 0.6 * np.where(wave > 0, reach, 0.08)
    colour = CREAM(0.45 + light - 0.3 * bell(below, 0.09) - 0.22 * bell(depth - 0.82, 0.1))
    run = BERRY(0.36 + light + 0.25 * bell(below + 0.09, 0.05) * fade(wave, 0, 1))
    colour = mix(colour, run, fade(below, 0.015, -0.015))
    pearl = (np.mod(angle * 20 / np.pi, 1) - 0.5) * 2 + 1j * (depth - 0.89) / 0.15
    shine = 0.3 + 0.6 * bell(np.abs(pearl + 0.25 + 0.35j), 0.75)
    return mix(colour, GOLD(shine + light / 2), fade(np.abs(pearl), 1.05, 0.9))


def _paint_sprinkles(canvas: Canvas, points: Points, bearing: float) -> None:
    places = ((0, 0.36), (-9, 0.62), (10, 0.72))
    for number, (aside, reach) in enumerate(places):
        local = points - _from_front(shapes.bearing(bearing + aside, reach))
        grain = shapes.stroke(shapes.turned(local, 2 * bearing + 70 * number), [-0.04, 0.04], 0.028)
        canvas.fill(glaze.shade(BERRY, 0.25), np.roll(grain, 3, axis=0))
        canvas.fill(glaze.shade((ICING, GOLD, ICING)[number], 0.8), grain)


def _paint_topping(canvas: Canvas, local: Points) -> None:
    """A strawberry on a rosette of cream."""
    plan = _from_above(local)
    ridges = np.cos(8 * np.angle(plan) + 9 * np.abs(plan))
    rosette = shapes.circle(plan, 0.3) - 0.022 * ridges
    canvas.shadow(rosette, drop=0.05, softness=0.025, opacity=0.4)
    cream = balloon(canvas, rosette).embossed(canvas, 0.045 * ridges * np.abs(plan))
    glaze.coat(canvas, cream, CREAM, glaze.opaque_tone(cream) + 0.1, line=0.008)
    fruit = local + 0.12j
    berry = shapes.blend(shapes.circle(fruit, 0.165), shapes.circle(fruit + 0.15j, 0.07), 0.16)
    canvas.shadow(berry, drop=0.035, softness=0.02, opacity=0.35)
    leaves = shapes.stroke(shapes.mirrored(fruit), [0.1 + 0.05j, 0.2 + 0.13j], 0.05)
    canvas.fill(glaze.shade(FLAVOURS["green"], 0.1), leaves - 0.012)
    canvas.fill(glaze.shade(FLAVOURS["green"], 0.55), leaves)
    glaze.gummy(canvas, berry, FLAVOURS["red"], -0.04)
    grid = 46 * shapes.turned(fruit, 45)
    seeds = fade(np.cos(grid.real) + np.cos(grid.imag), 1.55, 1.8) * fade(berry, -0.015, -0.04)
    canvas.paint(glaze.shade(GOLD, 0.8), 0.9 * seeds)


def _crumb(shape: int) -> Image.Image:
    return chips.chip((SPONGE, BERRY, SPONGE)[shape], shape)


SPRITES = {"cake/goal": icon}
ON_BOARD: Painters = {
    "cake/platter": platter,
    **{
        f"cake/{corner}/{number}": partial(slice_on_platter, corner, number)
        for corner in range(4)
        for number in range(2)
    },
}
CRUMBS = {"cake": _crumb}
