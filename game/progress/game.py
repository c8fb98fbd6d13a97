"""A game is its mode, setup, seed and moves. Its state is kept too, so resuming replays nothing."""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from game.messages import _
from game.progress.copies import length_of
from game.rules.dice import MAX_SEED
from game.rules.errors import MalformedError
from game.rules.fields import MAX_COUNT, Json, count, field
from game.rules.mode import Event, M, Mode, S, Setup
from game.rules.modes import Table, mode_named

# Bounds the size of a save and the time to verify a replay. A longer game plays on, unrecorded.
MAX_RECORDED_MOVES = 50_000


class NewerVersionError(MalformedError):
    """Written by a later version of the game, so it must be left as it is."""


class _CountedLog(str):
    """Counting the moves of a long game again would cost more than playing the next."""

    length: int


class Game(NamedTuple, Generic[S, M]):
    mode: Mode[S, M]
    setup: Setup
    seed: int
    state: S
    # The moves so far, each followed by a comma; None once they no longer lead to `state`.
    log: str | None = ""
    # With no log: the undos, boosters and waits that the state does not count as moves.
    uncounted: int = 0

    @classmethod
    def start(cls, mode: Mode[S, M], seed: int, setup: Setup | None = None) -> "Game[S, M]":
        setup = setup or {}
        return cls(mode, setup, seed, mode.start(seed, setup))

    @property
    def is_over(self) -> bool:
        return not self.mode.legal_moves(self.state)

    def play(self, move: M) -> tuple["Game[S, M]", Sequence[Event]]:
        state, recording = self.mode.apply(self.state, move)
        length = self._length
        if self.log is not None and length < MAX_RECORDED_MOVES:
            log = _CountedLog(self.log + f"{move},")
            log.length = length + 1
            return self._replace(state=state, log=log), recording
        uncounted = max(0, length + 1 - state.moves)
        return self._replace(state=state, log=None, uncounted=uncounted), recording

    @property
    def _length(self) -> int:
        """How many entries its log has, or would have."""
        if self.log is None:
            return int(self.state.moves + self.uncounted)
        return self.log.length if isinstance(self.log, _CountedLog) else self.log.count(",")

    def to_json(self) -> Json:
        return {
            "rules": self.mode.rules_version,
            "setup": dict(self.setup),
            "seed": self.seed,
            "log": None if self.log is None else str(self.log),
            # So that the home screen can tell without loading the mode.
            "over": self.is_over,
            "state": self.mode.snapshot(self.state),
            **({"uncounted": self.uncounted} if self.uncounted else {}),
        }

    @classmethod
    def from_json(cls, mode: Mode[S, M], data: Json) -> "Game[S, M]":
        has_log = has_current_rules(mode, data) and data.get("log") is not None
        setup, seed = field(data, "setup", dict), count(data, "seed", MAX_SEED)
        state = mode.restore(field(data, "state", dict))
        if has_log:
            return cls(mode, setup, seed, state, field(data, "log", str))
        return cls(
            mode, setup, seed, state, None, min(max(0, length_of(data) - state.moves), MAX_COUNT)
        )


def has_current_rules(mode: Mode[S, M], data: Json) -> bool:
    """Whether stored moves still mean what they did. Rules from the future are refused."""
    rules = count(data, "rules")
    if rules < 1:
        raise MalformedError(_("'rules' should be 1 or more"))
    if rules > mode.rules_version:
        raise NewerVersionError(_("it was played under the rules of a newer version of the game"))
    return rules == mode.rules_version


def game_at(table: Table, stored: Json) -> Game[Any, Any]:
    game = Game.from_json(mode_named(table.mode), stored)
    if game.setup.get("shape") != table.shape:
        raise MalformedError(_("it was set up for another board"))
    return game
