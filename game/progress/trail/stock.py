"""Boosters and Rescues. Stock is never stored: it is what was given, less what was spent."""

from typing import Literal

from game.progress.profile import Profile

Item = Literal["smash", "swap", "mix", "rescue"]

_TO_START: dict[Item, int] = {"smash": 3, "swap": 3, "mix": 3, "rescue": 2}


def stock_of(profile: Profile, item: Item) -> int:
    """Two devices may each spend the last one before they merge, which leaves none, not a debt."""
    spent = sum(count for name, count in profile.spent.items() if name.endswith(f"/{item}"))
    return max(0, _TO_START[item] - spent)


def with_one_spent(profile: Profile, item: Item, device: str) -> Profile:
    name = f"{device}/{item}"
    return profile._replace(spent={**profile.spent, name: profile.spent.get(name, 0) + 1})
