"""The colours of the candy screens' sky, which drift from level to level."""

from game.levels.chapters import CHAPTER_LENGTH
from game.ui.core.geometry import clamp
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


def sky_at(level: float) -> Paint:
    """Each chapter's own in its middle, and a blend of two everywhere else."""
    place = clamp((level - 0.5) / CHAPTER_LENGTH - 0.5, 0, len(_AMBIENCES) - 1)
    earlier = min(int(place), len(_AMBIENCES) - 2)
    pairs = zip(*_AMBIENCES[earlier : earlier + 2], strict=True)
    top, bottom = (blend(one, other, place - earlier) for one, other in pairs)
    return fade(top, bottom)
