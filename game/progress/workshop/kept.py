"""The levels in a profile. It needs no rules, so that an import can call it.

A level's key begins with the name of the one device that may change it. Another device's edit
moves the level to a key of its own, so two devices' edits never meet in a merge, and both survive.
An entry is the level, the key that it moved to, or None once it is deleted.
"""

from itertools import count
from typing import NamedTuple

from game.messages import _
from game.progress.copies import digest
from game.progress.profile import Profile, Stamped
from game.rules.errors import RefusedError
from game.rules.fields import MAX_COUNT, write_json

# A merge may pass it, and then drops nothing.
MOST_LEVELS = 100


class KeptLevel(NamedTuple):
    # A level file.
    text: str
    # The replay code of its maker's win, which may be of an earlier version.
    win: str = ""
    is_sent: bool = False


def levels_in(profile: Profile) -> dict[str, KeptLevel]:
    """The last changed first."""
    keys = sorted(profile.levels, key=lambda key: (-profile.levels[key].clock, key))
    return {key: level for key in keys if (level := _level_under(profile, key))}


def current_key(profile: Profile, key: str) -> str:
    """Where the level is that had this key."""
    for _move in profile.levels:
        entry = profile.levels.get(key)
        if entry is None or not isinstance(entry.value, str):
            break
        key = entry.value
    return key


def level_at(profile: Profile, key: str) -> KeptLevel | None:
    return _level_under(profile, current_key(profile, key))


def check_room(profile: Profile) -> None:
    if (held := len(levels_in(profile))) >= MOST_LEVELS:
        raise RefusedError(
            _(
                "the Workshop's limit is {limit} levels, and it has {held}",
                limit=MOST_LEVELS,
                held=held,
            )
        )


def with_level(profile: Profile, key: str, level: KeptLevel) -> Profile:
    """Its clock rises by two and a deletion's by one, so an edit outlasts a deletion elsewhere."""
    latest = max((entry.clock for entry in profile.levels.values()), default=0)
    return _with_entry(profile, key, latest + 2, level._asdict())


def without_level(profile: Profile, key: str, moved_to: str | None = None) -> Profile:
    key = current_key(profile, key)
    if _level_under(profile, key) is None:
        return profile
    return _with_entry(profile, key, profile.levels[key].clock + 1, moved_to)


def with_copy(profile: Profile, level: KeptLevel) -> Profile:
    """Under a key made from the level itself, so that two devices that keep it keep one."""
    keys = (digest(write_json([level, attempt])) for attempt in count())
    key = next(key for key in keys if key not in profile.levels or level_at(profile, key))
    # An earlier copy counts even if it has been edited since.
    if key in profile.levels or level in levels_in(profile).values():
        return profile
    return with_level(profile, key, level)


def with_deleted_restored(merged: Profile, *parts: Profile) -> Profile:
    """An import takes no level away, and a backup is the way back from a deletion."""
    for part in parts:
        for key, level in levels_in(part).items():
            if level_at(merged, key) is None:
                merged = with_copy(merged, level)
    return merged


def _level_under(profile: Profile, key: str) -> KeptLevel | None:
    data = profile.levels[key].value if key in profile.levels else None
    if not isinstance(data, dict):
        return None
    return KeptLevel(str(data.get("text", "")), str(data.get("win", "")), bool(data.get("is_sent")))


def _with_entry(profile: Profile, key: str, clock: int, value: object) -> Profile:
    return profile._replace(levels={**profile.levels, key: Stamped(min(clock, MAX_COUNT), value)})
