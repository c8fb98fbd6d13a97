"""The picture and the words for everything that a task can ask for."""

from collections.abc import Callable

from game.messages import ngettext
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, WINS, Goal
from game.ui.boards.candy.descriptors import GOALS

# Each credit's icon, and how to ask for so many.
_ASKS: dict[str, tuple[str, Callable[[int], str]]] = {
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
}


def icon_for(goal: Goal) -> str:
    return _ASKS[goal.credit][0]


def ask_for(goal: Goal) -> str:
    return _ASKS[goal.credit][1](goal.amount)
