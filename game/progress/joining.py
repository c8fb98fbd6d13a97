"""What an import, a link and a sync all do with another device's progress, beyond the merge."""

from collections.abc import Mapping

from game.messages import _
from game.progress.copies import is_under_way
from game.progress.profile import MOST_PUT_BY, Profile, Stamped, merge
from game.progress.record import MAX_SIZE, write_record
from game.progress.rewards.diary import in_step
from game.rules.errors import MalformedError
from game.rules.modes import TRAIL

# They stand for a permission and a calendar entry, which are each device's own.
DEVICE_SETTINGS = ("reminders",)
# Left free by a merge, for the moves that follow it.
_ROOM_TO_PLAY = 50_000


def combined(here: Profile, there: Profile, today: str | None) -> Profile:
    """The merge, with the longer streak. Two devices' clocks say nothing of which matters."""
    merged = merge(*in_step(here, there, today)) if today else merge(here, there)
    merged = _with_longest_streak(merged, {here.streak_of(TRAIL), there.streak_of(TRAIL)})
    return merged._replace(endings=merged.endings.trimmed())


def merge_into_device(
    here: Profile, there: Profile, boards: Mapping[str, Stamped], today: str | None
) -> Profile:
    """`boards` has the game for each board. Any other that is under way is put by."""
    merged = combined(here, there, today)
    own = {name: here.settings[name] for name in DEVICE_SETTINGS if name in here.settings}
    merged = merged._replace(settings=shared_settings(merged) | own)
    # In the order of play, and with all that follow a change, so that Continue keeps its game.
    is_restamping = False
    for table, (_clock, game) in sorted(boards.items(), key=lambda board: board[1].clock):
        if game and is_under_way(game) and merged.endings.of_game(table, game):
            game = None
        if merged.game(table) != game or (is_restamping and is_under_way(game)):
            merged = merged.with_board(table, game)
            is_restamping = is_restamping or is_under_way(game)
    return merged


def streaks_in_order(one: Profile, other: Profile) -> tuple[Profile, Profile]:
    """For linked devices. Before version 4 a streak's end was not noted, so the later stands."""
    if all(map(_has_origin_of_streak, (one, other))):
        return one, other
    later = merge(Profile(streaks=one.streaks), Profile(streaks=other.streaks)).streaks
    return one._replace(streaks=later), other._replace(streaks=later)


def shared_settings(profile: Profile) -> dict[str, Stamped]:
    return {name: one for name, one in profile.settings.items() if name not in DEVICE_SETTINGS}


def check_fits(merged: Profile, *parts: Profile) -> None:
    """Refuses a merge after which saving would stop. A save that fits alone is never refused."""
    if any(len(games) > MOST_PUT_BY for games in merged.put_by.values()):
        raise MalformedError(
            _("a board would have over {limit} games put by", limit=str(MOST_PUT_BY))
        )
    size = len(write_record(merged))
    if size <= MAX_SIZE - _ROOM_TO_PLAY:
        return
    growth = size - max(len(write_record(part)) for part in parts)
    if size > MAX_SIZE or growth > _ROOM_TO_PLAY // 10:
        limit = MAX_SIZE // 1_000_000
        raise MalformedError(
            _("the two saves together are too large: the limit is {limit} MB", limit=str(limit))
        )


def _with_longest_streak(merged: Profile, streaks: set[tuple[int, int]]) -> Profile:
    """The others end, so that none comes back when this one is lost."""
    has_ended = merged.endings.has_streak
    running = [(wins, origin) for wins, origin in streaks if not has_ended(TRAIL, origin, wins)]
    longest, its_origin = max(running, default=(0, 0))
    endings = merged.endings
    for wins, origin in sorted(running):
        if origin != its_origin:
            endings = endings.with_streak(TRAIL, origin, wins)
    merged = merged._replace(endings=endings)
    wins, origin = merged.streak_of(TRAIL)
    if wins == longest and (origin == its_origin or not wins):
        return merged
    return merged.with_streak(TRAIL, longest, its_origin)


def _has_origin_of_streak(profile: Profile) -> bool:
    """An older page carries an origin along, but does not stamp it with the wins."""
    wins, origin = (profile.streaks.get(name) for name in (TRAIL, f"{TRAIL}/origin"))
    return wins is None or (origin is not None and origin.clock == wins.clock)
