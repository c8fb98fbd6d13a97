"""Keeps Ranks in storage. Nothing is read until something is asked of it."""

from collections.abc import Callable
from contextlib import suppress
from itertools import chain

from game.messages import N_, _
from game.progress.game import NewerVersionError
from game.progress.ranks.entries import Entries, ever_fewer
from game.progress.ranks.record import MAX_SIZE, read_ranks, write_ranks
from game.progress.set_aside import move_aside
from game.progress.storage import Storage, StorageError, StorageFullError
from game.rules.errors import MalformedError

RANKS_KEY = "gem-cascade:ranks"

DAMAGED = N_("Ranks could not be read ({cause}) and was set aside. Your bests are safe.")
NEWER = N_("Ranks is from a newer version of the game, so new runs are not kept. Reload to update.")
TRIMMED = N_("Storage is full, so the lowest entries of Ranks were removed.")
FULL = N_("Storage is full, so new runs are not kept in Ranks.")

Change = Callable[[Entries], Entries]


class RanksStore:
    """Each change is made to what is stored at that moment, so no tab undoes another's."""

    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self._storage = storage
        self._notify = notify
        self._entries: Entries = []
        # What storage has refused so far. Doing a change twice must be harmless.
        self._unsaved: list[Change] = []
        self._last_seen: str | None = None
        self._told: set[str] = set()
        self._is_stopped = False

    def read(self) -> Entries:
        """The same list for as long as nothing changes."""
        self._catch_up()
        return self._entries

    def update(self, change: Change) -> Entries:
        is_safe_to_write = self._catch_up()
        changed = change(self._entries)
        if changed != self._entries:
            self._entries = changed
            self._unsaved.append(change)
        if is_safe_to_write and self._unsaved:
            with suppress(StorageError):
                self._write_what_fits()
        return self._entries

    def make_room_for(self, key: str, text: str) -> None:
        """Write something that matters more. If no loss of entries is enough, none is lost."""
        if not self._catch_up() or self._last_seen is None:
            raise StorageFullError
        whole = self._last_seen
        for fewer in ever_fewer(self._entries):
            with suppress(StorageFullError):
                shorter = write_ranks(fewer)
                self._storage.write(RANKS_KEY, shorter)
                self._storage.write(key, text)
                self._note_written(fewer, shorter)
                return
        self._storage.write(RANKS_KEY, whole)
        raise StorageFullError

    def stop(self) -> None:
        self._is_stopped = True

    def _catch_up(self) -> bool:
        """Take in what is stored. False if that must not be written over."""
        try:
            text = self._storage.read(RANKS_KEY)
            if text is not None and text != self._last_seen:
                self._take_in(text)
        except NewerVersionError:
            self._tell_once(_(NEWER))
            return False
        except StorageError:
            # The profile's own notice says that storage is blocked.
            return False
        return not self._is_stopped

    def _take_in(self, text: str) -> None:
        try:
            entries = read_ranks(text)
        except NewerVersionError:
            raise
        except MalformedError as error:
            self._recover(text, error)
            return
        for change in self._unsaved:
            entries = change(entries)
        self._entries, self._last_seen = entries, text

    def _recover(self, damaged: str, cause: MalformedError) -> None:
        if self._is_stopped:
            return
        self._tell_once(_(DAMAGED, cause=cause))
        move_aside(self._storage, RANKS_KEY, damaged)
        self._last_seen = None
        if self._entries:
            self._write_what_fits()

    def _write_what_fits(self) -> None:
        for entries in chain([self._entries], filter(None, ever_fewer(self._entries))):
            if len(text := write_ranks(entries)) <= MAX_SIZE:
                with suppress(StorageFullError):
                    self._storage.write(RANKS_KEY, text)
                    self._note_written(entries, text)
                    return
        self._tell_once(_(FULL))

    def _note_written(self, entries: Entries, text: str) -> None:
        if len(entries) < len(self._entries):
            self._tell_once(_(TRIMMED))
        self._entries, self._last_seen, self._unsaved = entries, text, []

    def _tell_once(self, news: str) -> None:
        if news not in self._told:
            self._told.add(news)
            self._notify(news)
