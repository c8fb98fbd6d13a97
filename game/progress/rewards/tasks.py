"""A count to reach for a reward: a mission, or a tier of an event."""

from collections.abc import Iterable
from typing import NamedTuple

from game.progress.profile import Profile
from game.progress.rewards.bundle import Bundle
from game.progress.rewards.claims import held_by, with_earned, with_paid
from game.progress.rewards.ledger import RewardId
from game.rules.modes import TRAIL

# What is counted besides the credits of a wave. Stars are those of each win, replays too.
WINS, STARS, SPECIALS, BLOCKERS = "wins", "stars", "specials", "blockers"


class Goal(NamedTuple):
    credit: str
    amount: int
    # For a credit that not every level has: the level that introduces it, which must be won first.
    level: int | None = None
    # The mode that it is done in.
    mode: str = TRAIL


class Task(NamedTuple):
    id: RewardId
    goal: Goal
    # Never past the goal.
    progress: int
    reward: Bundle
    is_claimed: bool

    @property
    def is_done(self) -> bool:
        return self.progress == self.goal.amount

    @property
    def is_claimable(self) -> bool:
        return self.is_done and not self.is_claimed


def task_in(profile: Profile, reward: RewardId, goal: Goal, tally: int, offered: Bundle) -> Task:
    is_claimed = reward in profile.paid
    progress = goal.amount if is_claimed or reward in profile.earned else min(tally, goal.amount)
    return Task(reward, goal, progress, held_by(profile, reward, offered), is_claimed)


def with_tasks_earned(profile: Profile, tasks: Iterable[Task]) -> Profile:
    for task in tasks:
        if task.is_claimable:
            profile = with_earned(profile, task.id, task.reward)
    return profile


def with_task_claimed(profile: Profile, tasks: Iterable[Task], wanted: RewardId) -> Profile:
    task = next((task for task in tasks if task.id == wanted and task.is_claimable), None)
    return with_paid(profile, task.id, task.reward) if task else profile
