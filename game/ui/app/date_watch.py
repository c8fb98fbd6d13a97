"""Notices a new day, and banks the prizes of the days that are over."""

from collections.abc import Callable

from game.progress.rewards.banking import bank_prizes
from game.progress.rewards.ledger import Ledger
from game.progress.saves import Saves
from game.ui.core.clock import Clock

# In seconds. Asking the host is too slow to do at every frame.
_CHECK_INTERVAL = 1.0


class DateWatch:
    def __init__(self, today: Callable[[], str], saves: Saves, clock: Clock) -> None:
        self._today = today
        self._saves = saves
        self._clock = clock
        self._date, self._checked_at = today(), clock.now
        # A load, an import or a sync may bring in prizes from a day that is over.
        self._earned: Ledger | None = None

    def catch_up(self, at_once: bool = False) -> bool:
        """Whether the screen must be refreshed."""
        date = self._date
        if at_once or self._clock.now >= self._checked_at + _CHECK_INTERVAL:
            self._date, self._checked_at = self._today(), self._clock.now
        if self._date == date and self._saves.profile.earned is self._earned:
            return False
        has_banked = bank_prizes(self._saves, self._date)
        self._earned = self._saves.profile.earned
        return has_banked or self._date != date
