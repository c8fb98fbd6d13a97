"""Puts into the stock whatever was left unclaimed when its day, week, event or race ended."""

from game.progress.profile import Profile
from game.progress.rewards.diary import on_date
from game.progress.saves import Saves


def bank_prizes(saves: Saves, today: str) -> bool:
    """Whether there were any. Nothing is written otherwise."""
    is_due = bool(saves.profile.earned) and on_date(saves.profile, today).paid != saves.profile.paid
    if is_due:
        saves.update(lambda profile: _banked(profile, today))
    return is_due


def _banked(profile: Profile, today: str) -> Profile:
    """The day is not opened, or a mere look under a wrong clock would freeze the calendar."""
    return on_date(profile, today)._replace(periods=profile.periods)
