"""Counts a move outside the Trail towards the day's mission there."""

from collections.abc import Callable, Sequence
from typing import Any

from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.rewards.claims import DAILY, dated
from game.progress.rewards.diary import is_frozen, on_date
from game.progress.rewards.missions import DAILY_GOALS, other_mode_goal, with_mission_credit
from game.progress.rewards.unlocks import is_unlocked
from game.rules.match3.recording import Wave
from game.rules.merge.recording import Merged
from game.rules.mode import Event

# By what follows the mode's name in a credit.
_COUNTERS: dict[str, Callable[[Sequence[Event], Game[Any, Any]], int]] = {
    "gems": lambda steps, _game: sum(len(one.removed) for one in steps if isinstance(one, Wave)),
    "merges": lambda steps, _game: sum(isinstance(one, Merged) for one in steps),
    "points": lambda steps, _game: sum(one.points for one in steps),
    "games": lambda _steps, game: int(game.is_over),
}


def with_move_counted(
    profile: Profile, today: str, recording: Sequence[Event], after: Game[Any, Any]
) -> tuple[Profile, bool]:
    """And whether the move finished the mission. One that does not help it changes nothing."""
    if not is_unlocked(profile, "missions") or is_frozen(profile, today):
        return profile, False
    opened = on_date(profile, today)
    day = opened.periods["day"]
    goal, prize = other_mode_goal(day.first_day), dated(DAILY, day.first_day, len(DAILY_GOALS))
    is_done = prize in opened.earned or prize in opened.paid
    if goal.mode != after.mode.name or day.has_first_terms or is_done:
        return profile, False
    if not (amount := _COUNTERS[goal.credit.partition("/")[2]](recording, after)):
        return profile, False
    counted = with_mission_credit(opened, {goal.credit: amount})
    return counted, prize in counted.earned
