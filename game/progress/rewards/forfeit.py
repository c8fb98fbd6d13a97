"""How a win streak ends: by a loss that is final or an attempt left, unless a shield is spent."""

from game.progress.profile import Profile
from game.progress.trail.saved import attempt_under_way, saved_state
from game.progress.trail.stock import stock_of, with_one_spent
from game.rules.modes import TRAIL

# Only one device's streak outlives a merge, so all devices share one count of shields spent.
_SHIELD_BEARER = "streak"


def wins_running(profile: Profile) -> int:
    return int(profile.streaks[TRAIL].value) if TRAIL in profile.streaks else 0


def with_streak_loss(profile: Profile) -> Profile:
    wins = wins_running(profile)
    if wins and stock_of(profile, "shield"):
        return with_one_spent(profile, "shield", _SHIELD_BEARER).with_streak(TRAIL, wins)
    return profile.with_streak(TRAIL, 0) if wins else profile


def with_attempt_left(profile: Profile) -> Profile:
    """For when the saved attempt is about to be replaced."""
    return with_streak_loss(profile) if is_attempt_undecided(profile) else profile


def is_attempt_undecided(profile: Profile) -> bool:
    """Whether the saved attempt has been played in, in earnest, and could still be won."""
    return bool(attempt_under_way(profile)) and not saved_state(profile).get("is_relaxed")
