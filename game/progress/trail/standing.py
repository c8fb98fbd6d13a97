"""How far along the Trail a profile is."""

from collections.abc import Iterable

from game.levels.chapters import LEVEL_COUNT, LEVEL_NUMBERS
from game.progress.profile import Profile, merge
from game.progress.rewards.forfeit import with_attempt_left
from game.progress.trail.saved import is_live, saved_level, saved_state
from game.rules.modes import TRAIL

# Spelled once, since every move asks how far the player is.
_LAST_FIRST = [(level, str(level)) for level in reversed(LEVEL_NUMBERS)]


def stars_on(profile: Profile, level: int) -> int:
    return profile.stars.get(str(level), 0)


def stars_in(profile: Profile, levels: Iterable[int]) -> int:
    return sum(stars_on(profile, level) for level in levels)


def total_stars(profile: Profile) -> int:
    return stars_in(profile, LEVEL_NUMBERS)


def best_on(profile: Profile, level: int) -> int:
    return profile.bests.get(f"trail/{level}", 0)


def next_level(profile: Profile) -> int:
    """The furthest that is unlocked: the one after the furthest won."""
    furthest = next((level for level, key in _LAST_FIRST if profile.stars.get(key)), 0)
    return min(furthest + 1, LEVEL_COUNT)


def with_win(profile: Profile, level: int, stars: int, score: int) -> Profile:
    """By the merge, so that a worse replay lowers nothing, and counting twice changes nothing."""
    return merge(profile, Profile(stars={str(level): stars})).with_best(f"trail/{level}", score)


def level_just_won(profile: Profile) -> int | None:
    return saved_level(profile) if saved_state(profile).get("outcome") == "won" else None


def without_ended_attempt(profile: Profile) -> Profile:
    """A level's address shows how its attempt ended, for a reload. After this it starts anew."""
    return profile if is_live(profile) or not profile.game(TRAIL) else without_attempt(profile)


def without_attempt(profile: Profile) -> Profile:
    """Given up, at whatever that costs the streak."""
    return with_attempt_left(profile).with_game(TRAIL, None)
