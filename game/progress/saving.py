"""How a session's game is kept in the profile."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from game.messages import N_, _
from game.progress.bests import lasting_score
from game.progress.game import Game, NewerVersionError, game_at
from game.progress.profile import Profile
from game.progress.rewards.other_modes import with_move_counted
from game.progress.saves import Saves
from game.rules.errors import MalformedError
from game.rules.fields import Json, write_json
from game.rules.mode import Event
from game.rules.modes import Table

AnyGame = Game[Any, Any]

UNRESUMABLE = N_("Your game could not be resumed ({cause}). It was set aside; your best is safe.")
MISSION_DONE = N_("Mission done! Your prize is waiting in Missions.")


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

    def __init__(self, saves: Saves, table: Table, today: Callable[[], str] | None = None) -> None:
        """Moves count towards a mission only if there is a `today` to date them by."""
        self.slot = SaveSlot(saves, table)
        self._saves, self._today = saves, today

    def load(self) -> AnyGame | None:
        return self.slot.read()

    def save(self, game: AnyGame, restarted: AnyGame | None) -> None:
        self.slot.write(game, lambda now: self._with_game(now, game, restarted))

    def save_move(
        self, before: AnyGame, move: Any, recording: Sequence[Event], after: AnyGame
    ) -> None:
        def record(profile: Profile) -> Profile:
            if self._today:
                profile, is_done = with_move_counted(profile, self._today(), recording, after)
                if is_done:
                    self._saves.notify(_(MISSION_DONE))
            return self._with_game(profile, after, None)

        self.slot.write(after, record)

    def _with_game(self, profile: Profile, game: AnyGame, restarted: AnyGame | None) -> Profile:
        key = self.slot.key
        score = max(lasting_score(game), restarted.state.score if restarted else 0)
        return profile.with_game(key, self.slot.stored).with_best(key, score)
