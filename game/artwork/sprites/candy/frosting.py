"""Iced blocks: a biscuit, a sandwich, and a cake of three layers."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import BERRY, FLAVOURS, ICING, MINT, WAFER
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field, fade

_ICINGS = (ICING, MINT, BERRY)  # From the bottom layer, which is the last to go.
_STEP = 0.36


def frosting(layers: int) -> Image.Image:
    canvas = Canvas(glaze.CELL)
    _paint_wafer(canvas)
    for layer in range(layers):
        icing = _icing(canvas, layer)
        canvas.shadow(icing, drop=0.05, softness=0.025, opacity=0.35)
        solid = slab(canvas, icing, 0.2)
        tone = glaze.opaque_tone(solid) + 0.06 - 0.08 * canvas.points.imag
        glaze.coat(canvas, solid, _ICINGS[layer], tone, line=0.012)
        glaze.polish(canvas, solid)
    _paint_pearls(canvas, layers)
    return canvas.image(glaze.SHADOW_LEVELS)


def _paint_wafer(canvas: Canvas) -> None:
    local = 17 * shapes.turned(canvas.points, 45)
    grid = fade(np.maximum(np.cos(local.real), np.cos(local.imag)), 0.3, 1)
    solid = slab(canvas, shapes.box(canvas.points, 0.92, 0.94, 0.16), 0.12)
    solid = solid.embossed(canvas, 0.018 * grid)
    glaze.coat(canvas, solid, WAFER, glaze.opaque_tone(solid) + 0.14 * grid - 0.08)


def _icing(canvas: Canvas, layer: int) -> Field:
    points = canvas.points
    drips = 0.075 * np.cos(13 * points.real + np.pi * layer) + 0.035 * np.sin(
        5 * points.real + layer
    )
    hem = 0.56 - _STEP * layer + drips
    return shapes.without(shapes.box(points, 0.94, 0.94, 0.2), 0.8 * (hem - points.imag), 0.08)


def _paint_pearls(canvas: Canvas, layers: int) -> None:
    """One for each layer left."""
    height = (-0.2 - 0.17 * (layers - 1)) * 1j
    places = [height + 0.48 * (i - (layers - 1) / 2) for i in range(layers)]
    pearls = shapes.union(*(shapes.circle(canvas.points - place, 0.17) for place in places))
    ruffle = np.max(
        [
            np.cos(8 * np.angle(canvas.points - p)) * (np.abs(canvas.points - p) < 0.24)
            for p in places
        ],
        axis=0,
    )
    canvas.shadow(pearls - 0.02, drop=0.04, softness=0.025, opacity=0.4)
    solid = balloon(canvas, pearls - 0.02 - 0.015 * ruffle)
    tone = glaze.opaque_tone(solid) + 0.12 * ruffle
    glaze.coat(canvas, solid, ICING, tone, line=0.012)
    glaze.gummy(canvas, pearls + 0.1, FLAVOURS["red"])
