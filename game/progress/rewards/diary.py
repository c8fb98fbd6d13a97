"""Which day it is for the rewards, given a local date that may have moved either way."""

from collections.abc import Mapping

from game.progress.profile import AlbumSeed, Profile
from game.progress.rewards.claims import with_ended_periods_banked
from game.progress.rewards.dates import day_of, monday_of
from game.progress.rewards.period import NEW_TERMS, Period
from game.progress.trail.standing import next_level
from game.rules.dice import MAX_SEED
from game.rules.fields import MAX_COUNT

# Flying west can bring yesterday back. Play then goes on in the later day.
_WESTWARD_DAYS = 1
# A date further back than this is believed: the clock was wrong before, and has been put right.
LONGEST_FREEZE = 30


def on_date(profile: Profile, today: str) -> Profile:
    """With today's day and week open, and what earlier ones earned banked. Safe to repeat."""
    day = day_of(today)
    latest = profile.periods.get("day", Period(0, day, 0))
    if latest.first_day - day > LONGEST_FREEZE:
        era = min(latest.era + 1, MAX_COUNT)
    else:
        era, day = latest.era, max(day, latest.first_day)
    profile = _opened(_opened(profile, "day", era, day), "week", era, monday_of(day))
    return _with_album_seed(with_ended_periods_banked(profile, day))


def in_step(here: Profile, there: Profile, today: str) -> tuple[Profile, Profile]:
    """Both on this device's date, so that a wrong clock in the other's past cannot outrank it."""
    if not (here.periods and there.periods):
        return here, there
    here, there = on_date(here, today), on_date(there, today)
    era = max(profile.periods["day"].era for profile in (here, there))
    return _in_era(here, era), _in_era(there, era)


def current_day(profile: Profile) -> int:
    """Of a profile that has been through `on_date`."""
    return profile.periods["day"].first_day


def is_frozen(profile: Profile, today: str) -> bool:
    """Whether the clock has been set back. Nothing dated moves until it catches up."""
    latest = profile.periods.get("day")
    return (
        latest is not None and _WESTWARD_DAYS < latest.first_day - day_of(today) <= LONGEST_FREEZE
    )


def with_tallies(profile: Profile, period: str, amounts: Mapping[str, int]) -> Profile:
    added = profile.periods[period].plus({name: more for name, more in amounts.items() if more})
    return profile._replace(periods={**profile.periods, period: added})


def _in_era(profile: Profile, era: int) -> Profile:
    periods = {name: period._replace(era=era) for name, period in profile.periods.items()}
    return profile._replace(periods=periods)


def _opened(profile: Profile, name: str, era: int, first_day: int) -> Profile:
    period = profile.periods.get(name)
    if period and (period.era, period.first_day) == (era, first_day):
        return profile
    fresh = Period(era, first_day, next_level(profile), {NEW_TERMS: 1})
    return profile._replace(periods={**profile.periods, name: fresh})


def _with_album_seed(profile: Profile) -> Profile:
    """Fixed by the first win, whose score differs from player to player."""
    if profile.album_seed or not profile.stars:
        return profile
    day = current_day(profile)
    seed = (day << 16 ^ sum(profile.bests.values())) & MAX_SEED
    return profile._replace(album_seed=AlbumSeed(day, seed))
