"""Boosters, shields, Rescues and gifts. Stock is never stored: it is given, less spent."""

from game.progress.profile import Profile
from game.progress.rewards.bundle import LETTERS, Bundle
from game.progress.rewards.bundle import Item as Item
from game.rules.fields import MAX_COUNT

_TO_START = Bundle(smash=3, swap=3, mix=3, rescue=2)
# With an item's name, the mark for the one that came with its lesson.
FREE = "free/"


def stock_of(profile: Profile, item: Item) -> int:
    """Two devices may each spend the last one before they merge, which leaves none, not a debt."""
    return max(0, _balance(profile, item) + profile.counts.get(f"forgiven/{item}", 0))


def stock(profile: Profile) -> Bundle:
    """All but packs, which the album counts."""
    return Bundle(*(stock_of(profile, item) for item in LETTERS))._replace(pack=0)


def spent_of(profile: Profile, item: Item) -> int:
    return sum(count for name, count in profile.spent.items() if name.endswith(f"/{item}"))


def with_one_spent(profile: Profile, item: Item, device: str) -> Profile:
    name = f"{device}/{item}"
    spent = min(profile.spent.get(name, 0) + 1, MAX_COUNT)
    return profile._replace(spent={**profile.spent, name: spent})


def with_overdrafts_forgiven(profile: Profile) -> Profile:
    """Done before each payment. In the merge itself, it would make the order of merges matter."""
    for item in LETTERS:
        profile = profile.with_count(f"forgiven/{item}", -_balance(profile, item))
    return profile


def _balance(profile: Profile, item: Item) -> int:
    given: int = getattr(_TO_START, item) + getattr(profile.paid.total, item)
    return given + (FREE + item in profile.marks) - spent_of(profile, item)
