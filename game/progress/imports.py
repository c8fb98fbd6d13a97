"""Checks an exported save, and says what merging it would replace."""

from typing import NamedTuple

from game.progress.game import Game
from game.progress.profile import Profile, merge
from game.progress.record import read_file
from game.rules.errors import MalformedError
from game.rules.modes import MODE_NAMES, mode_named


class Replacement(NamedTuple):
    """A game under way that an import would replace. A score of None means no game."""

    mode: str
    score_here: int
    score_imported: int | None


def read_import(content: bytes) -> Profile:
    """Refuses a file whose games could not be resumed, before they can replace good ones."""
    imported = read_file(content)
    for mode in MODE_NAMES:
        if (game := imported.game(mode)) is not None:
            Game.from_json(mode_named(mode), game)
    return imported


def replacements(current: Profile, imported: Profile) -> list[Replacement]:
    merged = merge(current, imported)
    return [
        Replacement(mode, score, _score(merged, mode))
        for mode in MODE_NAMES
        if merged.game(mode) != current.game(mode) and (score := _score(current, mode))
    ]


def keeping_own_games(current: Profile, imported: Profile) -> Profile:
    """The merge, except that games under way here stay."""
    merged = merge(current, imported)
    for replacement in replacements(current, imported):
        merged = merged.with_game(replacement.mode, current.game(replacement.mode))
    return merged


def _score(profile: Profile, mode: str) -> int | None:
    game = profile.game(mode)
    try:
        return None if game is None else int(Game.from_json(mode_named(mode), game).state.score)
    except MalformedError:
        return None
