"""How light falls on sugar and metal, and the cell that a piece is painted in."""

import numpy as np

from game.artwork.sprites import lighting
from game.artwork.sprites.candy.solid import Solid, balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, Shades, mix
from game.artwork.sprites.fields import Field, bell, fade

CELL = 160
SHADOW_LEVELS = 31  # Alpha is stored losslessly, and a narrow shadow needs no more steps.


def shade(shades: Shades, tone: float) -> Field:
    return shades(np.array(tone))


def ground(canvas: Canvas, shape: Field) -> None:
    canvas.shadow(shape, drop=0.05, softness=0.035, opacity=0.7)


def lightward(solid: Solid) -> Field:
    """From -1 on the lower right edge to 1 on the upper left."""
    return np.asarray(-0.5 * solid.normals[..., 0] - 0.866 * solid.normals[..., 1])


def clear_tone(solid: Solid) -> Field:
    """Light crosses a boiled sweet and pools inside its far edge."""
    facing, upright = lightward(solid), solid.normals[..., 2]
    pool = fade(facing, 0.1, -0.55) * fade(solid.fullness, 0.22, 0.62)
    return np.asarray(0.12 + 0.32 * fade(upright, 0.05, 0.98) + 0.07 * facing + 0.44 * pool)


def opaque_tone(solid: Solid) -> Field:
    bounce = 0.2 * lighting.underglow(solid.normals)
    return np.asarray(0.85 * lighting.diffuse(solid.normals) - 0.17 + bounce)


def coat(canvas: Canvas, solid: Solid, shades: Shades, tone: Field, line: float = 0.016) -> None:
    """The body's colour inside a dark line, which holds it apart from whatever is behind."""
    seen = solid.shape < line + canvas.pixel
    colour = np.zeros(solid.normals.shape, np.float32)
    colour[seen] = mix(shade(shades, 0.03), shades(tone[seen]), canvas.cover(solid.shape[seen]))
    canvas.fill(colour, solid.shape - line)


def polish(canvas: Canvas, solid: Solid, strength: float = 1) -> None:
    seen = solid.shape < canvas.pixel
    light = np.zeros(seen.shape, np.float32)
    light[seen] = strength * _reflections(solid.part(seen))
    canvas.paint(WHITE, light * canvas.cover(solid.shape))


def _reflections(solid: Solid) -> Field:
    """A broad sheen, the lamp itself, and a thin light from behind."""
    x, y, upright = np.moveaxis(solid.normals, -1, 0)
    facing, sideways = lightward(solid), 0.866 * x - 0.5 * y
    sheen = 0.3 * fade(facing, 0.15, 0.85) * fade(upright, 0.54, 0.58)
    arc = np.hypot((np.hypot(x, y) - 0.6) / 0.125, sideways / 0.32)
    lamp = (0.88 * fade(arc, 1.03, 0.88) + 0.14 * bell(arc, 1.6)) * (facing > 0)
    behind = 0.5 * fade(facing, -0.55, -0.85) * bell(solid.shape + 0.035, 0.015)
    return np.asarray(np.maximum(sheen + lamp, behind))


def gummy(canvas: Canvas, shape: Field, shades: Shades, lift: Field | float = 0) -> None:
    solid = balloon(canvas, shape)
    coat(canvas, solid, shades, clear_tone(solid) + lift)
    polish(canvas, solid)


def fondant(canvas: Canvas, solid: Solid, shades: Shades, shine: float = 0.8) -> None:
    coat(canvas, solid, shades, opaque_tone(solid))
    polish(canvas, solid, shine)


def metal(canvas: Canvas, solid: Solid, shades: Shades, turn: float = 0) -> None:
    """Bands of mirrored room are what tell metal from plastic."""
    x, y, _ = np.moveaxis(solid.normals, -1, 0)
    bands = 0.17 * np.cos(7.5 * x + 3.5 * y + 3.2 + turn)
    coat(canvas, solid, shades, opaque_tone(solid) + bands + 0.04)
    polish(canvas, solid, 0.85)
