"""A candy in cellophane, twisted shut at two corners of its cell."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import FLAVOURS, GOLD
from game.artwork.sprites.candy.moulds import MOULDS
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.candy.sweets import paint_sweet
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, Shades
from game.artwork.sprites.fields import Field, Points, bell, fade
from game.artwork.sprites.lights import twinkle


def wrapped(colour: str) -> Image.Image:
    return in_wrapper(FLAVOURS[colour], MOULDS[colour].shape, partial(paint_sweet, colour=colour))


def in_wrapper(
    shades: Shades, shape: Callable[[Points, float], Field], paint: Callable[..., None]
) -> Image.Image:
    """`shape` and `paint` are the candy's, and each takes a `scale`."""
    canvas = Canvas(glaze.CELL)
    local = shapes.turned(canvas.points, -45)
    ends: Points = np.where(local.real < 0, -local, local)
    pouch = shapes.blend(shapes.box(local, 0.7, 0.78, 0.62), shapes.circle(ends - 0.7, 0.1), 0.2)
    glaze.ground(canvas, shapes.union(pouch, _fan(ends)))
    _paint_fans(canvas, ends, shades)
    film = shades(0.8 + 0.2 * fade(pouch, -0.2, 0) + 0.08 * np.cos(9 * np.angle(ends - 0.9)))
    canvas.paint(film, (0.8 + 0.18 * fade(pouch, -0.16, 0)) * canvas.cover(pouch))
    inside = canvas.cover(shape(canvas.points, 0.78))
    canvas.paint(glaze.shade(shades, 0.1), 0.9 * canvas.blur(inside, 0.022))
    paint(canvas, scale=0.74)
    _paint_film(canvas, ends, pouch)
    glaze.metal(canvas, balloon(canvas, shapes.box(ends - 0.78, 0.05, 0.16, 0.05)), GOLD)
    canvas.paint(WHITE, twinkle(canvas.points + (0.48 + 0.5j), 0.3))
    return canvas.image(glaze.SHADOW_LEVELS)


def _fan(ends: Points) -> Field:
    flare = shapes.polygon(ends, [0.7 - 0.03j, 0.92 - 0.35j, 1.28, 0.92 + 0.35j, 0.7 + 0.03j])
    frill = shapes.circle(ends - 0.68, 0.42) + 0.022 * np.cos(13 * np.angle(ends - 0.66))
    return np.maximum(flare, frill) - 0.025


def _paint_fans(canvas: Canvas, ends: Points, shades: Shades) -> None:
    fan = _fan(ends)
    pleats = -np.cos(13 * np.angle(ends - 0.66))
    canvas.fill(glaze.shade(shades, 0.95), fan)
    canvas.fill(shades(0.42 + 0.22 * pleats + 0.3 * fade(ends.real, 0.75, 1.1)), fan + 0.02)


def _paint_film(canvas: Canvas, ends: Points, pouch: Field) -> None:
    """Creases run out from each twist, over the candy."""
    gathered = ends - 0.84
    creases = fade(np.cos(15 * np.angle(-gathered) + 1), 0.55, 1) * fade(
        np.abs(gathered), 0.55, 0.1
    )
    slant = canvas.points.real + canvas.points.imag
    glare = 0.2 * fade(np.abs(slant + 0.42), 0.14, 0.11) + 0.14 * bell(slant + 0.14, 0.04)
    edge = 0.7 * bell(pouch + 0.012, 0.016)
    canvas.paint(WHITE, (0.6 * creases + glare + edge) * canvas.cover(pouch))
