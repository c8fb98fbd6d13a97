"""A mission or an event's tier in words, and the picture of what it asks for."""

from collections.abc import Callable

from game.messages import _, as_sentences, ngettext
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, WINS, Goal, Task
from game.ui.boards.candy.descriptors import GOALS
from game.ui.core.item_names import bundle_in_words
from game.ui.screens.rewards.cards import ClaimButton, out_of

# Each credit's icon, and how to ask for so many.
_GOALS: dict[str, tuple[str, Callable[[int], str]]] = {
    **{credit: (goal.icon, goal.in_mission) for credit, goal in GOALS.items()},
    WINS: ("feature/events", lambda n: ngettext("Win {count} level", "Win {count} levels", n)),
    STARS: ("star/full", lambda n: ngettext("Earn {count} star", "Earn {count} stars", n)),
    SPECIALS: (
        "candy/red/wrapped",
        lambda n: ngettext("Make {count} special candy", "Make {count} special candies", n),
    ),
    BLOCKERS: (
        "frosting/3",
        lambda n: ngettext("Clear {count} blocker", "Clear {count} blockers", n),
    ),
    "cascade/gems": (
        "home/cascade",
        lambda n: ngettext("Clear {count} gem in Cascade", "Clear {count} gems in Cascade", n),
    ),
    "drop/merges": (
        "home/drop",
        lambda n: ngettext("Make {count} merge in Drop", "Make {count} merges in Drop", n),
    ),
    "gem11/merges": (
        "home/gem11",
        lambda n: ngettext("Make {count} merge in Gem 11", "Make {count} merges in Gem 11", n),
    ),
    "time/points": ("home/time", lambda n: _("Score {points} in Time Attack", points=n)),
    "daily/games": ("home/daily", lambda _n: _("Finish the Daily")),
}


def goal_icon(goal: Goal) -> str:
    return _GOALS[goal.credit][0]


def goal_in_words(goal: Goal) -> str:
    return _GOALS[goal.credit][1](goal.amount)


def tip_for(task: Task) -> str:
    level = task.goal.level
    return _("Try level {level}", level=level) if level and not task.is_done else ""


def name_task(button: ClaimButton, task: Task) -> None:
    goal, button.is_claimable = goal_in_words(task.goal), task.is_claimable
    button.name = _("Claim: {name}", name=goal) if task.is_claimable else goal
    state = _("Claimed") if task.is_claimed else out_of(task.progress, task.goal.amount)
    reward = _("Reward: {reward}", reward=bundle_in_words(task.reward))
    button.note = as_sentences((state, tip_for(task), reward))
