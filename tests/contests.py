"""Profiles part-way through the weekend race and the week's event."""

from collections import Counter

from game.progress.profile import Profile
from game.progress.rewards.crediting import with_credit
from game.progress.rewards.dates import FRIDAY, WEEK, date_of, day_of
from game.progress.rewards.events import event
from game.progress.rewards.race import FINISH, race
from game.progress.rewards.tasks import WINS
from game.progress.rewards.unlocks import UNLOCK_LEVELS

FIRST_MONDAY = day_of("2026-03-09")


def on(weekday, week=0):
    return date_of(FIRST_MONDAY + week * WEEK + weekday)


def at_level(level=UNLOCK_LEVELS["race"]):
    return Profile(stars={str(won): 1 for won in range(1, level)})


def racing(wins, today, profile=None):
    profile = profile or at_level()
    for level in range(1, wins + 1):
        profile = with_credit(profile, today, level, Counter({WINS: 1}))
    return profile


def friday_that_ends(place):
    fridays = (on(FRIDAY, week) for week in range(5000))
    return next(day for day in fridays if race(racing(FINISH, day), day).place == place)


def past_tiers(count, today, profile=None):
    """With the event's count just at the goal of that many tiers."""
    profile = profile or at_level()
    goal = event(profile, today).tiers[count - 1].goal
    return with_credit(profile, today, 1, Counter({goal.credit: goal.amount}))
