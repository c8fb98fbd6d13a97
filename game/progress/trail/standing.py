"""How far along the Trail a profile is."""

from collections.abc import Iterable

from game.levels.chapters import LEVEL_COUNT, LEVEL_NUMBERS
from game.progress.profile import Profile, merge
from game.progress.rewards.forfeit import with_attempt_left
from game.rules.fields import Json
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
    return merge(profile, Profile(stars={str(level): stars}, bests={f"trail/{level}": score}))


def attempt_under_way(profile: Profile) -> int | None:
    """The level of a saved attempt that has been played in, and has not ended."""
    game = profile.game(TRAIL) or {}
    return _level_of(game) if not game.get("over") and game.get("log") != "" else None


def level_just_won(profile: Profile) -> int | None:
    game = profile.game(TRAIL) or {}
    state = game.get("state")
    return _level_of(game) if isinstance(state, dict) and state.get("outcome") == "won" else None


def without_ended_attempt(profile: Profile) -> Profile:
    """A level's address shows how its attempt ended, for a reload. After this it starts anew."""
    is_ended = (profile.game(TRAIL) or {}).get("over")
    return with_attempt_left(profile).with_game(TRAIL, None) if is_ended else profile


def _level_of(game: Json) -> int | None:
    setup = game.get("setup")
    level = setup.get("level") if isinstance(setup, dict) else None
    return level if type(level) is int and level in LEVEL_NUMBERS else None
