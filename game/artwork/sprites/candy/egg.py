"""The mystery egg, speckled with the colours that it may hatch."""

from functools import partial
from itertools import cycle

import numpy as np
from PIL import Image

from game.artwork.sprites import shapes
from game.artwork.sprites.candy import chips, glaze
from game.artwork.sprites.candy.flavours import CREAM, FLAVOURS, GOLD
from game.artwork.sprites.candy.solid import balloon
from game.artwork.sprites.canvas import Canvas

_SPECKLES = 34
_GOLDEN_ANGLE = 137.5


def egg() -> Image.Image:
    canvas = Canvas(glaze.CELL)
    x, y = canvas.points.real, canvas.points.imag
    solid = balloon(canvas, 0.85 * (np.hypot(x / (0.79 + 0.15 * y), y) - 0.85), 1)
    tone = glaze.opaque_tone(solid)
    glaze.ground(canvas, solid.shape)
    glaze.coat(canvas, solid, CREAM, tone - 0.04)
    surface = canvas.points * (1.35 - 0.4 * solid.fullness)
    for index, shades in zip(range(_SPECKLES), cycle(FLAVOURS.values())):
        place = shapes.bearing(_GOLDEN_ANGLE * index, 0.19 * (index + 0.5) ** 0.5)
        speckle = shapes.circle(surface - place, 0.045 + 0.022 * (index * 3 % 4))
        canvas.fill(shades(tone + 0.05), np.maximum(speckle, solid.shape))
    zigzag = y - 0.2 * solid.fullness + 0.2 - 0.8 * np.abs(surface.real % 0.4 - 0.2)
    canvas.fill(GOLD(tone - 0.35), np.maximum(np.abs(zigzag) - 0.1, solid.shape))
    canvas.fill(GOLD(tone + 0.08), np.maximum(np.abs(zigzag + 0.008) - 0.075, solid.shape))
    glaze.polish(canvas, solid)
    return canvas.image(glaze.SHADOW_LEVELS)


SPRITES = {"egg": egg}
CRUMBS = {"egg": partial(chips.chip, CREAM)}
