"""How far a game of Drop or Gem 11 got by merging, as against the gems that it was dealt."""

from typing import Any

from game.progress.game import Game
from game.rules.errors import RefusedError
from game.rules.merge.recording import Merged
from game.rules.undo import UNDO


def highest_merge(game: Game[Any, Any]) -> int | None:
    """The tier, or 0 if nothing merged. None if the game's moves are not known."""
    if game.log is None:
        return None
    mode, top = game.mode, _history(game.state).now.board.top_tier
    highest_by_move = [0]
    try:
        state = mode.start(game.seed, game.setup)
        for move in map(mode.parse_move, game.log.split(",")[:-1]):
            state, recording = mode.apply(state, move)
            if move is UNDO:
                highest_by_move.pop()
                continue
            made = (step.tier for step in recording if isinstance(step, Merged))
            highest_by_move.append(max([highest_by_move[-1], *made]))
            # A long game need not be played to its end, once its top gem is made for good.
            if highest_by_move[-1 - len(_history(state).earlier)] == top:
                break
    except RefusedError:
        return None
    return highest_by_move[-1]


def _history(state: Any) -> Any:
    """A Daily's state holds that of its puzzle."""
    return getattr(state, "position", state)
