"""The win streak, the shields that guard it, and what the next board starts with."""

from bisect import bisect_right
from typing import NamedTuple

from game.progress.profile import Profile
from game.progress.rewards.bundle import Item
from game.progress.rewards.forfeit import is_attempt_undecided, wins_running
from game.progress.rewards.unlocks import is_unlocked
from game.progress.trail.standing import next_level, stars_on
from game.progress.trail.stock import stock_of
from game.rules.fields import MAX_COUNT
from game.rules.modes import TRAIL

HEAD_STARTS: tuple[Item, ...] = ("striped", "wrapped", "colour_bomb")
# The wins running that earn each. All three together make a level so easy that the streak would
# seldom end, so they must be rare.
WINS_FOR_HEAD_STARTS = (3, 6, 10)
GIFTS: tuple[Item, ...] = ("moves", *HEAD_STARTS)
# Further back than this, a win must earn a new star to count, or level 1 would be a farm.
RECENT_LEVELS = 10


class Streak(NamedTuple):
    is_unlocked: bool
    wins: int
    best: int
    shields: int
    # What the streak puts on the next board, and the gifts that the player may add.
    head_start: tuple[Item, ...]
    gifts: tuple[Item, ...]
    # Leaving the saved attempt would cost a shield, or else the streak.
    is_at_stake: bool


def streak(profile: Profile, today: str = "") -> Streak:
    wins = wins_running(profile)
    return Streak(
        is_unlocked=is_unlocked(profile, "streak"),
        wins=wins,
        best=max(wins, profile.counts.get("best streak", 0)),
        shields=stock_of(profile, "shield"),
        head_start=HEAD_STARTS[: bisect_right(WINS_FOR_HEAD_STARTS, wins)],
        gifts=tuple(gift for gift in GIFTS if stock_of(profile, gift)),
        is_at_stake=wins > 0 and is_attempt_undecided(profile),
    )


def is_old_win(profile: Profile, level: int, stars: int) -> bool:
    return stars <= stars_on(profile, level) and level <= next_level(profile) - RECENT_LEVELS


def with_streak_win(profile: Profile, level: int, stars: int) -> Profile:
    """Of the profile before the win's stars are in it."""
    if is_old_win(profile, level, stars) or not is_unlocked(profile, "streak"):
        return profile
    wins = min(wins_running(profile) + 1, MAX_COUNT)
    return profile.with_streak(TRAIL, wins).with_count("best streak", wins)
