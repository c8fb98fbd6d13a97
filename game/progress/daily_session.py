"""The Daily on screen: the first try at a day counts and is saved, and later ones are practice."""

from collections.abc import Callable
from typing import Any

from game.progress.copies import is_played
from game.progress.daily import score_on, with_score
from game.progress.profile import Profile, merge
from game.progress.saves import Saves
from game.progress.saving import AnyGame, SavingWithBest
from game.progress.session import Session
from game.rules.daily import DailyState
from game.rules.modes import DAILY, table_for


class DailySaving(SavingWithBest):
    """Only the day's own game is resumed, and its score counts once it is over."""

    def __init__(self, saves: Saves, day: int, today: Callable[[], str] | None = None) -> None:
        super().__init__(saves, table_for(DAILY), today)
        self._day = day

    def load(self) -> AnyGame | None:
        game = self.slot.read()
        return game if game and game.seed == self._day else None

    def _with_game(self, profile: Profile, game: AnyGame, restarted: AnyGame | None) -> Profile:
        profile = profile.with_game(DAILY, self.slot.stored)
        if not game.is_over:
            return profile
        # By the merge: of two devices' first tries, the higher counts.
        return merge(profile, with_score(Profile(), self._day, game.state.score))


class DailySession(Session[DailyState, Any]):
    def __init__(
        self,
        saves: Saves,
        day: int,
        is_practice: bool = False,
        today: Callable[[], str] | None = None,
    ) -> None:
        self.day = day
        stored = saves.profile.game(DAILY) or {}
        has_try = is_played(stored) and stored["seed"] == day
        is_spent = score_on(saves.profile, day) is not None and not has_try
        practice_seed = day if is_practice or is_spent else None
        saving = DailySaving(saves, day, today)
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
