"""Keeps the account in storage, under a key of its own."""

from collections.abc import Callable
from contextlib import suppress

from game.messages import N_, _
from game.progress.game import NewerVersionError
from game.progress.online.account import Account
from game.progress.online.record import read_account, write_account
from game.progress.saves import Saves
from game.progress.set_aside import set_aside_key
from game.progress.storage import Storage, StorageError, StorageFullError
from game.rules.errors import MalformedError

ONLINE_KEY = "gem-cascade:online"

DAMAGED = N_("Online play is off: its record could not be read ({cause}). Turn it on in Settings.")

Change = Callable[[Account], Account]

_OFF = Account(is_on=False)


class AccountStore:
    """Each change is made to what is stored at that moment, so no tab undoes another's."""

    def __init__(self, storage: Storage, saves: Saves) -> None:
        # As it was at the last `read` or `update`.
        self.latest = Account()
        # A newer record may say that nothing is to be sent, so nothing is.
        self.is_newer = False
        self._storage = storage
        self._saves = saves
        # What storage has refused so far. Doing a change twice must be harmless.
        self._unsaved: list[Change] = []
        self._last_seen: str | None = None

    def read(self) -> Account:
        return self.update(lambda account: account)

    def update(self, change: Change) -> Account:
        is_safe_to_write = self._catch_up()
        if self.is_newer or self._saves.is_stopped:
            self.latest = _OFF
            return _OFF
        if (changed := change(self.latest)) != self.latest:
            self.latest = changed
            self._unsaved.append(change)
        if is_safe_to_write and self._unsaved:
            with suppress(StorageError):
                self._write()
        return self.latest

    def _catch_up(self) -> bool:
        try:
            text = self._storage.read(ONLINE_KEY)
        except StorageError:
            return False
        if text is not None and text != self._last_seen:
            self._take_in(text)
        return True

    def _take_in(self, text: str) -> None:
        self._last_seen, self.is_newer = text, False
        try:
            account = read_account(text)
        except NewerVersionError:
            self.is_newer = True
        except MalformedError as error:
            self._recover(text, error)
        else:
            for change in self._unsaved:
                account = change(account)
            self.latest = account

    def _recover(self, damaged: str, cause: MalformedError) -> None:
        """With no good copy in memory, the switch goes off: the lost record may have had it so."""
        with suppress(StorageError):
            self._storage.write(set_aside_key(damaged), damaged)
        if self.latest == Account():
            self.latest = _OFF
            self._saves.notify(_(DAMAGED, cause=cause))
        # Something unsaved has the record written afresh.
        self._unsaved.append(lambda account: account)

    def _write(self) -> None:
        text = write_account(self.latest)
        try:
            self._storage.write(ONLINE_KEY, text)
        except StorageFullError:
            self._saves.ranks.make_room_for(ONLINE_KEY, text)
        self._last_seen, self._unsaved = text, []
