"""When each booster opens, and the free one that comes with its lesson."""

from game.progress.profile import TAUGHT, Profile
from game.progress.trail.lessons import reached_in_release
from game.progress.trail.standing import next_level, stars_on
from game.progress.trail.stock import FREE, Item, spent_of, with_overdrafts_forgiven

OPENS_AT: dict[Item, int] = {"smash": 9, "swap": 13, "mix": 17}


def locked_until(profile: Profile, item: Item) -> int | None:
    """The level that opens it, or None once it is open. One won as a prize opens it at once."""
    level = OPENS_AT.get(item)
    if level is None or next_level(profile) >= level or reached_in_release(profile):
        return None
    has_had_one = spent_of(profile, item) or getattr(profile.paid.total, item)
    return None if has_had_one or TAUGHT + item in profile.marks else level


def booster_to_teach(profile: Profile, number: int) -> Item | None:
    due = (item for item, level in OPENS_AT.items() if level == number)
    untaught = (item for item in due if TAUGHT + item not in profile.marks)
    return None if stars_on(profile, number) else next(untaught, None)


def with_free_one(profile: Profile, item: Item) -> Profile:
    """It is a mark, so that it is given once, however many tabs and devices give it."""
    return with_overdrafts_forgiven(profile).with_mark(FREE + item)
