"""Things that point: the selection, the ingredients' exit and the score target."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze
from game.artwork.sprites.candy.flavours import CREAM, FLAVOURS, GOLD, WAFER
from game.artwork.sprites.candy.keyline import keyline
from game.artwork.sprites.candy.solid import balloon, slab
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, rgb
from game.artwork.sprites.fields import bell, fade
from game.ui.look import palette


def select() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    frame = shapes.box(canvas.points, 0.89, 0.89, 0.24)
    glow = 0.9 * bell(frame, 0.07) + 0.35 * fade(frame, -0.3, 0) * (frame < 0)
    canvas.paint(rgb(palette.GOLD), glow)
    canvas.fill(WHITE, shapes.outline(frame, 0.03))
    return canvas.image(2 * glaze.SHADOW_LEVELS)


def exit_arrow() -> Image.Image:
    canvas = Canvas(64)
    outline = shapes.symmetric(0.2 - 0.6j, 0.2 - 0.08j, 0.6 - 0.08j, 0.6j)
    arrow = shapes.polygon(canvas.points, outline) - 0.08
    keyline(canvas, arrow, 0.125)
    glaze.gummy(canvas, arrow, FLAVOURS["green"], 0.1)
    return canvas.image(glaze.SHADOW_LEVELS)


def target() -> Image.Image:
    canvas = Canvas(128)
    local = canvas.points - (-0.04 + 0.04j)
    radius = np.abs(local)
    solid = slab(canvas, radius - 0.82, 0.3).embossed(canvas, 0.02 * np.abs(np.sin(radius * 19.1)))
    tone = glaze.opaque_tone(solid) - 0.08 * local.imag
    glaze.ground(canvas, solid.shape)
    glaze.coat(canvas, solid, FLAVOURS["red"], tone, line=0.025)
    for edge, shades in ((0.656, CREAM), (0.492, FLAVOURS["red"]), (0.328, CREAM), (0.18, GOLD)):
        canvas.fill(shades(tone), radius - edge)
    glaze.polish(canvas, solid, 0.8)
    _paint_arrow(canvas)
    return canvas.image(glaze.SHADOW_LEVELS)


def _paint_arrow(canvas: Canvas) -> None:
    local = shapes.mirrored(shapes.turned(canvas.points - (-0.04 + 0.04j), 45))
    shaft = shapes.stroke(local, [0, -1j], 0.05)
    flights = shapes.polygon(local, [-0.58j, 0.17 - 0.76j, 0.17 - 1.1j, -0.94j]) - 0.03
    glaze.ground(canvas, shapes.union(shaft, flights))
    glaze.gummy(canvas, flights, FLAVOURS["blue"], 0.1)
    glaze.fondant(canvas, balloon(canvas, shaft), WAFER)
