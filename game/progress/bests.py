"""A table's best. A recorded best only ever rises, so it waits until undo is out of reach."""

from typing import Any

from game.progress.copies import number_in
from game.progress.game import Game
from game.progress.profile import Profile
from game.rules.fields import MAX_COUNT
from game.rules.undo import History


def lasting_score(game: Game[Any, Any]) -> int:
    """The part of the score that no undo can take back."""
    state = game.state
    can_be_undone = isinstance(state, History) and state.earlier and not game.is_over
    return int(state.earlier[0].score if can_be_undone else state.score)


def best_at(profile: Profile, table: str) -> int:
    """The recorded best, or the score of the game there if that has passed it."""
    score = number_in(profile.game(table) or {}, "score")
    return max(profile.bests.get(table, 0), min(score, MAX_COUNT))
