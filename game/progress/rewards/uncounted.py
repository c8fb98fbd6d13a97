"""Why a win did not count for something that a win usually does."""

from game.messages import N_
from game.progress.profile import Profile
from game.progress.rewards.diary import is_frozen, on_date
from game.progress.rewards.race import is_repeat_in_race
from game.progress.rewards.streak import is_old_win
from game.progress.rewards.unlocks import is_unlocked
from game.rules.trail.state import Attempt

# By the name that a save holds.
REASONS = {
    "relaxed": N_("A relaxed win does not add to your streak."),
    "old level": N_("An old level adds to your streak only with a new star."),
    "clock": N_("The date has gone back, so missions and events are paused."),
    "raced": N_("This level has already counted in the race."),
}


def reasons_for(profile: Profile, win: Attempt, today: str) -> tuple[str, ...]:
    """Of the profile before the winning move."""
    has_streak, is_paused = is_unlocked(profile, "streak"), is_frozen(profile, today)
    is_old = is_old_win(profile, win.number, win.stars)
    holds = {
        "relaxed": has_streak and win.is_relaxed,
        "old level": has_streak and is_old and not win.is_relaxed,
        "clock": is_paused and is_unlocked(profile, "missions"),
        "raced": not is_paused and is_repeat_in_race(on_date(profile, today), win.number),
    }
    return tuple(reason for reason in REASONS if holds[reason])
