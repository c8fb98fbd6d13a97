"""The game on screen: plays moves, saves each one, keeps the best, ranks it and restarts it."""

from collections.abc import Callable, Sequence
from typing import Generic

from game.messages import N_, _
from game.progress.bests import best_at
from game.progress.game import Game, NewerVersionError
from game.progress.names import name_in
from game.progress.ranks.entries import Entries, Entry, Standing, standing, with_entry, without_game
from game.progress.ranks.tables import ranked_tables
from game.progress.saves import Saves
from game.progress.saving import UNRESUMABLE as UNRESUMABLE
from game.progress.saving import Saving, SavingWithBest
from game.rules.mode import Event, M, Mode, S
from game.rules.modes import Table, mode_named

NEWER_GAME = N_("Your game is from a newer version, so this one is practice. Reload to update.")


class Session(Generic[S, M]):
    """With a `practice_seed` the game sets no best and leaves the player's own game alone.

    Games enter Ranks only if there is a `today` to date them by. A mode may hand in `deal`, which
    makes a game from a seed, and its own way of `saving`.
    """

    def __init__(
        self,
        table: Table,
        saves: Saves,
        new_seed: Callable[[], int],
        practice_seed: int | None = None,
        today: Callable[[], str] | None = None,
        *,
        deal: Callable[[int], Game[S, M]] | None = None,
        saving: Saving | None = None,
        move_limit: int | None = None,
    ) -> None:
        self.table = table
        self.mode: Mode[S, M] = mode_named(table.mode)
        self.practice_seed = practice_seed
        self.saves = saves
        # Given the saving of each move. A screen may put it off until it has drawn a frame.
        self.schedule_save: Callable[[Callable[[], None]], None] = lambda save: save()
        self._new_seed = new_seed
        self._today = today if table in ranked_tables() else None
        self._deal = deal or (lambda seed: Game.start(self.mode, seed, table.setup))
        self._saving = saving or SavingWithBest(saves, table, today)
        self._move_limit = move_limit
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
        return None if self._move_limit is None else self._move_limit - self.game.state.moves

    @property
    def can_restart(self) -> bool:
        return True

    @property
    def best(self) -> int:
        return best_at(self.saves.profile, self.table.key)

    @property
    def is_superseded(self) -> bool:
        """Whether another tab or an import has put a different game in this one's place."""
        return not self.is_practice and self._saving.slot.current != self._saving.slot.stored

    def resume(self) -> None:
        """Take up the stored game, or start one."""
        self._before_restart = None
        self.saves.refresh()
        if resumed := self._load():
            self.game = resumed
        else:
            self.switch_to(self._new_game())

    def parse_move(self, text: str) -> M:
        """As the board would have made it."""
        return self.mode.parse_move(text)

    def play(self, move: M) -> Sequence[Event]:
        before = self.game
        game, recording = before.play(move)
        self._before_restart = None
        # Entered before it is saved: a crash in between replays a move, and loses no entry.
        if game.is_over:
            self._enter(game)
        self.game = game
        if not self.is_practice:
            self.schedule_save(lambda: self._saving.save_move(before, move, recording, game))
        return recording

    def switch_to(self, game: Game[S, M]) -> None:
        """Put a game on the board, and save it."""
        self.game = game
        if not self.is_practice:
            self._saving.save(game, self._before_restart)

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
        self.switch_to(self._new_game())

    def undo_restart(self) -> None:
        if self._before_restart is not None:
            self.switch_to(self._before_restart)
            if self.game.state.score and not self.game.is_over:
                self._withdraw(self.game)
        self._before_restart = None

    def confirm_restart(self) -> None:
        self._before_restart = None

    def _enter(self, game: Game[S, M]) -> Entries:
        if self.is_practice or self._today is None:
            return []
        name = name_in(self.saves.profile)
        entry = Entry(self.table.key, game.seed, game.state.score, self._today(), name)
        return self.saves.ranks.update(lambda entries: with_entry(entries, entry))

    def _withdraw(self, game: Game[S, M]) -> None:
        if not self.is_practice:
            table, earlier = self.table.key, self._entry_before_restart
            self.saves.ranks.update(lambda now: [*without_game(now, table, game.seed), *earlier])

    def _entry_of(self, game: Game[S, M]) -> Entries:
        entries = [] if self.is_practice or self._today is None else self.saves.ranks.read()
        return [entry for entry in entries if entry.game == (self.table.key, game.seed)]

    def _new_game(self) -> Game[S, M]:
        return self._deal(self._new_seed() if self.practice_seed is None else self.practice_seed)

    def _load(self) -> Game[S, M] | None:
        try:
            return None if self.is_practice else self._saving.load()
        except NewerVersionError:
            self.practice_seed = self._new_seed()
            self.saves.notify(_(NEWER_GAME))
            return None
