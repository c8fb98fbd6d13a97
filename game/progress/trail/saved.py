"""What the saved attempt is, read without loading the Trail's rules."""

from game.levels.chapters import LEVEL_NUMBERS
from game.progress.profile import Profile
from game.rules.fields import Json
from game.rules.modes import TRAIL


def saved_state(profile: Profile) -> Json:
    state = (profile.game(TRAIL) or {}).get("state")
    return state if isinstance(state, dict) else {}


def saved_level(profile: Profile) -> int | None:
    level = saved_state(profile).get("number")
    return level if type(level) is int and level in LEVEL_NUMBERS else None


def is_live(profile: Profile) -> bool:
    """Whether it could still be won, if need be by a Rescue."""
    state = saved_state(profile)
    can_be_rescued = state.get("outcome") in ("out of moves", "bombed")
    return state.get("outcome") == "playing" or (can_be_rescued and not state.get("is_rescued"))


def attempt_under_way(profile: Profile) -> int | None:
    """The level of an attempt that has been played in, and is live."""
    is_touched = (profile.game(TRAIL) or {}).get("log") != ""
    return saved_level(profile) if is_touched and is_live(profile) else None
