"""The campaign's plan: where each thing is introduced, and how often the casual bot should win."""

from typing import NamedTuple

from game.levels.chapters import chapter_of
from game.rules.trail.level import Level

GENTLE_START = 10
# Levels 1 to 7 teach swapping, each special and combinations.
_BASICS = range(1, 8)
# An obstacle needs a line only once the campaign introduces it.
INTRODUCED_AT = {
    "jelly": 8,
    "double jelly": 16,
    "hole": 21,
    "making specials": 31,
    "split board": 41,
    "six colours": 51,
    "lock": 61,
    "chocolate": 66,
    "ingredient": 71,
    "locks, chocolate and ingredients together": 76,
    "frosting": 81,
    "countdown": 86,
    "swirl": 87,
    "fountain": 91,
    "egg": 101,
}
FINALES = (*range(96, 101), *range(116, 121))

# Past this level, random play must trail the casual bot by this much on average.
SKILL_FROM, SKILL_MARGIN = 20, 0.2
MOST_SHUFFLED = 0.2

_TOOTH = 5


class Band(NamedTuple):
    name: str
    lowest: float
    highest: float


GENTLE, ORDINARY, HARD = (
    Band("gentle", 0.8, 1),
    Band("ordinary", 0.45, 0.85),
    Band("hard", 0.2, 0.45),
)


def introduces(number: int) -> bool:
    return number in _BASICS or number in INTRODUCED_AT.values()


def band_of(number: int, level: Level) -> Band:
    if number <= GENTLE_START or introduces(number):
        return GENTLE
    return HARD if level.is_hard else ORDINARY


def aim_of(number: int, level: Level) -> float:
    """Well inside the band, since 200 games measure a rate only to about 7 points either way.

    Ordinary levels fall through each run of five, to a trough that is lower in each chapter.
    """
    band, chapter = band_of(number, level), chapter_of(number)
    if band is not ORDINARY:
        return 0.325 if band is HARD else 0.98 if number <= GENTLE_START else 0.93
    peak, trough = 0.75 - 0.008 * chapter, 0.7 - 0.024 * chapter
    if number in FINALES:
        # About two moves tighter than the peak that a new run would have started from.
        return trough + 0.01 * (-number % _TOOTH)
    return peak + (trough - peak) * ((number - 1) % _TOOTH) / (_TOOTH - 1)
