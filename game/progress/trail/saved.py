"""What the saved attempt is, read without loading the Trail's rules."""

from game.levels.chapters import LEVEL_NUMBERS
from game.progress.copies import can_be_rescued, state_of
from game.progress.profile import Profile
from game.rules.fields import Json
from game.rules.modes import TRAIL


def saved_state(profile: Profile) -> Json:
    return state_of(profile.game(TRAIL))


def saved_level(profile: Profile) -> int | None:
    level = saved_state(profile).get("number")
    return level if type(level) is int and level in LEVEL_NUMBERS else None


def is_live(profile: Profile) -> bool:
    """Whether it could still be won, if need be by a Rescue."""
    game = profile.game(TRAIL) or {}
    return state_of(game).get("outcome") == "playing" or can_be_rescued(game)


def attempt_under_way(profile: Profile) -> int | None:
    """The level of an attempt that has been played in, and is live."""
    is_touched = (profile.game(TRAIL) or {}).get("log") != ""
    return saved_level(profile) if is_touched and is_live(profile) else None
