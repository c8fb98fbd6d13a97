"""Where the traveller stands by each level, so as to cover no number, star or tag."""

from functools import cache

from game.levels.chapters import LEVEL_COUNT
from game.ui.screens.map import road

TRAVELLER_HEIGHT = 64
_TRAVELLER_REACH = 20
# From a level's middle: to its side, to the top of its tag, and to the foot of its stars or rim.
_SIDE, _TAG, _STARS, _RIM = 32, 39, 42, 28
# What the narrowest screen shows on each side of the middle.
_IN_VIEW = 195
# How far it keeps from the middle of a bridge or of stairs.
_CROSSING = 58
_OFFSETS = [
    complex(across, up) for across in (52, 56, 62, 74) for up in (-14, -4, -26, 8, 20, 32, -40)
]


@cache
def perch_of(level: int) -> complex:
    """Towards the middle of the screen if there is room."""
    place = road.place_of(level)
    inward = -1 if place.real > 0 else 1
    feet = (place + complex(side * o.real, o.imag) for o in _OFFSETS for side in (inward, -inward))
    return next(foot for foot in feet if _is_clear(foot, level))


def _is_clear(foot: complex, level: int) -> bool:
    for other in range(max(1, level - 2), min(LEVEL_COUNT, level + 2) + 1):
        gap = foot - road.place_of(other)
        below = _STARS if other <= level else _RIM
        if abs(gap.real) < _SIDE + _TRAVELLER_REACH and -below - TRAVELLER_HEIGHT < gap.imag < _TAG:
            return False
    is_at_crossing = any(abs(foot - one) < _CROSSING for one in road.crossings_beside(level))
    return abs(foot.real) + _TRAVELLER_REACH <= _IN_VIEW and not is_at_crossing
