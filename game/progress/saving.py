"""How a session's game is kept in the profile."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.messages import N_, _
from game.progress.bests import lasting_score
from game.progress.game import Game, NewerVersionError, game_at
from game.progress.profile import Profile
from game.progress.saves import Saves
from game.rules.errors import MalformedError
from game.rules.fields import Json, write_json
from game.rules.mode import Event
from game.rules.modes import Table

AnyGame = Game[Any, Any]

UNRESUMABLE = N_("Your game could not be resumed ({cause}). It was set aside; your best is safe.")


class SaveSlot:
    """One board's place in the profile. `stored` is what a session last read or wrote there."""

    def __init__(self, saves: Saves, table: Table) -> None:
        self.key = table.key
        self.stored: Json | None = None
        self._saves = saves
        self._table = table

    @property
    def current(self) -> Json | None:
        return self._saves.profile.game(self.key)

    def read(self) -> AnyGame | None:
        """A game that is damaged is set aside. One from a newer version raises."""
        self.stored = self.current
        if self.stored is None:
            return None
        try:
            return game_at(self._table, self.stored)
        except NewerVersionError:
            raise
        except MalformedError as error:
            self._saves.notify(_(UNRESUMABLE, cause=error))
            self._saves.set_aside(write_json(self.stored))
            self.stored = self.current
            return None

    def write(self, game: AnyGame, record: Callable[[Profile], Profile]) -> None:
        """`record` puts `stored` into the profile, with whatever it earns, as one write.

        A game that a merge has just put on this board is not this session's to give up.
        """
        key, own, self.stored = self.key, self.stored, game.to_json()
        self._saves.update(
            lambda now: record(now if now.game(key) == own else now.with_board(key, own))
        )


class Saving(Protocol):
    """A mode's way of saving. A session that is practice never calls it."""

    slot: SaveSlot

    def load(self) -> AnyGame | None:
        """The stored game, if it is one to resume."""

    def save(self, game: AnyGame, restarted: AnyGame | None) -> None:
        """A game that was dealt or brought back, and the one that a restart has left."""

    def save_move(
        self, before: AnyGame, move: Any, recording: Sequence[Event], after: AnyGame
    ) -> None: ...


class SavingWithBest:
    """The usual way: any stored game is resumed, and its score counts towards the best."""

    def __init__(self, saves: Saves, table: Table) -> None:
        self.slot = SaveSlot(saves, table)

    def load(self) -> AnyGame | None:
        return self.slot.read()

    def save(self, game: AnyGame, restarted: AnyGame | None) -> None:
        slot = self.slot
        score = max(lasting_score(game), restarted.state.score if restarted else 0)
        slot.write(
            game, lambda now: now.with_game(slot.key, slot.stored).with_best(slot.key, score)
        )

    def save_move(
        self, before: AnyGame, move: Any, recording: Sequence[Event], after: AnyGame
    ) -> None:
        self.save(after, None)
