"""Checks an exported save, and takes it in."""

from typing import NamedTuple

from game.progress.boards import NeverSynced, boards_of, choices, is_won_elsewhere
from game.progress.copies import is_under_way, leads_to, number_in
from game.progress.daily import score_on
from game.progress.endings import GIVEN_UP
from game.progress.game import game_at
from game.progress.joining import merge_into_device
from game.progress.profile import Profile
from game.progress.record import read_file
from game.progress.rewards.dates import LAST_DAY, day_of
from game.progress.workshop.kept import with_deleted_restored
from game.rules.fields import Json
from game.rules.modes import DAILY, TABLES, TRAIL, Table, mode_named

# Whether the other side's game takes each board that both are using, or the boards that it takes.
Preference = bool | frozenset[str]


class Conflict(NamedTuple):
    """Two different games under way at one table. The one that is not chosen is put by."""

    table: Table
    score_here: int
    score_imported: int


def read_import(content: bytes) -> Profile:
    """Refuses a file whose games could not be resumed, before they can replace good ones."""
    imported = read_file(content)
    for table in TABLES:
        for game in imported.games_at(table.key):
            game_at(table, game)
    return imported


def conflicts(current: Profile, imported: Profile) -> list[Conflict]:
    return conflicts_between(_with_restarts_undone(current, imported), imported)


def take_in(
    current: Profile, imported: Profile, prefers_imported: Preference, today: str | None = None
) -> Profile:
    here = _with_restarts_undone(current, imported)
    return with_deleted_restored(
        with_answers(here, imported, prefers_imported, today), here, imported
    )


def conflicts_between(here: Profile, there: Profile) -> list[Conflict]:
    endings, found = here.endings.merged(there.endings), []
    for table in TABLES:
        ours, theirs = both = [profile.game(table.key) or {} for profile in (here, there)]
        are_open = all(is_under_way(game) and not endings.of_game(table.key, game) for game in both)
        # A Daily is never wound back, so there is no choice between two points of one try.
        is_one_game = leads_to(theirs, ours) or (table.mode == DAILY and leads_to(ours, theirs))
        if are_open and not (is_one_game or _must_stay(here, there, table)):
            found.append(Conflict(table, number_in(ours, "score"), number_in(theirs, "score")))
    return found


def with_answers(
    here: Profile, there: Profile, prefers_theirs: Preference, today: str | None
) -> Profile:
    """Each board goes as in a first sync, unless the player has chosen for it."""
    chosen = choices(here, there, NeverSynced(), day_of(today) if today else LAST_DAY, None)
    for table, *_ in conflicts_between(here, there):
        is_wanted = prefers_theirs is True or table.key in (prefers_theirs or ())
        chosen[table.key] = "there" if is_wanted else "here"
    for table in TABLES:
        if table.key in chosen and _must_stay(here, there, table):
            chosen[table.key] = "here"
    return merge_into_device(here, there, boards_of(here, there, chosen), today)


def _with_restarts_undone(current: Profile, imported: Profile) -> Profile:
    """A backup is the way back from a restart. A Trail attempt, once left, has had its cost."""
    endings = current.endings
    for table in TABLES:
        game = imported.game(table.key)
        if not (game and is_under_way(game)) or table.mode == TRAIL:
            continue
        if all(one.how == GIVEN_UP for one in endings.of_game(table.key, game)):
            endings = endings.with_game_reopened(table.key, game)
    return current._replace(endings=endings)


def _must_stay(here: Profile, there: Profile, table: Table) -> bool:
    """Whether this board's game is from a newer version, or the other has been overtaken here."""
    rules = (here.game(table.key) or {}).get("rules")
    if isinstance(rules, int) and rules > mode_named(table.mode).rules_version:
        return True
    theirs = there.game(table.key)
    return theirs is not None and is_under_way(theirs) and _is_overtaken(here, there, table, theirs)


def _is_overtaken(here: Profile, there: Profile, table: Table, theirs: Json) -> bool:
    """A backup from before version 4 can hold a level or a day that has been finished since."""
    if table.mode == DAILY:
        return score_on(here, theirs["seed"]) is not None
    return is_won_elsewhere(table.key, there, here)
