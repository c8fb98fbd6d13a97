"""The weekend race: ten wins on different levels, against five bots that move when you do."""

import re
from typing import NamedTuple

from game.levels.chapters import LEVEL_NUMBERS
from game.messages import N_, _
from game.progress.profile import Profile
from game.progress.rewards import first_terms
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import RACE, dated, held_by, with_earned, with_paid
from game.progress.rewards.dates import FRIDAY, SUNDAY, WEEK, date_of, monday_of
from game.progress.rewards.diary import current_day, is_frozen, on_date, with_tallies
from game.progress.rewards.ledger import RewardId
from game.progress.rewards.unlocks import is_unlocked
from game.rules.dice import Dice

FINISH = 10
MEDALS = ("gold", "silver", "bronze")
PODIUM_REWARD = Bundle(rescue=1)
_FINISHER_REWARD = Bundle(moves=1)
# Translators: A place in the race, for a player or bot of any gender. Up to 4 letters.
_ORDINALS = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"))
PLACES = range(1, len(_ORDINALS) + 1)
# Hundredths of a step for each win, on average. At an even pace no bot could ever be ahead, so
# each takes none, one or two steps at a time.
_PACES = (55, 65, 75, 85, 95)
_STREAM = 0x2ACE << 48
_TROPHY = re.compile(r"trophy/([0-9]{4}-[0-9]{2}-[0-9]{2})/([123])")


class Trophy(NamedTuple):
    # The Sunday of its race.
    date: str
    place: int

    @property
    def medal(self) -> str:
        return MEDALS[self.place - 1]


class Race(NamedTuple):
    """This week's, which may be yet to start."""

    is_unlocked: bool
    is_frozen: bool
    # 0 while it is on.
    days_until: int
    # Counting today; 0 unless it is on.
    days_left: int
    # The player's and each bot's, up to FINISH.
    steps: int
    bots: tuple[int, ...]
    # From 1, as things stand.
    place: int
    # The podium's, until the race is run.
    reward: Bundle
    is_claimed: bool
    # The latest first.
    trophies: tuple[Trophy, ...]

    @property
    def is_on(self) -> bool:
        return self.days_left > 0

    @property
    def is_finished(self) -> bool:
        return self.steps == FINISH

    @property
    def is_claimable(self) -> bool:
        return self.is_finished and not self.is_claimed


def race(profile: Profile, today: str) -> Race:
    profile = _with_result(on_date(profile, today))
    weekday, reward, steps = current_day(profile) % WEEK, _id(profile), _steps(profile)
    return Race(
        is_unlocked=is_unlocked(profile, "race"),
        is_frozen=is_frozen(profile, today),
        days_until=max(0, FRIDAY - weekday),
        days_left=WEEK - weekday if weekday >= FRIDAY else 0,
        steps=steps,
        bots=bots_after(_sunday(profile), steps),
        place=_place(_sunday(profile), steps),
        reward=held_by(profile, reward, _prize(profile, place=1)),
        is_claimed=reward in profile.paid,
        trophies=trophies(profile),
    )


def claim_race(profile: Profile, today: str) -> Profile:
    profile = _with_result(on_date(profile, today))
    reward = _id(profile)
    is_due = reward in profile.earned
    return with_paid(profile, reward, profile.earned[reward]) if is_due else profile


def trophies(profile: Profile) -> tuple[Trophy, ...]:
    found = filter(None, map(_TROPHY.fullmatch, profile.marks))
    return tuple(sorted((Trophy(parts[1], int(parts[2])) for parts in found), reverse=True))


def ordinal(place: int) -> str:
    return _(_ORDINALS[place - 1])


def bots_after(sunday: int, wins: int) -> tuple[int, ...]:
    dice = Dice(_STREAM ^ sunday)
    paces = dice.shuffled(_PACES)
    steps = [0] * len(paces)
    for _turn in range(2 * wins):
        steps = [at + (dice.below(200) < pace) for at, pace in zip(steps, paces, strict=True)]
    return tuple(min(at, FINISH) for at in steps)


def is_repeat_in_race(profile: Profile, level: int) -> bool:
    """Whether the race is still being run, and this level has already counted in it."""
    return _steps(profile) < FINISH and level in _levels_won(profile)


def with_race_win(profile: Profile, level: int) -> Profile:
    if current_day(profile) % WEEK < FRIDAY or _steps(profile) == FINISH:
        return profile
    return _with_result(with_tallies(profile, "week", {f"race/{level}": 1}))


def _with_result(profile: Profile) -> Profile:
    if len(_levels_won(profile)) < FINISH or _is_run(profile):
        return profile
    sunday = _sunday(profile)
    place = _place(sunday, FINISH)
    if place <= len(MEDALS):
        profile = profile.with_mark(f"trophy/{date_of(sunday)}/{place}")
    return with_earned(profile, _id(profile), _prize(profile, place))


def _prize(profile: Profile, place: int) -> Bundle:
    is_early = profile.periods["week"].has_first_terms
    podium, other = first_terms.RACE_REWARDS if is_early else (PODIUM_REWARD, _FINISHER_REWARD)
    return podium if place <= len(MEDALS) else other


def _place(sunday: int, steps: int) -> int:
    """Ties go to the player, so at the finish only a bot that was already home is ahead."""
    level_with = min(steps, FINISH - 1)
    return 1 + sum(bot > level_with for bot in bots_after(sunday, level_with))


def _steps(profile: Profile) -> int:
    return FINISH if _is_run(profile) else min(FINISH, len(_levels_won(profile)))


def _is_run(profile: Profile) -> bool:
    return _id(profile) in profile.earned or _id(profile) in profile.paid


def _levels_won(profile: Profile) -> tuple[int, ...]:
    tallies = profile.periods["week"].tallies
    return tuple(level for level in LEVEL_NUMBERS if f"race/{level}" in tallies)


def _sunday(profile: Profile) -> int:
    return monday_of(current_day(profile)) + SUNDAY


def _id(profile: Profile) -> RewardId:
    return dated(RACE, _sunday(profile))
