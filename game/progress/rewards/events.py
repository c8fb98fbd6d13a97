"""The event of Tuesday to Thursday: four in rotation, each with three tiers."""

from collections.abc import Mapping
from typing import NamedTuple

from game.messages import N_
from game.progress.profile import Profile
from game.progress.rewards import first_terms
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import EVENT, dated
from game.progress.rewards.dates import THURSDAY, TUESDAY, WEEK, monday_of
from game.progress.rewards.diary import current_day, is_frozen, on_date, with_tallies
from game.progress.rewards.ledger import RewardId
from game.progress.rewards.tasks import (
    BLOCKERS,
    SPECIALS,
    STARS,
    Goal,
    Task,
    task_in,
    with_task_claimed,
    with_tasks_earned,
)
from game.progress.rewards.unlocks import is_unlocked


class _Theme(NamedTuple):
    key: str
    title: str
    # One of them each time it comes round.
    credits: tuple[str, ...]
    tiers: tuple[int, int, int]


# Translators: The name of a weekly event.
_THEMES = (
    _Theme("rush", N_("Candy Rush"), ("red", "orange", "green", "blue", "purple"), (150, 400, 750)),
    _Theme("specialist", N_("Specialist Week"), (SPECIALS,), (35, 90, 180)),
    _Theme("bash", N_("Blocker Bash"), (BLOCKERS,), (120, 300, 550)),
    _Theme("sprint", N_("Star Sprint"), (STARS,), (6, 18, 34)),
)
_REWARDS = (Bundle(moves=1), Bundle(mix=1), Bundle(wrapped=1, colour_bomb=1))
_TALLY = "event"


class Event(NamedTuple):
    """The one that is on, or else the next."""

    is_unlocked: bool
    is_frozen: bool
    key: str
    title: str
    tiers: tuple[Task, ...]
    # 0 while it is on.
    days_until: int
    # Counting today; 0 unless it is on.
    days_left: int

    @property
    def is_on(self) -> bool:
        return self.days_left > 0

    @property
    def progress(self) -> int:
        return self.tiers[-1].progress


def event(profile: Profile, today: str) -> Event:
    profile = on_date(profile, today)
    day, monday = current_day(profile), _monday_of_event(profile)
    theme, days_until = _theme_of(monday), max(0, monday + TUESDAY - day)
    return Event(
        is_unlocked=is_unlocked(profile, "events"),
        is_frozen=is_frozen(profile, today),
        key=theme.key,
        title=theme.title,
        tiers=_tiers(profile),
        days_until=days_until,
        days_left=0 if days_until else monday + THURSDAY - day + 1,
    )


def claim_tier(profile: Profile, today: str, tier: RewardId) -> Profile:
    profile = on_date(profile, today)
    return with_task_claimed(profile, _tiers(profile), tier)


def with_event_credit(profile: Profile, tally: Mapping[str, int]) -> Profile:
    if not _is_on(profile):
        return profile
    credit = _credit_of(_monday_of_event(profile))
    profile = with_tallies(profile, "week", {_TALLY: tally.get(credit, 0)})
    return with_tasks_earned(profile, _tiers(profile))


def _is_on(profile: Profile) -> bool:
    return TUESDAY <= current_day(profile) % WEEK <= THURSDAY


def _monday_of_event(profile: Profile) -> int:
    day = current_day(profile)
    return monday_of(day) + WEEK * (day % WEEK > THURSDAY)


def _theme_of(monday: int) -> _Theme:
    return _THEMES[monday // WEEK % len(_THEMES)]


def _credit_of(monday: int) -> str:
    choices = _theme_of(monday).credits
    return choices[monday // WEEK // len(_THEMES) % len(choices)]


def _tiers(profile: Profile) -> tuple[Task, ...]:
    monday = _monday_of_event(profile)
    theme, tally = _theme_of(monday), profile.periods["week"].tally(_TALLY) * _is_on(profile)
    week = profile.periods["week"]
    has_first_terms = week.has_first_terms and week.first_day == monday
    amounts = first_terms.EVENT_TIERS[theme.key] if has_first_terms else theme.tiers
    rewards = first_terms.EVENT_REWARDS if has_first_terms else _REWARDS
    goals = [Goal(_credit_of(monday), amount) for amount in amounts]
    return tuple(
        task_in(profile, dated(EVENT, monday + THURSDAY, slot), goal, tally, rewards[slot])
        for slot, goal in enumerate(goals)
    )
