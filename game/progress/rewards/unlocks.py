"""When each reward appears. They come one by one, so that the first minutes are just the game."""

from typing import Literal

from game.progress.profile import Profile
from game.progress.trail.standing import next_level

Key = Literal["calendar", "chest", "streak", "missions", "town", "album", "events", "race"]

# The level that must be open: the one before it has been won.
UNLOCK_LEVELS: dict[Key, int] = {
    "calendar": 4,
    "chest": 6,
    "streak": 9,
    "missions": 11,
    "town": 14,
    "album": 17,
    "events": 21,
    "race": 25,
}


def is_unlocked(profile: Profile, feature: Key) -> bool:
    return next_level(profile) >= UNLOCK_LEVELS[feature]


def has_rewards(profile: Profile) -> bool:
    return next_level(profile) >= min(UNLOCK_LEVELS.values())
