"""Gives any mode a few undos a game. An undo is a move like any other, so it replays and saves."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from game.messages import _
from game.rules.errors import IllegalMoveError, MalformedError
from game.rules.fields import Json, count, field
from game.rules.mode import Event, M, Mode, S, Setup, StepRequest


class Undo:
    def __str__(self) -> str:
        return "undo"


UNDO = Undo()


class History(NamedTuple, Generic[S]):
    now: S
    # Only as many as can still be returned to. Each holds its dice, so the same gems come again.
    earlier: tuple[S, ...]
    undos: int

    @property
    def score(self) -> int:
        return self.now.score

    @property
    def moves(self) -> int:
        return self.now.moves


class Undone(NamedTuple):
    """The recording of an undo."""

    points: int


class WithUndo(Generic[S, M]):
    def __init__(self, mode: Mode[S, M], allowance: int = 3) -> None:
        self.name, self.rules_version = mode.name, mode.rules_version
        self._mode = mode
        self._allowance = allowance

    def start(self, seed: int, setup: Setup) -> History[S]:
        return History(self._mode.start(seed, setup), (), self._allowance)

    def legal_moves(self, state: History[S]) -> Sequence[M | Undo]:
        moves = self._mode.legal_moves(state.now)
        return [*moves, UNDO] if moves and state.earlier else moves

    def hint(self, state: History[S]) -> M | Undo:
        return self._mode.hint(state.now)

    def apply(self, state: History[S], move: M | Undo) -> tuple[History[S], Sequence[Event]]:
        if isinstance(move, Undo):
            return self._undo(state)
        after, recording = self._mode.apply(state.now, move)
        earlier = (*state.earlier, state.now)[-state.undos :] if state.undos else ()
        return History(after, earlier, state.undos), recording

    def parse_move(self, text: str) -> M | Undo:
        return UNDO if text.strip() == str(UNDO) else self._mode.parse_move(text)

    def snapshot(self, state: History[S]) -> Json:
        earlier = [self._mode.snapshot(position) for position in state.earlier]
        return self._mode.snapshot(state.now) | {"earlier": earlier, "undos": state.undos}

    def restore(self, snapshot: Json) -> History[S]:
        undos, earlier = count(snapshot, "undos", self._allowance), field(snapshot, "earlier", list)
        if len(earlier) > undos or not all(isinstance(position, dict) for position in earlier):
            raise MalformedError(_("'earlier' should hold at most one position for each undo left"))
        return History(self._mode.restore(snapshot), tuple(map(self._mode.restore, earlier)), undos)

    def step(self, request: StepRequest) -> Json:
        return self._mode.step(request)

    def _undo(self, state: History[S]) -> tuple[History[S], Sequence[Event]]:
        if not self._mode.legal_moves(state.now):
            raise IllegalMoveError(
                _("a game that is over cannot be undone"), reason="undo after end"
            )
        if not state.undos:
            raise IllegalMoveError(_("there are no undos left"), reason="no undos")
        if not state.earlier:
            raise IllegalMoveError(_("there is no move to undo"), reason="nothing to undo")
        *earlier, restored = state.earlier
        undone = Undone(restored.score - state.score)
        return History(restored, tuple(earlier), state.undos - 1), [undone]
