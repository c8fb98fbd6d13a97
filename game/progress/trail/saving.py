"""How an attempt is saved. A move, what it spends and all that it earns are one write."""

from collections.abc import Callable, Sequence
from typing import cast

from game.levels.chapters import LEVEL_NUMBERS
from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.rewards.banking import bank_prizes
from game.progress.rewards.forfeit import with_attempt_left
from game.progress.rewards.uncounted import reasons_for
from game.progress.saves import Saves
from game.progress.saving import SaveSlot
from game.progress.trail.news import News, news_of_effort, news_of_loss, news_of_win
from game.progress.trail.outcome import Played, with_move
from game.progress.trail.saved import attempt_under_way, is_live
from game.rules.mode import Event
from game.rules.modes import TRAIL, table_for
from game.rules.trail.play import Happening, Move
from game.rules.trail.state import Attempt

TrailGame = Game[Attempt, Move]


class TrailSaving:
    def __init__(
        self,
        saves: Saves,
        new_seed: Callable[[], int],
        today: Callable[[], str] | None,
        asked_for: int | None,
    ) -> None:
        self.slot = SaveSlot(saves, table_for(TRAIL))
        # Another level's attempt, which stays saved until this one has a move in it.
        self.displaces: Attempt | None = None
        # As it was when this attempt was dealt or resumed: the `before` of its summary.
        self.profile_at_start = saves.profile
        self._saves = saves
        self._new_seed = new_seed
        self._today = today
        self._asked_for = asked_for

    def bank_ended_periods(self) -> None:
        """So that the tray and the deal have what the rewards screens show."""
        if self._today:
            bank_prizes(self._saves, self._today())

    def load(self) -> TrailGame | None:
        """Only the first load goes by the level that was asked for."""
        asked_for, self._asked_for, self.displaces = self._asked_for, None, None
        self.bank_ended_periods()
        self._saves.refresh()
        game = self._read()
        if game is None or game.state.number not in LEVEL_NUMBERS:
            return None
        profile = self._saves.profile
        if asked_for not in (None, game.state.number):
            self.displaces = game.state if attempt_under_way(profile) else None
            return None
        # An ended attempt is shown again only by the address that a reload would keep.
        return game if is_live(profile) or asked_for is not None else None

    def save(self, game: TrailGame, restarted: TrailGame | None) -> None:
        slot = self.slot
        if self.displaces:
            slot.stored = slot.current
        else:
            slot.write(game, lambda now: with_attempt_left(now).with_game(TRAIL, slot.stored))

    def save_move(
        self, before: TrailGame, move: Move, recording: Sequence[Event], after: TrailGame
    ) -> None:
        self.displaces = None
        played = Played(before, move, cast(Sequence[Happening], recording), after.state)
        today = self._today() if self._today else None
        device = self._saves.device(self._new_seed) if played.cost else ""

        def record(profile: Profile) -> Profile:
            moved = with_move(profile, played, today, device)
            if news := self._news_of(after.state, profile, moved, today).to_json():
                self.slot.stored = after.to_json() | news
            return moved.with_game(TRAIL, self.slot.stored)

        self.slot.write(after, record)

    def _read(self) -> TrailGame | None:
        game = self.slot.read()
        if game is None and self.slot.stored is not None:
            # It was damaged. The player did not abandon it, so it must not cost the streak.
            self._saves.update(lambda profile: profile.with_game(TRAIL, None))
            self.slot.stored = self.slot.current
        return game

    def _news_of(
        self, attempt: Attempt, before: Profile, after: Profile, today: str | None
    ) -> News:
        """Given the profile on each side of the last move."""
        start = self.profile_at_start
        if attempt.outcome == "playing":
            return News()
        if attempt.outcome == "won":
            if today is None:
                return News()
            reasons = reasons_for(before, attempt, today)
            return news_of_win(start, after, today)._replace(uncounted=reasons)
        is_final = not (attempt.can_be_rescued or attempt.is_relaxed)
        cost = news_of_loss(before, after).lines if is_final else ()
        return News((*cost, *(news_of_effort(start, after, today) if today else ())))
