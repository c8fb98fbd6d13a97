"""Every reward in one list, with how much is waiting in it. Light enough for the first screen."""

from collections.abc import Callable
from typing import NamedTuple

from game.messages import N_, _
from game.progress.profile import Profile
from game.progress.rewards.album import album
from game.progress.rewards.calendar import is_day_waiting
from game.progress.rewards.chest import chests_waiting
from game.progress.rewards.claims import DAILY, EVENT, RACE, WEEKLY, unclaimed
from game.progress.rewards.diary import on_date
from game.progress.rewards.town import town
from game.progress.rewards.unlocks import UNLOCK_LEVELS, Key, is_unlocked


class _Entry(NamedTuple):
    title: str
    screen: str
    waiting: Callable[[Profile, str], int]


_ENTRIES: dict[Key, _Entry] = {
    "calendar": _Entry(N_("Daily reward"), "rewards", is_day_waiting),
    "chest": _Entry(
        N_("Star chest"), "rewards", lambda profile, _today: len(chests_waiting(profile))
    ),
    "streak": _Entry(N_("Win streak"), "rewards", lambda _profile, _today: 0),
    "missions": _Entry(
        N_("Missions"), "missions", lambda profile, _today: unclaimed(profile, DAILY, WEEKLY)
    ),
    "town": _Entry(N_("Candy Town"), "town", lambda profile, _today: town(profile).waiting),
    "album": _Entry(
        N_("Sticker album"), "album", lambda profile, today: album(profile, today).waiting
    ),
    "events": _Entry(N_("Events"), "events", lambda profile, _today: unclaimed(profile, EVENT)),
    "race": _Entry(N_("Weekend race"), "events", lambda profile, _today: unclaimed(profile, RACE)),
}


class Feature(NamedTuple):
    key: Key
    title: str
    screen: str
    # It unlocks as this level opens.
    level: int
    is_unlocked: bool
    waiting: int

    @property
    def how_to_unlock(self) -> str:
        return _("Win level {level}", level=self.level - 1)


def features(profile: Profile, today: str) -> tuple[Feature, ...]:
    """In the order that they unlock."""
    profile = on_date(profile, today)
    return tuple(_feature(profile, today, key) for key in UNLOCK_LEVELS)


def _feature(profile: Profile, today: str, key: Key) -> Feature:
    entry, is_open = _ENTRIES[key], is_unlocked(profile, key)
    waiting = int(entry.waiting(profile, today)) if is_open else 0
    return Feature(key, entry.title, entry.screen, UNLOCK_LEVELS[key], is_open, waiting)
