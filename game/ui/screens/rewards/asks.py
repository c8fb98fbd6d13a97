"""The picture and the words for everything that a task can ask for."""

from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, WINS, Goal
from game.rules.candy.credits import COLOUR_NAMES

# Each credit's icon, the verb, and what one of it and more are called.
_ASKS = {
    **{
        name: (f"candy/{name}", "Collect", f"{name} candy", f"{name} candies")
        for name in COLOUR_NAMES
    },
    "jelly": ("jelly/goal", "Clear", "layer of jelly", "layers of jelly"),
    "chocolate": ("chocolate", "Crush", "chocolate", "chocolates"),
    "frosting": ("frosting/2", "Peel", "layer of frosting", "layers of frosting"),
    "ingredients": ("ingredient", "Bring home", "cherry", "cherries"),
    "swirls": ("swirl", "Clear", "swirl", "swirls"),
    "locks": ("lock", "Break", "lock", "locks"),
    "eggs": ("egg", "Hatch", "egg", "eggs"),
    "striped": ("candy/blue/row", "Make", "striped candy", "striped candies"),
    "wrapped": ("candy/purple/wrapped", "Make", "wrapped candy", "wrapped candies"),
    "fish": ("candy/orange/fish", "Make", "fish", "fish"),
    "colour bombs": ("candy/bomb", "Make", "colour bomb", "colour bombs"),
    WINS: ("feature/events", "Win", "level", "levels"),
    STARS: ("star/full", "Earn", "star", "stars"),
    SPECIALS: ("candy/red/wrapped", "Make", "special candy", "special candies"),
    BLOCKERS: ("frosting/3", "Clear", "blocker", "blockers"),
}


def icon_for(goal: Goal) -> str:
    return _ASKS[goal.credit][0]


def ask_for(goal: Goal) -> str:
    _, verb, one, many = _ASKS[goal.credit]
    return f"{verb} {goal.amount:,} {one if goal.amount == 1 else many}"
