"""What the profile holds of the Daily: each day's score, the streak, and the try under way."""

from itertools import count, takewhile

from game.progress.copies import is_under_way
from game.progress.profile import Profile
from game.progress.rewards.dates import day_of
from game.rules.modes import DAILY


def score_on(profile: Profile, day: int) -> int | None:
    """None until that day's first try is finished."""
    return profile.counts.get(f"{DAILY}/{day}")


def with_score(profile: Profile, day: int, score: int) -> Profile:
    """Only the first counts."""
    return profile._replace(counts={f"{DAILY}/{day}": score, **profile.counts})


def streak_on(profile: Profile, day: int) -> int:
    """Days running, up to this one. It is not broken until the day is over."""
    last = day if score_on(profile, day) is not None else day - 1
    return len(list(takewhile(lambda one: score_on(profile, one) is not None, count(last, -1))))


def day_under_way(profile: Profile) -> int | None:
    """The day of a first try that has a move in it. Another device may have finished its own."""
    stored = profile.game(DAILY)
    return stored["seed"] if stored and is_under_way(stored) else None


def day_due(profile: Profile, today: str) -> int:
    """A try counts for the day that it began on, however late it is finished."""
    under_way = day_under_way(profile)
    return day_of(today) if under_way is None else under_way
