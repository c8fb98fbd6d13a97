"""What the page must know of the player to draw their first screen, before it can read a save."""

import json
from contextlib import suppress

from game.progress.copies import number_in
from game.progress.daily import day_under_way
from game.progress.profile import Profile
from game.progress.rewards.unlocks import has_rewards
from game.progress.storage import StorageError
from game.rules.modes import TABLES
from game.ui.dialogs.install_prompt import is_offer_due
from game.ui.look.sky_scores import DIFFERENT_SKIES, sky_number_at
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
        "sky": sky_number_at(number_in(profile.game("cascade") or {}, "score")) % DIFFERENT_SKIES,
        "daily_under_way": day_under_way(profile) or 0,
        **{name: name in switched_on for name in _SETTINGS},
        **{table.key: Link(table.mode).table_in(profile) == table for table in shaped},
    }
    return {name: int(value) for name, value in traits.items()}


def remember_traits(services: Services, at_start: Profile) -> None:
    """A visit that stores nothing else does not add them."""
    saves, platform = services.saves, services.platform
    with suppress(StorageError):
        stored = platform.storage.read(TRAITS_KEY)
        if saves.trouble or (stored is None and saves.profile == at_start):
            return
        offer = int(is_offer_due(saves.profile, platform))
        text = json.dumps(traits_of(saves.profile) | {"offer": offer})
        if text != stored:
            platform.storage.write(TRAITS_KEY, text)
