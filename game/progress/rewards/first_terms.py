"""What the first release asked and paid. Whatever was begun under it is finished on its terms."""

from game.progress.rewards.bundle import Bundle
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, WINS, Goal

_COLOURS = tuple(Goal(colour, 120) for colour in ("red", "orange", "green", "blue", "purple"))
_MAKING = (Goal("striped", 8), Goal("wrapped", 3), Goal("fish", 8), Goal("colour bombs", 1))
_FEATS = (
    Goal(WINS, 3),
    Goal(STARS, 5),
    Goal("jelly", 50, level=9),
    Goal("locks", 12, level=62),
    Goal("chocolate", 18, level=66),
    Goal("ingredients", 2, level=71),
    Goal("frosting", 30, level=82),
    Goal("swirls", 8, level=87),
    Goal("eggs", 5, level=101),
)
DAILY_GOALS = (_COLOURS, _MAKING, _FEATS)
WEEKLY_GOALS = (Goal(WINS, 12), Goal(STARS, 22), Goal(SPECIALS, 150), Goal(BLOCKERS, 250, level=9))
# Each day paid a Smash, a Swap and one of these.
THIRD_REWARDS = (Bundle(mix=1), Bundle(striped=1), Bundle(moves=1), Bundle(wrapped=1))
WEEKLY_REWARD = Bundle(smash=1, swap=1, shield=1, rescue=1, pack=1)
