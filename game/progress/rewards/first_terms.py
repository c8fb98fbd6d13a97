"""What the first release asked and paid. Whatever was begun under it is finished on its terms."""

from game.progress.rewards.bundle import Bundle
from game.progress.rewards.tasks import BLOCKERS, SPECIALS, STARS, WINS, Goal

# Each level is the one that had to be won first, in that release's campaign.
DAILY_GOALS = (
    tuple(Goal(colour, 120) for colour in ("red", "orange", "green", "blue", "purple")),
    (Goal("striped", 8), Goal("wrapped", 3), Goal("fish", 8), Goal("colour bombs", 1)),
    (
        Goal(WINS, 3),
        Goal(STARS, 5),
        Goal("jelly", 50, level=8),
        Goal("locks", 12, level=61),
        Goal("chocolate", 18, level=65),
        Goal("ingredients", 2, level=70),
        Goal("frosting", 30, level=81),
        Goal("swirls", 8, level=86),
        Goal("eggs", 5, level=100),
    ),
)
WEEKLY_GOALS = (Goal(WINS, 12), Goal(STARS, 22), Goal(SPECIALS, 150), Goal(BLOCKERS, 250))
# A day's three, in turn.
DAILY_REWARDS = tuple(
    (Bundle(smash=1), Bundle(swap=1), third)
    for third in (Bundle(mix=1), Bundle(striped=1), Bundle(moves=1), Bundle(wrapped=1))
)
WEEKLY_REWARD = Bundle(smash=1, swap=1, shield=1, rescue=1, pack=1)

EVENT_TIERS = {
    "rush": (120, 300, 550),
    "specialist": (25, 60, 120),
    "bash": (40, 110, 200),
    "sprint": (4, 10, 17),
}
EVENT_REWARDS = (Bundle(striped=1), Bundle(swap=1), Bundle(smash=1, colour_bomb=1))
# For the podium, and for any other finisher.
RACE_REWARDS = (Bundle(rescue=1, pack=1), Bundle(rescue=1))

# In turn. The third is the grand one.
CHESTS = (
    Bundle(swap=2, mix=1, pack=1),
    Bundle(smash=1, mix=1, shield=1, pack=1),
    Bundle(smash=4, swap=3, mix=2, shield=1, rescue=1, pack=1),
)
STARS_A_PACK = 10
