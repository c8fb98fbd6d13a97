"""Three missions a day and one a week, drawn from the date and from what the player has met."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.levels.pace import INTRODUCED_AT
from game.progress.profile import Profile
from game.progress.rewards import first_terms
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import DAILY, WEEKLY, dated
from game.progress.rewards.dates import SUNDAY, WEEK
from game.progress.rewards.diary import current_day, is_frozen, on_date, with_tallies
from game.progress.rewards.ledger import RewardId
from game.progress.rewards.period import Period
from game.progress.rewards.tasks import (
    BLOCKERS,
    SPECIALS,
    STARS,
    WINS,
    Goal,
    Task,
    task_in,
    with_task_claimed,
    with_tasks_earned,
)
from game.progress.rewards.unlocks import UNLOCK_LEVELS, is_unlocked
from game.rules import modes
from game.rules.dice import Dice

_COLOURS = tuple(Goal(colour, 300) for colour in ("red", "orange", "green", "blue", "purple"))
_MAKING = (Goal("striped", 25), Goal("wrapped", 10), Goal("fish", 22), Goal("colour bombs", 2))
_FEATS = (
    Goal(WINS, 3),
    Goal(STARS, 5),
    Goal("frosting", 30, INTRODUCED_AT["frosting"]),
    Goal("jelly", 50, INTRODUCED_AT["jelly"]),
    Goal("ingredients", 2, INTRODUCED_AT["ingredient"]),
    Goal("locks", 12, INTRODUCED_AT["lock"]),
    Goal("chocolate", 18, INTRODUCED_AT["chocolate"]),
    Goal("swirls", 8, INTRODUCED_AT["swirl"]),
    Goal("eggs", 5, INTRODUCED_AT["egg"]),
    Goal("cake", 8, INTRODUCED_AT["cake"]),
)
_LEVELS_TO_TRY = {goal.credit: goal.level for goal in _FEATS}
# The Trail's two. The third is from `OTHER_MODES`.
DAILY_GOALS = ((*_COLOURS, *_MAKING), _FEATS)
# One a day, in turn. The credits are those of `other_modes.py`.
OTHER_MODES = (
    Goal("cascade/gems", 150, mode="cascade"),
    Goal("drop/merges", 30, mode="drop"),
    Goal("gem11/merges", 15, mode="gem11"),
    Goal("time/points", 15_000, mode=modes.TIME_ATTACK),
    Goal("daily/games", 1, mode=modes.DAILY),
)
WEEKLY_GOALS = (Goal(WINS, 12), Goal(STARS, 22), Goal(SPECIALS, 150), Goal(BLOCKERS, 500))
# A day's three, in turn.
_DAILY_REWARDS = (
    (Bundle(smash=1), Bundle(striped=1), Bundle(mix=1)),
    (Bundle(swap=1), Bundle(wrapped=1), Bundle(colour_bomb=1)),
    (Bundle(mix=1), Bundle(striped=1), Bundle(moves=1)),
    (Bundle(smash=1), Bundle(wrapped=1), Bundle(colour_bomb=1)),
)
# A week's, in turn.
_WEEKLY_REWARDS = (Bundle(swap=1, shield=1, pack=1), Bundle(rescue=1, pack=1))

_DAILY_STREAM, _WEEKLY_STREAM = 0xDA1 << 48, 0x3EE << 48


class Missions(NamedTuple):
    is_unlocked: bool
    is_frozen: bool
    daily: tuple[Task, ...]
    weekly: Task
    # Of the week, counting today.
    days_left: int


def missions(profile: Profile, today: str) -> Missions:
    profile = on_date(profile, today)
    *daily, weekly = _tasks(profile)
    days_left = WEEK - current_day(profile) % WEEK
    is_open = is_unlocked(profile, "missions")
    return Missions(is_open, is_frozen(profile, today), tuple(daily), weekly, days_left)


def claim_mission(profile: Profile, today: str, mission: RewardId) -> Profile:
    profile = on_date(profile, today)
    return with_task_claimed(profile, _tasks(profile), mission)


def with_mission_credit(profile: Profile, tally: Mapping[str, int]) -> Profile:
    # All of it is kept, since a merge may bring in the other device's missions.
    profile = with_tallies(with_tallies(profile, "day", tally), "week", tally)
    return with_tasks_earned(profile, _tasks(profile))


def other_mode_goal(day: int) -> Goal:
    return OTHER_MODES[day % len(OTHER_MODES)]


def _tasks(profile: Profile) -> list[Task]:
    return [*_daily(profile), _weekly(profile)]


def _daily(profile: Profile) -> list[Task]:
    day = profile.periods["day"]
    dice = Dice(_DAILY_STREAM ^ day.first_day)
    if day.has_first_terms:
        drawn = (_drawn(choices, day, dice) for choices in first_terms.DAILY_GOALS)
        goals = [goal._replace(level=_LEVELS_TO_TRY.get(goal.credit)) for goal in drawn]
    else:
        goals = [_drawn(choices, day, dice) for choices in DAILY_GOALS]
        goals.append(other_mode_goal(day.first_day))
    in_turn = first_terms.DAILY_REWARDS if day.has_first_terms else _DAILY_REWARDS
    rewards = dice.shuffled(in_turn[day.first_day % len(in_turn)])
    return [
        task_in(profile, dated(DAILY, day.first_day, slot), goal, _tally(profile, goal), reward)
        for slot, (goal, reward) in enumerate(zip(goals, rewards, strict=True))
    ]


def _tally(profile: Profile, goal: Goal) -> int:
    day = profile.periods["day"]
    # A Daily has one try, which may have been made before there were missions.
    has_score = goal.mode == modes.DAILY and f"{modes.DAILY}/{day.first_day}" in profile.counts
    return max(day.tally(goal.credit), has_score)


def _weekly(profile: Profile) -> Task:
    week = profile.periods["week"]
    goals = first_terms.WEEKLY_GOALS if week.has_first_terms else WEEKLY_GOALS
    in_turn = (first_terms.WEEKLY_REWARD,) if week.has_first_terms else _WEEKLY_REWARDS
    offered = in_turn[week.first_day // WEEK % len(in_turn)]
    goal = _drawn(goals, week, Dice(_WEEKLY_STREAM ^ week.first_day))
    reward = dated(WEEKLY, week.first_day + SUNDAY)
    return task_in(profile, reward, goal, week.tally(goal.credit), offered)


def _drawn(goals: Sequence[Goal], period: Period, dice: Dice) -> Goal:
    furthest = max(period.level, UNLOCK_LEVELS["missions"])
    return dice.choice([goal for goal in goals if (goal.level or 0) < furthest])
