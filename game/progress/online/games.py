"""Which of two games a table keeps in a sync.

The merge alone keeps the later by a logical clock, and then a board that was only dealt on a busy
device would wipe a game under way on a quiet one. So a board that nobody has moved in counts as
no game, and each device compares both sides with what it last saw on the server.
"""

import zlib
from typing import Literal, NamedTuple

from game.progress.daily import day_under_way
from game.progress.online.account import Account
from game.progress.profile import Profile
from game.progress.trail.saved import attempt_under_way
from game.rules.fields import Json, write_json
from game.rules.modes import DAILY, TRAIL

# "neither" leaves both sides as they are, until a later sync.
Choice = Literal["here", "there", "neither"]


class Slot(NamedTuple):
    """What one side has at one table."""

    game: Json
    # -1 if the table has never been opened.
    clock: int
    is_under_way: bool

    @property
    def is_played(self) -> bool:
        return bool(self.game) and self.game.get("log") != ""

    @property
    def fingerprint(self) -> str:
        return f"{zlib.crc32(write_json(self.game).encode()):08x}" if self.is_played else ""

    @property
    def seed(self) -> int:
        seed = self.game.get("seed")
        return seed if isinstance(seed, int) else -1

    @property
    def progress(self) -> tuple[bool, int, str]:
        """Of two copies of one game. The fingerprint breaks a tie the same way on every device."""
        return bool(self.game.get("over")), str(self.game.get("log")).count(","), self.fingerprint


def slot_at(profile: Profile, table: str) -> Slot:
    clock = profile.games[table].clock if table in profile.games else -1
    slot = Slot(profile.game(table) or {}, clock, is_under_way=False)
    is_live = attempt_under_way(profile) if table == TRAIL else not slot.game.get("over")
    return slot._replace(is_under_way=slot.is_played and bool(is_live))


def choose(table: str, here: Slot, there: Slot, account: Account, is_on_screen: bool) -> Choice:
    seen = account.seen.get(table, "")
    if here.fingerprint == there.fingerprint or there.clock < 0:
        return "here"
    if here.fingerprint == seen or here.clock < 0:
        # A fresh board or an end panel is not taken away for the sake of a game that is over.
        is_idle = not (here.is_under_way or there.is_under_way)
        return "neither" if is_on_screen and is_idle else "there"
    # What followed from the server's game, be it a restart, was stamped after it.
    if there.fingerprint in (seen, account.sent.get(table)) and here.clock > there.clock:
        return "here"
    return "here" if _outranks(here, there, is_on_screen) else "there"


def choose_daily(here: Slot, there: Slot, today: int, is_on_screen: bool) -> Choice:
    """A Daily has one counted try, so the later day stands, and then the try that got further."""

    def standing(slot: Slot) -> tuple[bool, int, tuple[bool, int, str]]:
        return slot.seed <= today + 1, slot.seed, slot.progress

    if standing(here) >= standing(there) or not there.is_played:
        return "here"
    is_settled = here.seed != there.seed or (here.is_played and not here.is_under_way)
    return "neither" if is_on_screen and is_settled else "there"


def choices(
    here: Profile, there: Profile, account: Account, today: int, on_screen: str | None
) -> dict[str, Choice]:
    def choice(table: str) -> Choice:
        ours, theirs, is_on_screen = slot_at(here, table), slot_at(there, table), table == on_screen
        if table == DAILY and day_under_way(here) is not None and ours.seed != theirs.seed:
            # Losing a try that is under way would give that day a second one.
            return "here" if ours.seed > theirs.seed or not theirs.is_played else "neither"
        if table == DAILY:
            return choose_daily(ours, theirs, today, is_on_screen)
        return choose(table, ours, theirs, account, is_on_screen)

    return {table: choice(table) for table in sorted({*here.games, *there.games})}


def _outranks(here: Slot, there: Slot, is_on_screen: bool) -> bool:
    """When both sides have changed since they last agreed."""
    if here.is_played and there.is_played and here.seed == there.seed:
        return here.progress > there.progress
    if here.is_under_way != there.is_under_way:
        return here.is_under_way
    return is_on_screen or (here.clock, here.fingerprint) > (there.clock, there.fingerprint)
