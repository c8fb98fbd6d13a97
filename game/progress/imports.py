"""Checks an exported save, and says what merging it would replace."""

from typing import NamedTuple

from game.progress.game import game_at
from game.progress.profile import Profile, merge
from game.progress.record import read_file
from game.rules.errors import MalformedError
from game.rules.modes import TABLES, Table


class Replacement(NamedTuple):
    """A game under way that an import would replace. A score of None means no game."""

    table: Table
    score_here: int
    score_imported: int | None


def read_import(content: bytes) -> Profile:
    """Refuses a file whose games could not be resumed, before they can replace good ones."""
    imported = read_file(content)
    for table in TABLES:
        if (game := imported.game(table.key)) is not None:
            game_at(table, game)
    return imported


def replacements(current: Profile, imported: Profile) -> list[Replacement]:
    merged = merge(current, imported)
    return [
        Replacement(table, score, _score(merged, table))
        for table in TABLES
        if merged.game(table.key) != current.game(table.key) and (score := _score(current, table))
    ]


def keeping_own_games(current: Profile, imported: Profile) -> Profile:
    """The merge, except that games under way here stay."""
    merged = merge(current, imported)
    for table, *_ in replacements(current, imported):
        merged = merged.with_game(table.key, current.game(table.key))
    return merged


def _score(profile: Profile, table: Table) -> int | None:
    stored = profile.game(table.key)
    try:
        game = None if stored is None else game_at(table, stored)
    except MalformedError:
        return None
    return None if game is None or game.is_over else int(game.state.score)
