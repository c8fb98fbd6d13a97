"""What the page must know of the player to draw their first screen, before it can read a save."""

import json
from contextlib import suppress

from game.progress.daily import day_under_way
from game.progress.profile import Profile
from game.progress.rewards.unlocks import has_rewards
from game.progress.storage import StorageError
from game.rules.modes import TABLES
from game.ui.dialogs.install_prompt import is_offer_due
from game.ui.shell.links import Link
from game.ui.shell.services import Services

TRAITS_KEY = "gem-cascade:traits"
_SETTINGS = ("big_text", "relaxed")


def traits_of(profile: Profile) -> dict[str, int]:
    """Those that depend on the profile alone."""
    shaped = [table for table in TABLES if table.shape]
    switched_on = [name for name, setting in profile.settings.items() if setting.value]
    traits = {
        "continue": profile.table_to_continue() is not None,
        "rewards": has_rewards(profile),
        "stars": bool(profile.stars),
        "offer": False,
        "daily_under_way": day_under_way(profile) or 0,
        **{name: name in switched_on for name in _SETTINGS},
        **{table.key: Link(table.mode).table_in(profile) == table for table in shaped},
    }
    return {name: int(value) for name, value in traits.items()}


def remember_traits(services: Services) -> None:
    """A player with no save needs none."""
    profile, platform = services.saves.profile, services.platform
    with suppress(StorageError):
        if profile != Profile():
            text = json.dumps(traits_of(profile) | {"offer": int(is_offer_due(profile, platform))})
            if platform.storage.read(TRAITS_KEY) != text:
                platform.storage.write(TRAITS_KEY, text)
