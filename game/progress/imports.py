"""Checks an exported save, and takes it in."""

from typing import Any, NamedTuple

from game.progress.daily import day_under_way
from game.progress.game import Game, game_at
from game.progress.profile import Profile, merge
from game.progress.record import read_file
from game.progress.rewards.diary import in_step
from game.progress.rewards.forfeit import wins_running
from game.progress.trail.saved import attempt_under_way
from game.progress.trail.standing import stars_on
from game.rules.errors import MalformedError
from game.rules.modes import DAILY, TABLES, TRAIL, Table, mode_named, table_for

# Those whose game the player may choose. A choice of Daily tries would be a way to start again.
_OPEN_TABLES = [table for table in TABLES if table.mode != DAILY]


class Conflict(NamedTuple):
    """Two different games under way at one table, of which only one can be kept."""

    table: Table
    score_here: int
    score_imported: int


def read_import(content: bytes) -> Profile:
    """Refuses a file whose games could not be resumed, before they can replace good ones."""
    imported = read_file(content)
    for table in TABLES:
        if (game := imported.game(table.key)) is not None:
            game_at(table, game)
    return imported


def conflicts(current: Profile, imported: Profile) -> list[Conflict]:
    games = ((one, _under_way(current, one), _under_way(imported, one)) for one in _OPEN_TABLES)
    return [
        Conflict(table, here.state.score, there.state.score)
        for table, here, there in games
        if here and there and here != there
    ]


def take_in(
    current: Profile, imported: Profile, prefers_imported: bool, today: str | None = None
) -> Profile:
    """The merge, except that a game under way beats one that is not.

    Two devices' clocks say nothing about which game matters, so the player settles a conflict.
    """
    merged = merge(*in_step(current, imported, today)) if today else merge(current, imported)
    merged = _with_daily_try(merged, current, imported)
    for table in _OPEN_TABLES:
        is_here = _under_way(current, table) or _is_newer(current, table)
        can_replace = not is_here or (prefers_imported and not _is_newer(current, table))
        is_there = _under_way(imported, table)
        if is_there and not is_here and _is_stale(current, imported, table):
            merged = merged.with_game(table.key, current.game(table.key))
        elif is_there and can_replace:
            merged = merged.with_game(table.key, imported.game(table.key))
        elif is_here:
            merged = merged.with_game(table.key, current.game(table.key))
    return merged


def _with_daily_try(merged: Profile, current: Profile, imported: Profile) -> Profile:
    """The try under way here stands, unless the other is the same one played further."""
    ours, theirs = current.game(DAILY), imported.game(DAILY)
    our_day, their_day = (day_under_way(merged.with_game(DAILY, one)) for one in (ours, theirs))
    is_further = len(str((theirs or {}).get("log"))) > len(str((ours or {}).get("log")))
    is_better = their_day is not None and (our_day is None or (our_day == their_day and is_further))
    kept = theirs if not ours or (is_better and not _is_newer(current, table_for(DAILY))) else ours
    return merged if merged.game(DAILY) == kept else merged.with_game(DAILY, kept)


def _is_stale(current: Profile, imported: Profile, table: Table) -> bool:
    """Whether a game in a backup has ended since, or could now only put a win streak at risk."""
    here, there = (profile.game(table.key) or {} for profile in (current, imported))
    if here.get("over") and here.get("seed") == there.get("seed"):
        return True
    level = attempt_under_way(imported) if table.mode == TRAIL else None
    if level is None:
        return False
    is_outgrown = stars_on(current, level) > stars_on(imported, level)
    return is_outgrown or wins_running(current) > wins_running(imported)


def _under_way(profile: Profile, table: Table) -> Game[Any, Any] | None:
    try:
        game = game_at(table, profile.game(table.key) or {})
    except MalformedError:
        return None
    if table.mode == TRAIL:
        return game if attempt_under_way(profile) else None
    return game if game.state.moves and not game.is_over else None


def _is_newer(profile: Profile, table: Table) -> bool:
    rules = (profile.game(table.key) or {}).get("rules")
    return isinstance(rules, int) and rules > mode_named(table.mode).rules_version
