"""The shape of the road. Distances along it run upward from its start, in layout pixels."""

from math import sin

from game.levels.chapters import CHAPTER_LENGTH, LEVEL_COUNT, chapter_of

STEP = 96
# Room before each chapter for its banner, and past the road's two ends.
_BANNER_ROOM = 130
_START, _END = 110, 240
_CHAPTER = CHAPTER_LENGTH * STEP + _BANNER_ROOM
LENGTH = _START + LEVEL_COUNT // CHAPTER_LENGTH * _CHAPTER - STEP + _END


def height_of(level: int) -> float:
    return _START + (level - 1) * STEP + chapter_of(level) * _BANNER_ROOM


def banner_height_of(chapter: int) -> float:
    return _START + (chapter - 1) * _CHAPTER + (_BANNER_ROOM - STEP) / 2 + 8


def level_at(height: float) -> float:
    """Roughly: it spreads each banner's room over its chapter."""
    return (height - _START) / _CHAPTER * CHAPTER_LENGTH


def sway_at(height: float) -> float:
    """From -1 at the left to 1 at the right. Two waves, so that no two bends are alike."""
    return 0.8 * sin(height / 92) + 0.2 * sin(height / 241 + 1)
