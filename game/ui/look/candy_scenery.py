"""The colours of the sky, which drift from level to level."""

from game.levels.chapters import CHAPTER_LENGTH
from game.ui.core.geometry import clamp
from game.ui.core.style import Paint, blend, fade
from game.ui.look import theme


def sky_at(level: float) -> Paint:
    """Each chapter's own in its middle, and a blend of two everywhere else."""
    place = clamp((level - 0.5) / CHAPTER_LENGTH - 0.5, 0, len(theme.AMBIENCES) - 1)
    earlier = min(int(place), len(theme.AMBIENCES) - 2)
    pairs = zip(*theme.AMBIENCES[earlier : earlier + 2], strict=True)
    top, bottom = (blend(one, other, place - earlier) for one, other in pairs)
    return fade(top, bottom)
