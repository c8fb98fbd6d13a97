"""The sky and the hills behind the candy screens. The sky's colours drift from level to level."""

from math import ceil

from game.levels.chapters import CHAPTER_LENGTH
from game.rules.dice import Dice
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Rect, clamp
from game.ui.core.style import Paint, blend, fade

# The top and bottom of the sky in the middle of each chapter. Levels between are blended.
_AMBIENCES = (
    (0x241566, 0x6438B0),  # purple night
    (0x0A4468, 0x1697A3),  # ocean teal
    (0x48205E, 0x74459A),  # dusk plum
    (0x5E2033, 0xC25A3C),  # warm ember
    (0xA34F32, 0xE3A03C),  # golden dawn
    (0x9A3585, 0xEE7C9C),  # candy garden
)
_BOKEH = 16


def sky_at(level: float) -> Paint:
    """Each chapter's own in its middle, and a blend of two everywhere else."""
    place = clamp((level - 0.5) / CHAPTER_LENGTH - 0.5, 0, len(_AMBIENCES) - 1)
    earlier = min(int(place), len(_AMBIENCES) - 2)
    pairs = zip(*_AMBIENCES[earlier : earlier + 2], strict=True)
    top, bottom = (blend(one, other, place - earlier) for one, other in pairs)
    return fade(top, bottom)


def draw_sky(canvas: Canvas, screen: Rect, sky: Paint) -> None:
    """For the soft part of a still."""
    canvas.fill(screen, sky)
    between = Dice(5).between
    for _ in range(_BOKEH):
        at = between(0, screen.width), between(0, screen.height * 0.85)
        canvas.sprite("scenery/bokeh", *at, between(24, 90), alpha=between(0.15, 0.45))
    canvas.sprite("glow/white", *screen.centre, max(screen.width, screen.height), alpha=0.16)


def draw_scenery(canvas: Canvas, screen: Rect) -> None:
    height = round(min(screen.height * 0.24, 256))
    _tile(canvas, "scenery/far", screen, screen.bottom - height * 1.25, height, aspect=3)
    _tile(canvas, "scenery/near", screen, screen.bottom - height, height, aspect=3)
    _tile(canvas, "scenery/icing", screen, screen.y, round(height * 0.3), aspect=8)


def _tile(canvas: Canvas, sprite: str, screen: Rect, top: float, height: int, aspect: int) -> None:
    width = height * aspect
    for number in range(ceil(screen.width / width)):
        canvas.sprite(sprite, (number + 0.5) * width, top + height / 2, width, height)
