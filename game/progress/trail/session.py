"""The level on screen. A move, what it spends and all that it earns are saved as one write."""

from collections.abc import Callable, Sequence
from typing import cast

from game.levels.campaign import MODE
from game.levels.chapters import LEVEL_NUMBERS
from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.rewards.banking import bank_prizes
from game.progress.rewards.forfeit import with_attempt_left
from game.progress.rewards.streak import streak
from game.progress.saves import Saves
from game.progress.session import Session
from game.progress.trail.news import News, news_of_loss, news_of_win, saved_news
from game.progress.trail.outcome import COSTS, Played, with_move
from game.progress.trail.saved import attempt_under_way, is_live
from game.progress.trail.standing import best_on, next_level, without_attempt
from game.progress.trail.stock import Item, stock_of
from game.rules.errors import IllegalMoveError, RefusedError
from game.rules.fields import Json, write_json
from game.rules.mode import Event
from game.rules.modes import TRAIL, table_for
from game.rules.trail.head_start import NO_HEAD_START, HeadStart
from game.rules.trail.play import Happening, Move, Rescue, rescue_for
from game.rules.trail.state import Attempt


class TrailSession(Session[Attempt, Move]):
    """With no `level` it resumes the attempt under way, or starts the furthest level.

    Moves count towards missions, events and the race only if there is a `today` to date them by.
    """

    def __init__(
        self,
        saves: Saves,
        new_seed: Callable[[], int],
        is_relaxed: Callable[[], bool],
        level: int | None = None,
        practice_seed: int | None = None,
        today: Callable[[], str] | None = None,
    ) -> None:
        furthest = next_level(saves.profile)
        if level is not None and level > furthest:
            raise RefusedError(f"level {level} is locked until level {level - 1} is won")
        self._asked_for = level
        self._level = level or (furthest if practice_seed is None else 1)
        self._is_relaxed = is_relaxed
        self._date = today
        # Another level's attempt, which stays saved until this one has a move in it.
        self.displaces: Attempt | None = None
        # As it was when this attempt was dealt or resumed: the `before` of its summary.
        self.profile_at_start = saves.profile
        super().__init__(table_for(TRAIL), saves, new_seed, practice_seed)

    @property
    def best(self) -> int:
        return best_on(self._saves.profile, self._level)

    @property
    def is_untouched(self) -> bool:
        return self.game.log == ""

    @property
    def head_start(self) -> HeadStart:
        """What this board was dealt with, until its first move."""
        return HeadStart.from_setup(self.game.setup) if self.is_untouched else NO_HEAD_START

    @property
    def news(self) -> News:
        """Of how this attempt ended."""
        is_saved = not (self.is_practice or self.displaces or self.is_superseded)
        return saved_news(self._saves.profile) if is_saved else News()

    @property
    def rescue(self) -> Rescue | None:
        """The one on offer, if any is."""
        return rescue_for(self.game.state) if self.stock("rescue") else None

    @property
    def is_costly_to_leave(self) -> bool:
        """Whether giving up the saved attempt would forfeit a Rescue, a shield or the streak."""
        if self.is_practice:
            return False
        can_be_rescued = self.stock("rescue") and rescue_for(self.displaces or self.game.state)
        return bool(can_be_rescued) or streak(self._saves.profile).is_at_stake

    def stock(self, item: Item) -> int:
        return 0 if self.is_practice else stock_of(self._saves.profile, item)

    def play(self, move: Move) -> Sequence[Event]:
        item = COSTS.get(type(move))
        if item and not self.stock(item):
            raise IllegalMoveError(f"{move}: there is no {item} left")
        before = self.game
        self.game, events = before.play(move)
        self._before_restart = self.displaces = None
        if not self.is_practice:
            recording = cast(Sequence[Happening], events)
            self._save(Played(before, move, recording, self.game.state))
        return events

    def resume(self) -> None:
        self.displaces = None
        self._saves.refresh()
        self._bank_ended_periods()
        super().resume()
        self._level, self._asked_for = self.game.state.number, None
        if self.is_untouched and self._is_head_start_stale():
            self._keep(self._dealt(self.game.seed, self.game.state.is_relaxed))
        self.profile_at_start = self._saves.profile

    def restart(self) -> None:
        self._bank_ended_periods()
        super().restart()
        self.profile_at_start = self._saves.profile

    def give_up(self) -> None:
        """Turn down the Rescue, which makes the loss final."""
        self._saves.refresh()
        if not (self.is_practice or self.is_superseded):
            self._saves.update(without_attempt)
            self._stored = None

    def give_up_displaced(self) -> None:
        """End the other level's attempt now, and not at this one's first move."""
        self.displaces = None
        self._keep(self.game)

    def _resumable(self, stored: Game[Attempt, Move]) -> bool:
        attempt = stored.state
        if attempt.number not in LEVEL_NUMBERS:
            return False
        profile = self._saves.profile
        if self._asked_for not in (None, attempt.number):
            self.displaces = attempt if attempt_under_way(profile) else None
            return False
        # An ended attempt is shown again only by the address that a reload would keep.
        return is_live(profile) or self._asked_for is not None

    def _read(self, stored: Json) -> Game[Attempt, Move] | None:
        game = super()._read(stored)
        if game is None and not self.is_practice:
            # The player did not abandon it, so it must not cost the streak.
            self._saves.update(lambda profile: profile.with_game(TRAIL, None))
        return game

    def _new_game(self) -> Game[Attempt, Move]:
        seed = self._new_seed() if self.practice_seed is None else self.practice_seed
        return self._dealt(seed, self._is_relaxed())

    def _dealt(self, seed: int, is_relaxed: bool) -> Game[Attempt, Move]:
        setup = MODE.setup_for(self._level, is_relaxed, self._head_start_due(is_relaxed))
        return Game.start(self.mode, seed, setup)

    def _head_start_due(self, is_relaxed: bool) -> HeadStart:
        if is_relaxed or self.is_practice:
            return NO_HEAD_START
        # Whatever is saved will have been left by the time this board is played.
        standing = streak(with_attempt_left(self._saves.profile))
        return HeadStart(len(standing.head_start), standing.gifts)

    def _is_head_start_stale(self) -> bool:
        """A gift may have been claimed since the deal, or a merge have changed the streak."""
        dealt = {name: part for name, part in self.game.setup.items() if name in HeadStart._fields}
        return write_json(dealt) != write_json(
            self._head_start_due(self.game.state.is_relaxed).setup
        )

    def _bank_ended_periods(self) -> None:
        """So that the tray and the deal have what the rewards screens show."""
        if self._date and not self.is_practice:
            bank_prizes(self._saves, self._date())

    def _keep(self, game: Game[Attempt, Move]) -> None:
        if self.displaces:
            self.game, self._stored = game, self._saves.profile.game(TRAIL)
        else:
            super()._keep(game)

    def _recorded_in(self, profile: Profile) -> Profile:
        """A new deal. Moves go through `_save`."""
        return with_attempt_left(profile).with_game(TRAIL, self._stored)

    def _save(self, played: Played) -> None:
        today = self._date() if self._date else None
        device = self._saves.device(self._new_seed) if played.cost else ""

        def with_game_played(before: Profile) -> Profile:
            after = with_move(before, played, today, device)
            if news := self._news_of(before, after, today).to_json():
                self._stored = self.game.to_json() | news
            return after.with_game(TRAIL, self._stored)

        self._save_with(with_game_played)

    def _news_of(self, before: Profile, after: Profile, today: str | None) -> News:
        """Given the profile on each side of the last move."""
        attempt = self.game.state
        if attempt.outcome == "won":
            return news_of_win(self.profile_at_start, after, today) if today else News()
        is_lost = attempt.outcome != "playing" and not attempt.can_be_rescued
        return news_of_loss(before, after) if is_lost and not attempt.is_relaxed else News()
