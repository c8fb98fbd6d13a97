"""Someone else's game, dealt again from its replay. It is practice, so nothing is saved."""

from functools import partial
from typing import Any

from game.progress.daily_session import DailySession
from game.progress.game import Game
from game.progress.replay import Replay
from game.progress.saves import Saves
from game.progress.session import Session
from game.progress.trail.session import TrailSession
from game.rules.cascade import Cascade, CascadeState
from game.rules.match3.swaps import Swap
from game.rules.modes import DAILY, TRAIL, table_for


class _ShortCascade(Cascade):
    def __init__(self, moves: int) -> None:
        self._moves = moves

    def legal_moves(self, state: CascadeState) -> list[Swap]:
        return super().legal_moves(state) if state.moves < self._moves else []


def session_for(replay: Replay, saves: Saves, is_watched: bool) -> Session[Any, Any]:
    mode, seed = replay.mode, replay.seed
    if mode.name == TRAIL:
        # It has the sender's head start, and opens even if the level is locked here.
        deal = partial(Game.start, mode, setup=replay.setup)
        stock = int(is_watched)
        return TrailSession(
            saves, lambda: seed, lambda: False, practice_seed=seed, deal=deal, practice_stock=stock
        )
    if mode.name == DAILY:
        return DailySession(saves, seed, is_practice=True)
    table = table_for(mode.name)
    if mode.name == Cascade.name and not is_watched:
        # Cascade has no end, so a score is beaten only within as many moves as the sender took.
        limit = len(replay.moves)
        deal = partial(Game.start, _ShortCascade(limit))
        return Session(table, saves, lambda: seed, seed, deal=deal, move_limit=limit)
    return Session(table._replace(setup=replay.setup), saves, lambda: seed, seed)
