"""The scores at which Cascade's sky changes. A game's skies are numbered from 0, without end."""

from bisect import bisect_right

# After this many, they come round again.
DIFFERENT_SKIES = 7
# Those of the first few. Each one after them is a stride further on.
_FIRST_SCORES, _STRIDE = (0, 5_000, 15_000, 30_000, 50_000), 25_000


def score_for_sky(number: int) -> int:
    listed = min(number, len(_FIRST_SCORES) - 1)
    return _FIRST_SCORES[listed] + (number - listed) * _STRIDE


def sky_number_at(score: int) -> int:
    return bisect_right(_FIRST_SCORES, score) - 1 + max(0, score - _FIRST_SCORES[-1]) // _STRIDE
