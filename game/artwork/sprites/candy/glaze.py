"""How light falls on sugar and metal, and the cell that a piece is painted in."""

import numpy as np

from game.artwork.sprites import lighting
from game.artwork.sprites.candy.solid import Solid, balloon
from game.artwork.sprites.canvas import Canvas
from game.artwork.sprites.colours import WHITE, Shades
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
    return 0.14 + 0.33 * fade(upright, 0.05, 0.98) + 0.09 * facing + 0.42 * pool


def opaque_tone(solid: Solid) -> Field:
    bounce = 0.2 * lighting.underglow(solid.normals)
    return 0.85 * lighting.diffuse(solid.normals) - 0.17 + bounce


def coat(canvas: Canvas, solid: Solid, shades: Shades, tone: Field, line: float = 0.016) -> None:
    """The body's colour inside a dark line, which holds it apart from whatever is behind."""
    canvas.fill(shade(shades, 0.03), solid.shape - line)
    canvas.fill(shades(tone), solid.shape)


def polish(canvas: Canvas, solid: Solid, strength: float = 1) -> None:
    """Reflections: a broad sheen, the lamp itself, and a thin light from behind."""
    x, y, upright = np.moveaxis(solid.normals, -1, 0)
    facing, sideways = lightward(solid), 0.866 * x - 0.5 * y
    sheen = 0.34 * fade(facing, 0.1, 0.8) * fade(upright, 0.52, 0.6)
    arc = np.hypot((np.hypot(x, y) - 0.6) / 0.115, sideways / 0.3)
    lamp = (0.9 * fade(arc, 1.08, 0.8) + 0.25 * bell(arc, 1.7)) * (facing > 0)
    behind = 0.42 * fade(facing, -0.55, -0.85) * bell(solid.shape + 0.035, 0.017)
    canvas.paint(WHITE, strength * np.maximum(sheen + lamp, behind) * canvas.cover(solid.shape))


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
