"""Notices a new day, banks the prizes of the days that are over, and says so."""

from collections.abc import Callable

from game.messages import _
from game.progress.rewards.banking import bank_prizes, banked_since
from game.progress.rewards.ledger import Ledger
from game.progress.saves import Saves
from game.ui.core.clock import Clock
from game.ui.core.item_names import bundle_in_words

# In seconds. Asking the host is too slow to do at every frame.
_CHECK_INTERVAL = 1.0


class DateWatch:
    def __init__(self, today: Callable[[], str], saves: Saves, clock: Clock) -> None:
        self._today = today
        self._saves = saves
        self._clock = clock
        self._date, self._checked_at = today(), clock.now
        # As last seen. A load, an import or a sync may bring in prizes from a day that is over.
        self._earned, self._has_looked = saves.profile.earned, False

    def catch_up(self, at_once: bool = False) -> bool:
        """Whether the screen must be refreshed."""
        date = self._date
        if at_once or self._clock.now >= self._checked_at + _CHECK_INTERVAL:
            self._date, self._checked_at = self._today(), self._clock.now
        earned = self._saves.profile.earned
        if self._has_looked and self._date == date and earned is self._earned:
            return False
        has_banked = bank_prizes(self._saves, self._date)
        # A move or a claim may have banked them first.
        self._tell(self._earned.merged(earned))
        self._earned, self._has_looked = self._saves.profile.earned, True
        return has_banked or self._date != date

    def _tell(self, earned: Ledger) -> None:
        if earned and any(prizes := banked_since(earned, self._saves.profile, self._date)):
            words = bundle_in_words(prizes)
            self._saves.notify(
                _("Your unclaimed prizes were kept for you: {prizes}.", prizes=words)
            )
