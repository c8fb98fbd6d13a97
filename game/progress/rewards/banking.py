"""Puts into the stock whatever was left unclaimed when its day, week, event or race ended."""

from game.progress.profile import Profile
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import of_ended_periods
from game.progress.rewards.diary import current_day, on_date
from game.progress.rewards.ledger import Ledger
from game.progress.saves import Saves


def bank_prizes(saves: Saves, today: str) -> bool:
    """Whether there were any. Nothing is written otherwise."""
    is_due = bool(saves.profile.earned) and on_date(saves.profile, today).paid != saves.profile.paid
    if is_due:
        saves.update(lambda profile: _banked(profile, today))
    return is_due


def banked_since(earned: Ledger, profile: Profile, today: str) -> Bundle:
    """Those of these prizes that have been paid without a claim, since their period is over."""
    ended = of_ended_periods(earned, current_day(on_date(profile, today)))
    return ended.without(ended.without(profile.paid)).total


def _banked(profile: Profile, today: str) -> Profile:
    """The day is not opened, or a mere look under a wrong clock would freeze the calendar."""
    return on_date(profile, today)._replace(periods=profile.periods)
