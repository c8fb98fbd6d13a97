"""How often the casual bot should win each level, and with how many stars."""

from typing import NamedTuple

from game.levels.chapters import chapter_of
from game.levels.pace import introduces
from game.progress.trials import STAR_AIMS
from game.rules.trail.level import Level

GENTLE_START = 10
# The first levels are short: the median win takes this many moves.
SHORT_START, SHORT_WIN = 5, range(5, 9)
# A newcomer who swaps without a plan should still have moves to spare.
FEWEST_OPENING_MOVES = 20
FINALE = range(116, 121)

# Past this level, random play must trail the casual bot by this much on average.
SKILL_FROM, SKILL_MARGIN = 20, 0.2
MOST_SHUFFLED = 0.2

_TOOTH = 5


class Band(NamedTuple):
    name: str
    lowest: float
    highest: float
    # The least shares of its wins that earn two stars or more, and three.
    star_shares: tuple[float, float] = (0.75, 0.33)
    # What the tuner aims at for those, since a hard level's check has only some sixty wins.
    star_aims: tuple[float, float] = STAR_AIMS


OPENING, GENTLE, ORDINARY, HARD = (
    Band("opening", 0.9, 1, (0.75, 0.75), (0.98, 0.9)),
    Band("gentle", 0.8, 1),
    Band("ordinary", 0.45, 0.85),
    Band("hard", 0.2, 0.45),
)


def band_of(number: int, level: Level) -> Band:
    if number <= GENTLE_START:
        return OPENING
    if introduces(number):
        return GENTLE
    return HARD if level.is_hard else ORDINARY


def aim_of(number: int, level: Level) -> float:
    """Well inside the band, since 200 games measure a rate only to about 7 points either way.

    Ordinary levels fall through each run of five, to a trough that is lower in each chapter.
    """
    band, chapter = band_of(number, level), chapter_of(number)
    if band is not ORDINARY:
        return {OPENING: 0.995, GENTLE: 0.93, HARD: 0.325}[band]
    peak, trough = 0.755 - 0.008 * chapter, 0.715 - 0.024 * chapter
    if number in FINALE:
        # About two moves tighter than the peak that a new run would have started from.
        return trough + 0.01 * (-number % _TOOTH)
    return peak + (trough - peak) * ((number - 1) % _TOOTH) / (_TOOTH - 1)
