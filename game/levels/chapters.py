"""How the levels are grouped. It reads no level, so any screen may import it."""

from game.messages import N_

# Translators: A chapter of Candy Trail, and its town. Up to 18 letters.
CHAPTER_NAMES = (
    N_("Starlight Lane"),
    N_("Soda Bay"),
    N_("Plum Orchard"),
    N_("Cocoa Forge"),
    N_("Honey Peaks"),
    N_("Bonbon Garden"),
)
CHAPTER_LENGTH = 20
LEVEL_COUNT = CHAPTER_LENGTH * len(CHAPTER_NAMES)
LEVEL_NUMBERS = range(1, LEVEL_COUNT + 1)


def chapter_of(level: int) -> int:
    """Both count from 1."""
    return (level - 1) // CHAPTER_LENGTH + 1


def levels_of(chapter: int) -> range:
    return LEVEL_NUMBERS[(chapter - 1) * CHAPTER_LENGTH : chapter * CHAPTER_LENGTH]
