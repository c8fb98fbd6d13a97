"""Which of two games takes a board, in a sync or an import. The other, if under way, is put by.

The merge alone goes by a logical clock, and then a board that was only dealt on a busy
device would displace a game under way on a quiet one. So a board that nobody has moved in counts as
no game, and each device compares both sides with what it last saw on the server.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple, Protocol

from game.progress.copies import (
    digest,
    is_played,
    is_under_way,
    leads_to,
    length_of,
    number_in,
    state_of,
    without_news,
)
from game.progress.daily import score_on
from game.progress.profile import Profile, Stamped
from game.rules.fields import Json, write_json
from game.rules.modes import DAILY, TRAIL

# "neither" leaves both sides as they are, until a later sync.
Choice = Literal["here", "there", "neither"]


class LastSync(Protocol):
    """By table, the fingerprints of the server's game when last seen, and of the last sent."""

    @property
    def seen(self) -> Mapping[str, str]: ...

    @property
    def sent(self) -> Mapping[str, str]: ...


class NeverSynced(NamedTuple):
    seen: Mapping[str, str] = {}
    sent: Mapping[str, str] = {}


class Slot(NamedTuple):
    """What one side has at one table."""

    game: Json
    # -1 if the table has never been opened.
    clock: int
    is_under_way: bool

    @property
    def is_played(self) -> bool:
        return is_played(self.game)

    @property
    def fingerprint(self) -> str:
        return digest(write_json(without_news(self.game))) if self.is_played else ""

    @property
    def seed(self) -> int:
        seed = self.game.get("seed")
        return seed if isinstance(seed, int) else -1

    @property
    def progress(self) -> tuple[bool, int, str]:
        """Of two copies of one game. The fingerprint breaks a tie the same way on every device."""
        is_over = self.is_played and not self.is_under_way
        reached = number_in(self.game, "score") if is_over else length_of(self.game)
        return is_over, reached, self.fingerprint


def slot_at(profile: Profile, table: str) -> Slot:
    clock = profile.games[table].clock if table in profile.games else -1
    game = profile.game(table) or {}
    return Slot(game, clock, is_under_way(game))


def choose(table: str, here: Slot, there: Slot, account: LastSync, is_on_screen: bool) -> Choice:
    seen = account.seen.get(table, "")
    if here.fingerprint == there.fingerprint or there.clock < 0:
        return "here"
    if here.fingerprint == seen or here.clock < 0:
        # A fresh board or an end panel is not taken away for the sake of a game that is over.
        is_idle = not (here.is_under_way or there.is_under_way)
        return "neither" if is_on_screen and is_idle else "there"
    # What followed from the server's game, be it a restart, was stamped after it.
    if there.fingerprint in (seen, account.sent.get(table)) and here.clock >= there.clock:
        return "here"
    return "here" if _outranks(here, there, is_on_screen) else "there"


def choose_daily(here: Slot, there: Slot, today: int, is_on_screen: bool) -> Choice:
    """The later day stands, and then the finished try that counts, or the try that got further."""

    def standing(slot: Slot) -> tuple[bool, int, tuple[bool, int, str]]:
        return slot.seed <= today + 1, slot.seed, slot.progress

    if standing(here) >= standing(there) or not there.is_played:
        return "here"
    is_settled = here.seed != there.seed or (here.is_played and not here.is_under_way)
    return "neither" if is_on_screen and is_settled else "there"


def choices(
    here: Profile, there: Profile, account: LastSync, today: int, on_screen: str | None
) -> dict[str, Choice]:
    endings = here.endings.merged(there.endings)

    def choice(table: str) -> Choice:
        ours, theirs, is_on_screen = slot_at(here, table), slot_at(there, table), table == on_screen
        if theirs.is_under_way and endings.of_game(table, theirs.game):
            return "here"
        is_behind = ours.game != theirs.game and leads_to(ours.game, theirs.game)
        if ours.is_under_way and (is_behind or endings.of_game(table, ours.game)):
            return "there"
        if not is_on_screen and is_won_elsewhere(table, here, there):
            return "there"
        is_same_day = ours.is_under_way and theirs.is_under_way and ours.seed == theirs.seed
        if table != DAILY or is_same_day:
            return choose(table, ours, theirs, account, is_on_screen)
        # A try resumes until it is finished, whatever another device has done meanwhile.
        if ours.is_under_way:
            return "here" if ours.seed > theirs.seed or not theirs.is_played else "neither"
        if theirs.is_under_way and not ours.is_played and score_on(here, theirs.seed) is None:
            return "there"
        return choose_daily(ours, theirs, today, is_on_screen)

    return {table: choice(table) for table in sorted({*here.games, *there.games})}


def is_won_elsewhere(table: str, side: Profile, other: Profile) -> bool:
    """Whether this side's attempt is at a level on which the other has won more stars."""
    game = side.game(table) if table == TRAIL else None
    level = str(state_of(game).get("number"))
    return is_under_way(game) and other.stars.get(level, 0) > side.stars.get(level, 0)


def boards_of(here: Profile, there: Profile, chosen: Mapping[str, Choice]) -> dict[str, Stamped]:
    sides = {table: there if choice == "there" else here for table, choice in chosen.items()}
    return {table: side.games.get(table, Stamped(0, None)) for table, side in sides.items()}


def _outranks(here: Slot, there: Slot, is_on_screen: bool) -> bool:
    """When both sides have changed since they last agreed."""
    if here.is_under_way != there.is_under_way:
        return here.is_under_way
    if here.is_played and there.is_played and here.seed == there.seed:
        has_parted = here.is_under_way and not leads_to(here.game, there.game)
        return (is_on_screen and has_parted) or here.progress > there.progress
    return is_on_screen or (here.clock, here.fingerprint) > (there.clock, there.fingerprint)
