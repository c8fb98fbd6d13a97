"""Iced blocks: a wafer under one, two or three coats of icing."""

from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import chips, glaze
from game.artwork.sprites.candy.flavours import BERRY, FLAVOURS, ICING, MINT, WAFER
from game.artwork.sprites.candy.solid import slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.fields import Field, Points, fade

_ICINGS = (ICING, MINT, BERRY)  # From the bottom layer, which is the last to go.
_STEP = 0.35
_DRIPS = ((0.06, 0.17, 0.04, 0.2, 0.08), (0.13, 0.04, 0.15, 0.06), (0.05, 0.12, 0.03, 0.14, 0.06))


def frosting(layers: int) -> Image.Image:
    canvas = Canvas(glaze.CELL)
    _paint_wafer(canvas)
    for layer in range(layers):
        icing = _icing(canvas, layer)
        canvas.shadow(icing, drop=0.05, softness=0.025, opacity=0.35)
        solid = slab(canvas, icing, 0.24)
        tone = glaze.opaque_tone(solid) - 0.02 - 0.08 * canvas.points.imag
        glaze.coat(canvas, solid, _ICINGS[layer], tone, line=0.012)
        glaze.polish(canvas, solid)
    _paint_sprinkles(canvas, layers)
    return canvas.image(glaze.SHADOW_LEVELS)


def _paint_wafer(canvas: Canvas) -> None:
    local = 17 * shapes.turned(canvas.points, 45)
    grid = fade(np.maximum(np.cos(local.real), np.cos(local.imag)), 0.3, 1)
    solid = slab(canvas, shapes.box(canvas.points, 0.92, 0.94, 0.16), 0.12)
    solid = solid.embossed(canvas, 0.018 * grid)
    glaze.coat(canvas, solid, WAFER, glaze.opaque_tone(solid) + 0.14 * grid - 0.08)


def _icing(canvas: Canvas, layer: int) -> Field:
    points, hem = canvas.points, 0.42 - _STEP * layer
    sheet = points.imag - hem
    for index, length in enumerate(_DRIPS[layer]):
        x = 0.4 * index - 0.2 * (len(_DRIPS[layer]) - 1)
        drip = shapes.stroke(points - x, [(hem - 0.2) * 1j, (hem + length) * 1j], 0.11)
        sheet = shapes.blend(sheet, drip, 0.11)
    return -shapes.blend(-shapes.box(points, 0.94, 0.94, 0.2), -sheet, 0.04)


def _paint_sprinkles(canvas: Canvas, layers: int) -> None:
    count, height = 17 - 3 * layers, 1.04 - _STEP * (layers - 1)
    grains = [_grain(canvas.points, index, count, height) for index in range(count)]
    solid = slab(canvas, shapes.union(*grains), 0.045)
    canvas.shadow(solid.shape, drop=0.025, softness=0.015, opacity=0.35)
    flavours = [ICING] if layers == len(_ICINGS) else list(FLAVOURS.values())
    for index, shades in enumerate(flavours):
        share = replace(solid, shape=shapes.union(*grains[index :: len(flavours)]))
        glaze.coat(canvas, share, shades, glaze.opaque_tone(solid), line=0.01)
    glaze.polish(canvas, solid)


def _grain(points: Points, index: int, count: int, height: float) -> Field:
    # Steps of the golden ratio scatter evenly, with no two touching.
    x, y = 1.44 * (index + 0.5) / count - 0.72, (index * 0.618 + 0.2) % 1 * height - 0.76
    return shapes.stroke(shapes.turned(points - complex(x, y), 67 * index), [-0.055, 0.055], 0.042)


SPRITES = {f"frosting/{layers}": partial(frosting, layers) for layers in (1, 2, 3)}
CRUMBS = {"frosting": partial(chips.chip, ICING)}
