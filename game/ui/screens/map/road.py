"""The shape of the road, which the land is painted around.

A place on the map is a complex number of map pixels: across from the middle, and up from the foot.
"""

from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise
from math import cos, pi

from game.levels.chapters import CHAPTER_LENGTH, CHAPTER_NAMES, LEVEL_COUNT, chapter_of

CHAPTER_HEIGHT = 1440
# The palace has a short stretch of land to itself, after the last chapter's.
PALACE_LAND = len(CHAPTER_NAMES) + 1
PALACE = complex(0, len(CHAPTER_NAMES) * CHAPTER_HEIGHT + 335)
BOTTOM, TOP = -120, len(CHAPTER_NAMES) * CHAPTER_HEIGHT + 840
# Heights within a chapter.
_GATE, _FIRST_LEVEL, _LAST_LEVEL = 70, 275, 1425
# Where the road turns in each chapter.
_BENDS = (
    (116 + 280j, -119 + 500j, 116 + 720j, -119 + 940j, 111 + 1160j, -104 + 1350j),
    (-119 + 270j, 121 + 490j, -119 + 720j, 121 + 950j, -119 + 1170j, 76 + 1355j),
    (111 + 275j, -119 + 480j, 121 + 730j, -119 + 960j, 101 + 1160j, -109 + 1350j),
    (-119 + 275j, 121 + 510j, -119 + 730j, 116 + 930j, -119 + 1160j, 81 + 1355j),
    (121 + 290j, -119 + 510j, 121 + 730j, -119 + 950j, 121 + 1170j, -99 + 1360j),
    (-119 + 280j, 116 + 500j, -119 + 720j, 116 + 940j, -119 + 1160j, 71 + 1350j),
)
# The levels that are followed by extra road, for a bridge or stairs.
_CROSSINGS = (6, 11, 22, 33, 46, 51, 66, 71, 83, 87, 91, 106, 115)
_CROSSING = 0.62
_GRAIN = 5


def foot_of(land: int) -> int:
    return (land - 1) * CHAPTER_HEIGHT


def land_at(height: float) -> int:
    return max(1, min(PALACE_LAND, int(height // CHAPTER_HEIGHT) + 1))


def gate_of(chapter: int) -> complex:
    """The middle of the threshold of the way in."""
    return complex(0, foot_of(chapter) + _GATE)


_TURNS = [
    complex(0, 2 * BOTTOM),
    *(
        place
        for chapter, bends in enumerate(_BENDS, 1)
        for place in (gate_of(chapter), *(bend + 1j * foot_of(chapter) for bend in bends))
    ),
    gate_of(PALACE_LAND),
    complex(0, 2 * TOP),
]
_TURN_HEIGHTS = [turn.imag for turn in _TURNS]


def road_at(height: float) -> complex:
    after = max(1, min(bisect(_TURN_HEIGHTS, height), len(_TURNS) - 1))
    start, end = _TURNS[after - 1], _TURNS[after]
    share = (1 - cos(pi * (height - start.imag) / (end.imag - start.imag))) / 2
    return complex(start.real + share * (end.real - start.real), height)


def place_of(level: int) -> complex:
    return _places_in(chapter_of(level))[(level - 1) % CHAPTER_LENGTH]


def crossings_beside(level: int) -> list[complex]:
    before = (one for one in (level - 1, level) if one in _CROSSINGS)
    return [(place_of(one) + place_of(one + 1)) / 2 for one in before]


def level_at(height: float) -> int:
    """The nearest."""
    chapter = min(land_at(height - _GATE), len(CHAPTER_NAMES))
    gaps = [abs(place.imag - height) for place in _places_in(chapter)]
    return min(LEVEL_COUNT, (chapter - 1) * CHAPTER_LENGTH + gaps.index(min(gaps)) + 1)


@cache
def _places_in(chapter: int) -> list[complex]:
    """Evenly along the road, but for its crossings."""
    foot, first = foot_of(chapter), (chapter - 1) * CHAPTER_LENGTH + 1
    road = [road_at(foot + up) for up in range(_FIRST_LEVEL, _LAST_LEVEL + 1, _GRAIN)]
    lengths = [0, *accumulate(abs(b - a) for a, b in pairwise(road))]
    gaps = (1 + _CROSSING * (first + step in _CROSSINGS) for step in range(CHAPTER_LENGTH - 1))
    steps = [0, *accumulate(gaps)]
    places = []
    for step in steps:
        length = step / steps[-1] * lengths[-1]
        after = min(bisect(lengths, length), len(road) - 1)
        share = (length - lengths[after - 1]) / (lengths[after] - lengths[after - 1])
        places.append(road[after - 1] + share * (road[after] - road[after - 1]))
    return places
