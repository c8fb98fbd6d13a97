"""A stopwatch in a peppermint case."""

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import glaze, stage
from game.artwork.sprites.candy.flavours import BERRY, CREAM, FLAVOURS, GOLD
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, mix
from game.artwork.sprites.fields import Field, Points, fade
from game.ui.look import palette

_CENTRE = 0.16j


def stopwatch(size: int, degrees: float) -> Image.Image:
    canvas = stage.stage(size)
    local = shapes.turned(canvas.points - _CENTRE, 0.5 * degrees)
    stage.paint_halo(
        canvas, shapes.union(shapes.circle(local, 0.84), _buttons(local)), palette.PINK
    )
    _paint_watch(canvas, local, 60 + 2.5 * degrees)
    return stage.finish(canvas, -0.5 - 0.36j, degrees)


def clock() -> Image.Image:
    canvas = Canvas(128, reach=1.12)
    local = canvas.points - _CENTRE
    glaze.ground(canvas, shapes.circle(local, 0.84))
    _paint_watch(canvas, local, 60)
    return canvas.image(glaze.SHADOW_LEVELS)


def _paint_watch(canvas: Canvas, local: Points, hand: float) -> None:
    glaze.metal(canvas, balloon(canvas, _buttons(local)), GOLD)
    _paint_face(canvas, local, hand)
    _paint_case(canvas, local)
    bezel = shapes.outline(shapes.circle(local, 0.575), 0.032)
    hub = shapes.circle(local, 0.075)
    glaze.metal(canvas, balloon(canvas, shapes.union(bezel, hub)), GOLD)


def _buttons(local: Points) -> Field:
    side = shapes.turned(shapes.mirrored(local), 42)
    stems = shapes.box(local + 0.9j, 0.08, 0.12, 0.01), shapes.box(side + 0.86j, 0.055, 0.1, 0.01)
    caps = shapes.box(local + 1.05j, 0.21, 0.095, 0.07), shapes.box(side + 0.97j, 0.12, 0.06, 0.05)
    return shapes.union(*stems, *caps)


def _paint_case(canvas: Canvas, local: Points) -> None:
    solid = balloon(canvas, shapes.outline(shapes.circle(local, 0.7), 0.14))
    across = np.clip((np.abs(local) - 0.7) / 0.15, -1, 1)
    # The stripes wind round the tube, as on a candy cane.
    twist = np.sin(8 * np.angle(local) + 1.25 * np.arcsin(across))
    red = FLAVOURS["red"](glaze.clear_tone(solid) + 0.04)
    canvas.fill(glaze.shade(FLAVOURS["red"], 0.05), solid.shape - 0.014)
    canvas.fill(mix(red, CREAM(glaze.opaque_tone(solid)), fade(twist, 0.15, 0.27)), solid.shape)
    glaze.polish(canvas, solid)


def _paint_face(canvas: Canvas, local: Points, hand: float) -> None:
    radius, blue = np.abs(local), FLAVOURS["blue"]
    shadow = 0.45 * fade(np.abs(local - (0.05 + 0.08j)), 0.42, 0.66)
    canvas.fill(CREAM(0.7 - shadow), radius - 0.6)
    swept = np.maximum(np.maximum(-local.real, shapes.turned(local, hand).real), radius - 0.52)
    canvas.fill(BERRY(0.92 - 0.6 * radius), swept)
    sector = np.pi / 6
    folded = local * np.exp(-1j * sector * np.round(np.angle(local) / sector))
    canvas.fill(glaze.shade(blue, 0.18), shapes.stroke(folded, [0.43, 0.485], 0.02))
    needle = (
        shapes.polygon(shapes.turned(local, hand), [-0.43j, 0.04 + 0.12j, -0.04 + 0.12j]) - 0.018
    )
    canvas.shadow(needle, drop=0.035, softness=0.015, opacity=0.35)
    canvas.fill(blue(0.4 - 5 * shapes.turned(local, hand).real), needle)
    glass = np.maximum(radius - 0.52, -shapes.circle(local - (0.25 + 0.4j), 0.68))
    canvas.paint(WHITE, 0.3 * canvas.cover(glass))
