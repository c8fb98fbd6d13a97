"""Someone else's game, dealt again from its replay. It is practice, so nothing is saved."""

from typing import Any

from game.progress.daily_session import DailySession
from game.progress.game import Game
from game.progress.replay import Replay
from game.progress.saves import Saves
from game.progress.session import Session
from game.progress.trail.session import TrailSession
from game.progress.trail.stock import Item
from game.rules.cascade import Cascade, CascadeState
from game.rules.match3.swaps import Swap
from game.rules.modes import DAILY, TRAIL, table_for
from game.rules.trail.play import Move
from game.rules.trail.state import Attempt


class _SentLevel(TrailSession):
    """It has the sender's head start, and opens even if the level is locked here."""

    def __init__(self, saves: Saves, replay: Replay, has_boosters: bool) -> None:
        self._setup, self._has_boosters = replay.setup, has_boosters
        super().__init__(saves, lambda: replay.seed, lambda: False, practice_seed=replay.seed)

    def stock(self, item: Item) -> int:
        return int(self._has_boosters)

    def _dealt(self, seed: int, is_relaxed: bool) -> Game[Attempt, Move]:
        return Game.start(self.mode, seed, self._setup)


class _ShortCascade(Cascade):
    def __init__(self, moves: int) -> None:
        self._moves = moves

    def legal_moves(self, state: CascadeState) -> list[Swap]:
        return super().legal_moves(state) if state.moves < self._moves else []


class _SentCascade(Session[CascadeState, Swap]):
    """Cascade has no end, so a score is beaten only within as many moves as the sender took."""

    def __init__(self, saves: Saves, replay: Replay) -> None:
        self._seed, self._moves = replay.seed, len(replay.moves)
        super().__init__(table_for(Cascade.name), saves, lambda: replay.seed, replay.seed)

    @property
    def moves_left(self) -> int:
        return self._moves - self.game.state.moves

    def _new_game(self) -> Game[CascadeState, Swap]:
        return Game.start(_ShortCascade(self._moves), self._seed)


def session_for(replay: Replay, saves: Saves, is_watched: bool) -> Session[Any, Any]:
    if replay.mode.name == TRAIL:
        return _SentLevel(saves, replay, has_boosters=is_watched)
    if replay.mode.name == DAILY:
        return DailySession(saves, replay.seed, is_practice=True)
    if replay.mode.name == Cascade.name and not is_watched:
        return _SentCascade(saves, replay)
    table = table_for(replay.mode.name)._replace(setup=replay.setup)
    return Session(table, saves, lambda: replay.seed, replay.seed)
