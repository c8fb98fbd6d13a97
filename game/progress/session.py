"""The game on screen: plays moves, saves each one, keeps the best, ranks it and restarts it."""

from collections.abc import Callable, Sequence
from typing import Generic

from game.progress.bests import best_at, lasting_score
from game.progress.game import Game, NewerVersionError, game_at
from game.progress.names import name_in
from game.progress.profile import Profile
from game.progress.ranks.entries import Entries, Entry, Standing, standing, with_entry, without_game
from game.progress.ranks.tables import ranked_tables
from game.progress.saves import Saves
from game.rules.errors import MalformedError
from game.rules.fields import Json, write_json
from game.rules.mode import Event, M, Mode, S
from game.rules.modes import Table, mode_named

UNRESUMABLE = "Your game could not be resumed ({cause}). It was set aside; your best is safe."
NEWER_GAME = "Your game is from a newer version, so this one is practice. Reload to update."


class Session(Generic[S, M]):
    """With a `practice_seed` the game sets no best and leaves the player's own game alone.

    Games enter Ranks only if there is a `today` to date them by.
    """

    def __init__(
        self,
        table: Table,
        saves: Saves,
        new_seed: Callable[[], int],
        practice_seed: int | None = None,
        today: Callable[[], str] | None = None,
    ) -> None:
        self.table = table
        self.mode: Mode[S, M] = mode_named(table.mode)
        self.practice_seed = practice_seed
        self._saves = saves
        self._new_seed = new_seed
        self._today = today if table in ranked_tables() else None
        self._stored: Json | None = None
        self._before_restart: Game[S, M] | None = None
        # That of another copy of the same deal, which Undo restart must leave in Ranks.
        self._entry_before_restart: Entries = []
        self.game: Game[S, M]
        self.resume()

    @property
    def is_practice(self) -> bool:
        return self.practice_seed is not None

    @property
    def position(self) -> S:
        """What the board shows."""
        return self.game.state

    @property
    def moves_left(self) -> int | None:
        """None unless a limit is laid on a mode that has none of its own."""
        return None

    @property
    def can_restart(self) -> bool:
        return True

    @property
    def best(self) -> int:
        return best_at(self._saves.profile, self.table.key)

    @property
    def is_superseded(self) -> bool:
        """Whether another tab or an import has put a different game in this one's place."""
        return not self.is_practice and self._saves.profile.game(self.table.key) != self._stored

    def resume(self) -> None:
        """Take up the stored game, or start one."""
        self._before_restart = None
        self._saves.refresh()
        stored = None if self.is_practice else self._saves.profile.game(self.table.key)
        resumed = None if stored is None else self._read(stored)
        self._stored = self._saves.profile.game(self.table.key)
        if resumed is None or not self._resumable(resumed):
            self._keep(self._new_game())
        else:
            self.game = resumed

    def parse_move(self, text: str) -> M:
        """As the board would have made it."""
        return self.mode.parse_move(text)

    def play(self, move: M) -> Sequence[Event]:
        game, recording = self.game.play(move)
        self._before_restart = None
        # Entered before it is saved: a crash in between replays a move, and loses no entry.
        if game.is_over:
            self._enter(game)
        self._keep(game)
        return recording

    def standing(self) -> Standing | None:
        """None for a game that is under way, is practice, or is too low to be kept."""
        # Entering again changes nothing, but takes in a game whose entry storage once refused.
        entries = self._enter(self.game) if self.game.is_over else []
        return standing(entries, self.table.key, self.game.seed)

    def restart(self) -> None:
        if self._before_restart is None:
            self._entry_before_restart = self._entry_of(self.game)
        if self.game.state.score or self.game.is_over:
            self._enter(self.game)
        # A second restart in a row still undoes to the game that had moves in it.
        self._before_restart = self._before_restart or self.game
        self._keep(self._new_game())

    def undo_restart(self) -> None:
        if self._before_restart is not None:
            self._keep(self._before_restart)
            if self.game.state.score and not self.game.is_over:
                self._withdraw(self.game)
        self._before_restart = None

    def confirm_restart(self) -> None:
        self._before_restart = None

    def _enter(self, game: Game[S, M]) -> Entries:
        if self.is_practice or self._today is None:
            return []
        name = name_in(self._saves.profile)
        entry = Entry(self.table.key, game.seed, game.state.score, self._today(), name)
        return self._saves.ranks.update(lambda entries: with_entry(entries, entry))

    def _withdraw(self, game: Game[S, M]) -> None:
        if not self.is_practice:
            table, earlier = self.table.key, self._entry_before_restart
            self._saves.ranks.update(lambda now: [*without_game(now, table, game.seed), *earlier])

    def _entry_of(self, game: Game[S, M]) -> Entries:
        entries = [] if self.is_practice or self._today is None else self._saves.ranks.read()
        return [entry for entry in entries if entry.game == (self.table.key, game.seed)]

    def _resumable(self, stored: Game[S, M]) -> bool:
        return True

    def _new_game(self) -> Game[S, M]:
        seed = self._new_seed() if self.practice_seed is None else self.practice_seed
        return Game.start(self.mode, seed, self.table.setup)

    def _read(self, stored: Json) -> Game[S, M] | None:
        try:
            return game_at(self.table, stored)
        except NewerVersionError:
            self.practice_seed = self._new_seed()
            self._saves.notify(NEWER_GAME)
        except MalformedError as error:
            self._saves.notify(UNRESUMABLE.format(cause=error))
            self._saves.set_aside(write_json(stored))
        return None

    def _keep(self, game: Game[S, M]) -> None:
        self.game = game
        if not self.is_practice:
            self._save_with(self._recorded_in)

    def _save_with(self, record: Callable[[Profile], Profile]) -> None:
        """A game that a merge has just put on this board is not this session's to give up."""
        key, own, self._stored = self.table.key, self._stored, self.game.to_json()
        self._saves.update(
            lambda now: record(now if now.game(key) == own else now.with_board(key, own))
        )

    def _recorded_in(self, profile: Profile) -> Profile:
        key, left = self.table.key, self._before_restart
        score = max(lasting_score(self.game), left.state.score if left else 0)
        return profile.with_game(key, self._stored).with_best(key, score)
