"""The Daily on screen: the first try at a day counts and is saved, and later ones are practice."""

from collections.abc import Sequence
from typing import Any

from game.progress.copies import is_played
from game.progress.daily import score_on, with_score
from game.progress.profile import Profile, merge
from game.progress.saves import Saves
from game.progress.saving import AnyGame, SaveSlot
from game.progress.session import Session
from game.rules.daily import DailyState
from game.rules.mode import Event
from game.rules.modes import DAILY, table_for


class DailySaving:
    """Only the day's own game is resumed, and its score counts once it is over."""

    def __init__(self, saves: Saves, day: int) -> None:
        self.slot = SaveSlot(saves, table_for(DAILY))
        self._day = day

    def load(self) -> AnyGame | None:
        game = self.slot.read()
        return game if game and game.seed == self._day else None

    def save(self, game: AnyGame, restarted: AnyGame | None) -> None:
        def record(profile: Profile) -> Profile:
            profile = profile.with_game(DAILY, self.slot.stored)
            if not game.is_over:
                return profile
            # By the merge: of two devices' first tries, the higher counts.
            return merge(profile, with_score(Profile(), self._day, game.state.score))

        self.slot.write(game, record)

    def save_move(
        self, before: AnyGame, move: Any, recording: Sequence[Event], after: AnyGame
    ) -> None:
        self.save(after, None)


class DailySession(Session[DailyState, Any]):
    def __init__(self, saves: Saves, day: int, is_practice: bool = False) -> None:
        self.day = day
        stored = saves.profile.game(DAILY) or {}
        has_try = is_played(stored) and stored["seed"] == day
        is_spent = score_on(saves.profile, day) is not None and not has_try
        practice_seed, saving = day if is_practice or is_spent else None, DailySaving(saves, day)
        super().__init__(table_for(DAILY), saves, lambda: day, practice_seed, saving=saving)

    @property
    def position(self) -> Any:
        return self.game.state.position

    @property
    def moves_left(self) -> int:
        return self.game.state.moves_left

    @property
    def best(self) -> int:
        """The score that counted."""
        return score_on(self.saves.profile, self.day) or 0

    @property
    def can_restart(self) -> bool:
        return self.is_practice

    def parse_move(self, text: str) -> Any:
        return self.game.state.puzzle.mode.parse_move(text)
