"""A reward is earned, and then paid: when it is claimed, or when its period ends."""

from string import ascii_lowercase

from game.progress.profile import Profile
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.dates import WEEK
from game.progress.rewards.ledger import Ledger, RewardId
from game.progress.trail.stock import with_overdrafts_forgiven

# Each is followed by the last day of its period, in the name of a ledger's row.
CALENDAR, DAILY, WEEKLY, EVENT, RACE = "c", "d", "w", "e", "r"


def dated(kind: str, last_day: int, slot: int = 0) -> RewardId:
    return RewardId(f"{kind}{last_day}", slot)


def with_earned(profile: Profile, reward: RewardId, bundle: Bundle) -> Profile:
    if reward in profile.earned or reward in profile.paid:
        return profile
    return profile._replace(earned=profile.earned.merged(Ledger.of(reward, bundle)))


def with_paid(profile: Profile, reward: RewardId, bundle: Bundle) -> Profile:
    return profile if reward in profile.paid else _paying(profile, Ledger.of(reward, bundle))


def of_ended_periods(earned: Ledger, day: int) -> Ledger:
    """Also of those that a wrong clock has left in the future."""
    return earned.rows_where(lambda row: not day <= _last_day_of(row) < day + WEEK)


def with_ended_periods_banked(profile: Profile, day: int) -> Profile:
    ended = of_ended_periods(profile.earned, day)
    return _paying(profile, ended) if ended else profile


def held_by(profile: Profile, reward: RewardId, offered: Bundle) -> Bundle:
    """What it held when it was earned, or else what is on offer now."""
    ledgers = (profile.paid, profile.earned)
    return next((ledger[reward] for ledger in ledgers if reward in ledger), offered)


def unclaimed(profile: Profile, *kinds: str) -> int:
    return sum(reward.row[0] in kinds for reward in profile.earned)


def _paying(profile: Profile, rewards: Ledger) -> Profile:
    paid, earned = profile.paid.merged(rewards), profile.earned.without(rewards)
    return with_overdrafts_forgiven(profile)._replace(paid=paid, earned=earned)


def _last_day_of(row: str) -> int:
    return int(row.lstrip(ascii_lowercase) or 0)
