"""What a player has been taught. It is kept by the thing, since levels may be rearranged."""

from collections.abc import Iterable, Mapping

from game.levels.pace import INTRODUCED_AT, MOVE_LESSONS
from game.progress.profile import TAUGHT, Profile
from game.progress.trail.standing import next_level

_MOVES = ("match", "striped", "wrapped", "fish", "colour bomb", "combination")
TAUGHT_AT = {
    **dict(zip(_MOVES, MOVE_LESSONS, strict=True)),
    **INTRODUCED_AT,
    "sliding": INTRODUCED_AT["frosting"],
}
# The first release's campaign, which marked each lesson as "lesson/LEVEL". Never change it.
_ONCE_TAUGHT_AT = {
    **dict(zip(_MOVES, range(1, 7), strict=True)),
    "colour bomb and striped": 7,
    "jelly": 8,
    "double jelly": 16,
    "hole": 21,
    "making specials": 31,
    "split board": 41,
    "six colours": 51,
    "lock": 61,
    "chocolate": 66,
    "ingredient": 71,
    "blocked ingredient": 76,
    "frosting": 81,
    "countdown": 86,
    "swirl": 87,
    "fountain": 91,
    "egg": 101,
}
_OLD_MARKS = {f"lesson/{level}": level for level in _ONCE_TAUGHT_AT.values()}


def taught_by(number: int, slides: bool) -> set[str]:
    """What a level's own lesson is about. Only the first release's levels have plain gravity."""
    campaign = TAUGHT_AT if slides else _ONCE_TAUGHT_AT
    return {thing for thing, level in campaign.items() if level == number} or {f"level {number}"}


def known_to(profile: Profile) -> set[str]:
    """With whatever the first release taught, up to where the player came in it."""
    reached = reached_in_release(profile)
    shown = {mark.removeprefix(TAUGHT) for mark in profile.marks if mark.startswith(TAUGHT)}
    earlier = {thing for thing, level in _ONCE_TAUGHT_AT.items() if level < reached}
    return shown | (earlier - _missed_when_relaxed(profile, _ONCE_TAUGHT_AT))


def missed_by(profile: Profile) -> set[str]:
    """What the player has never been taught, though past the level that now teaches it."""
    last = min(reached_in_release(profile), next_level(profile) - 1)
    passed = {thing for thing, level in TAUGHT_AT.items() if level <= last}
    return (passed | _missed_when_relaxed(profile, TAUGHT_AT)) - known_to(profile)


def reached_in_release(profile: Profile) -> int:
    """The first level that was not played in the first release. It is 0 for a newer player."""
    seen = (level + 1 for mark, level in _OLD_MARKS.items() if mark in profile.marks)
    return max(profile.release_level, max(seen, default=0))


def with_taught(profile: Profile, things: Iterable[str]) -> Profile:
    return profile._replace(marks=profile.marks | {TAUGHT + thing for thing in things})


def _missed_when_relaxed(profile: Profile, taught_at: Mapping[str, int]) -> set[str]:
    """Relaxed mode has no countdown bombs, and its wins score nothing."""
    level = taught_at["countdown"]
    is_missed = profile.bests.get(f"trail/{level}") == 0 and f"lesson/{level}" not in profile.marks
    return {"countdown"} if is_missed else set()
