"""The level on screen: its deal, its head start and the boosters that the player has for it."""

from collections.abc import Callable, Sequence

from game.levels.campaign import MODE
from game.messages import _
from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.rewards.gifts import head_start_due
from game.progress.rewards.streak import streak
from game.progress.saves import Saves
from game.progress.session import Session
from game.progress.trail.boosters import locked_until
from game.progress.trail.news import News, news_of_effort, saved_news
from game.progress.trail.outcome import COSTS
from game.progress.trail.saving import TrailGame, TrailSaving
from game.progress.trail.standing import best_on, next_level, without_attempt
from game.progress.trail.stock import Item, stock_of
from game.rules.errors import IllegalMoveError, RefusedError
from game.rules.fields import write_json
from game.rules.mode import Event
from game.rules.modes import TRAIL, table_for
from game.rules.trail.head_start import NO_HEAD_START, HeadStart
from game.rules.trail.play import Move, Rescue, rescue_for
from game.rules.trail.state import Attempt


class TrailSession(Session[Attempt, Move]):
    """With no `level` it resumes the attempt under way, or starts the furthest level.

    Moves count towards missions, events and the race only if there is a `today` to date them by.
    In practice there are `practice_stock` of each booster, and they never run out.
    """

    def __init__(
        self,
        saves: Saves,
        new_seed: Callable[[], int],
        is_relaxed: Callable[[], bool],
        level: int | None = None,
        practice_seed: int | None = None,
        today: Callable[[], str] | None = None,
        *,
        deal: Callable[[int], TrailGame] | None = None,
        practice_stock: int = 0,
    ) -> None:
        furthest = next_level(saves.profile)
        if level is not None and level > furthest:
            cause = _(
                "level {level} is locked until level {previous} is won",
                level=str(level),
                previous=str(level - 1),
            )
            raise RefusedError(cause)
        self._level = level or (furthest if practice_seed is None else 1)
        self._practice_stock = practice_stock
        self._date = today
        self._attempts = TrailSaving(saves, new_seed, today, level)
        deal = deal or (lambda seed: self._dealt(seed, is_relaxed()))
        super().__init__(
            table_for(TRAIL), saves, new_seed, practice_seed, deal=deal, saving=self._attempts
        )

    @property
    def best(self) -> int:
        return best_on(self.saves.profile, self._level)

    @property
    def displaces(self) -> Attempt | None:
        return self._attempts.displaces

    @property
    def profile_at_start(self) -> Profile:
        return self._attempts.profile_at_start

    @property
    def is_untouched(self) -> bool:
        return self.game.log == ""

    @property
    def head_start(self) -> HeadStart:
        """What this board was dealt with, until its first move."""
        return HeadStart.from_setup(self.game.setup) if self.is_untouched else NO_HEAD_START

    @property
    def can_take_gifts(self) -> bool:
        is_open = self.is_untouched and not (self.is_practice or self.game.state.is_relaxed)
        return is_open and bool(streak(self.saves.profile).gifts)

    @property
    def news(self) -> News:
        """Of how this attempt ended."""
        is_saved = not (self.is_practice or self.displaces or self.is_superseded)
        return saved_news(self.saves.profile) if is_saved else News()

    @property
    def news_so_far(self) -> News:
        """For an attempt that is given up before it ends."""
        if self.is_practice or self.is_untouched or self._date is None:
            return News()
        return News(news_of_effort(self.profile_at_start, self.saves.profile, self._date()))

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
        return bool(can_be_rescued) or streak(self.saves.profile).is_at_stake

    def stock(self, item: Item) -> int:
        if self.is_practice:
            return self._practice_stock
        return 0 if self.locked_until(item) else stock_of(self.saves.profile, item)

    def locked_until(self, item: Item) -> int | None:
        return None if self.is_practice else locked_until(self.saves.profile, item)

    def play(self, move: Move) -> Sequence[Event]:
        item = COSTS.get(type(move))
        if item and not self.stock(item):
            raise IllegalMoveError(_("{move}: there is no {item} left", move=move, item=item))
        return super().play(move)

    def resume(self) -> None:
        super().resume()
        self._level = self.game.state.number
        self.renew_head_start()
        self._attempts.profile_at_start = self.saves.profile

    def renew_head_start(self) -> bool:
        """Whether it had changed. The seed stays, so that choosing gifts rerolls nothing."""
        is_stale = self.is_untouched and not self.is_practice and self._is_head_start_stale()
        if is_stale:
            self.switch_to(self._dealt(self.game.seed, self.game.state.is_relaxed))
        return is_stale

    def restart(self) -> None:
        if not self.is_practice:
            self._attempts.bank_ended_periods()
        super().restart()
        self._attempts.profile_at_start = self.saves.profile

    def give_up(self) -> None:
        """Turn down the Rescue, which makes the loss final."""
        self.saves.refresh()
        if not (self.is_practice or self.is_superseded):
            self.saves.update(without_attempt)
            self._attempts.slot.stored = None

    def give_up_displaced(self) -> None:
        """End the other level's attempt now, and not at this one's first move."""
        self._attempts.displaces = None
        self.switch_to(self.game)

    def _dealt(self, seed: int, is_relaxed: bool) -> TrailGame:
        setup = MODE.setup_for(self._level, is_relaxed, self._head_start_due(is_relaxed))
        return Game.start(self.mode, seed, setup)

    def _head_start_due(self, is_relaxed: bool) -> HeadStart:
        if is_relaxed or self.is_practice:
            return NO_HEAD_START
        return head_start_due(self.saves.profile, self._level)

    def _is_head_start_stale(self) -> bool:
        """A gift may have been chosen since the deal, or a merge have changed the streak."""
        dealt = {name: part for name, part in self.game.setup.items() if name in HeadStart._fields}
        return write_json(dealt) != write_json(
            self._head_start_due(self.game.state.is_relaxed).setup
        )
