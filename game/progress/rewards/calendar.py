"""The daily reward: seven days running, and round again. A missed day starts it afresh."""

from itertools import count
from typing import NamedTuple

from game.progress.profile import Profile
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import CALENDAR, dated, held_by, with_paid
from game.progress.rewards.diary import current_day, is_frozen, on_date
from game.progress.rewards.unlocks import is_unlocked

_REWARDS = (
    Bundle(moves=1),
    Bundle(smash=1),
    Bundle(striped=1),
    Bundle(mix=1),
    Bundle(wrapped=1),
    Bundle(moves=1),
    Bundle(swap=1, colour_bomb=1, pack=1),
)


class Day(NamedTuple):
    reward: Bundle
    is_claimed: bool


class Calendar(NamedTuple):
    is_unlocked: bool
    is_frozen: bool
    days: tuple[Day, ...]
    # An index into `days`.
    today: int
    is_claimable: bool
    # Claimed without a gap, today included once it is.
    days_running: int


def calendar(profile: Profile, today: str) -> Calendar:
    profile = on_date(profile, today)
    day = current_day(profile)
    before = next(run for run in count() if dated(CALENDAR, day - 1 - run) not in profile.paid)
    place = before % len(_REWARDS)
    ids = [dated(CALENDAR, day - place + index) for index in range(len(_REWARDS))]
    days = tuple(
        Day(held_by(profile, reward, offered), reward in profile.paid)
        for reward, offered in zip(ids, _REWARDS, strict=True)
    )
    return Calendar(
        is_unlocked=is_unlocked(profile, "calendar"),
        is_frozen=is_frozen(profile, today),
        days=days,
        today=place,
        is_claimable=is_day_waiting(profile, today),
        days_running=before + days[place].is_claimed,
    )


def claim_day(profile: Profile, today: str) -> Profile:
    profile = on_date(profile, today)
    view = calendar(profile, today)
    if not view.is_claimable:
        return profile
    return with_paid(profile, dated(CALENDAR, current_day(profile)), view.days[view.today].reward)


def is_day_waiting(profile: Profile, today: str) -> bool:
    """Of a profile that has been through `on_date`."""
    is_claimed = dated(CALENDAR, current_day(profile)) in profile.paid
    return not is_claimed and not is_frozen(profile, today) and is_unlocked(profile, "calendar")
