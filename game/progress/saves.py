"""Keeps the profile in storage, and never writes over anything that it cannot read."""

from collections.abc import Callable
from contextlib import suppress

from game.messages import N_, _
from game.progress.copies import is_under_way
from game.progress.game import NewerVersionError
from game.progress.journal import Journal, with_journal
from game.progress.names import DEFAULT_NAME, NAME_SETTING, RENAMED_SETTING, clean_name, name_in
from game.progress.profile import Profile, merge
from game.progress.ranks.entries import Entries, merged, renamed
from game.progress.ranks.store import RanksStore
from game.progress.record import MAX_SIZE, read_record, write_record
from game.progress.set_aside import move_aside, set_aside_key
from game.progress.storage import Storage, StorageError, StorageFullError
from game.rules.errors import MalformedError

PROFILE_KEY = "gem-cascade:profile"
BACKUP_KEY = "gem-cascade:backup"
JOURNAL_KEY = "gem-cascade:journal"
JOURNAL_BACKUP_KEY = "gem-cascade:journal-backup"
DEVICE_KEY = "gem-cascade:device"

# In characters. Up to this size, writing the save costs little more than writing a journal.
_SHORT_SAVE = 4000

BLOCKED = N_("Saving is off: storage is blocked. Export your save in Settings to keep it.")
FULL = N_("Saving is off: storage is full. Export your save in Settings to keep it.")
NEWER = N_("Saving is off: your save is from a newer version of the game. Reload to update.")
RESTORED = N_("Your save could not be read ({cause}). The last good copy was restored.")
UNREADABLE = N_("Your save could not be read ({cause}). It was set aside, and you start afresh.")

_MergeIn = Callable[[Profile, str], Profile]


class Saves:
    """`profile` is always usable: when storage fails, play goes on from memory."""

    def __init__(self, storage: Storage, notify: Callable[[str], None]) -> None:
        self.profile = Profile()
        # Why saving is off, in words for the player.
        self.trouble: str | None = None
        self.notify = notify
        self.ranks = RanksStore(storage, notify)
        # Told of the profile before and after each change that this tab makes.
        self.watch: Callable[[Profile, Profile], None] = lambda before, after: None
        self.is_stopped = False
        # The name before it was last changed here, which runs may carry by mistake.
        self.former_name = ""
        self._storage = storage
        # The texts of the journal and the save.
        self._last_seen: tuple[str | None, str] | None = None
        # Only while the stored save is a long one that this tab wrote.
        self._journal: Journal | None = None
        self._device = ""
        self.refresh()

    def refresh(self) -> None:
        """Take in whatever another tab has stored."""
        self._attempt(self._merge_stored)

    def update(self, change: Callable[[Profile], Profile]) -> None:
        """Merge first, so that the change is stamped later than anything already stored."""
        is_safe_to_write = self._attempt(self._merge_stored)
        before, self.profile = self.profile, change(self.profile)
        if is_safe_to_write and self._attempt(self._write):
            self.trouble = None
        self.watch(before, self.profile)

    def rename(self, typed: str) -> None:
        """Runs made without a name take this one. Named runs stay, as a phone may be shared."""
        name, former = clean_name(typed), name_in(self.profile)
        if former == DEFAULT_NAME:
            self.ranks.update(lambda entries: renamed(entries, DEFAULT_NAME, name))
        if former != name:
            self.former_name = former
        self.update(lambda profile: profile.with_setting(NAME_SETTING, name))

    def rename_runs(self, runs: Entries) -> None:
        """They take the name in use."""
        name, games = name_in(self.profile), {run.game for run in runs}
        self.ranks.update(
            lambda entries: [
                one._replace(name=name) if one.game in games else one for one in entries
            ]
        )
        self.update(lambda profile: profile.with_setting(RENAMED_SETTING, True))

    def take_in(self, profile: Profile, runs: Entries, has_later_names: bool) -> None:
        """The outcome of a merge with another device's save, and that device's Ranks."""
        if profile != self.profile:
            self.update(lambda _: profile)
        # A restart that was undone took its entry out here, but not there.
        boards = {key: game for key in profile.games if (game := profile.game(key))}
        resumed = {(key, game["seed"]) for key, game in boards.items() if is_under_way(game)}
        if ended := [run for run in runs if run.game not in resumed]:
            self.ranks.update(lambda entries: merged(entries, ended, has_later_names))

    def device(self, new_seed: Callable[[], int]) -> str:
        """A name for this device. It is kept outside the profile, so that no import can copy it."""
        with suppress(StorageError):
            stored = self._device or self._storage.read(DEVICE_KEY) or ""
            self._device = stored if stored.isalnum() and len(stored) <= 16 else ""
        if not self._device:
            self._device = f"{new_seed():08x}"
            with suppress(StorageError):
                self._storage.write(DEVICE_KEY, self._device)
        return self._device

    def set_aside(self, text: str) -> None:
        """Keep something unreadable. If that fails, saving stops so that it is not overwritten."""
        if not self._attempt(lambda: self._storage.write(set_aside_key(text), text)):
            self.stop()

    def stop(self) -> None:
        self.is_stopped = True
        self.ranks.stop()

    def _attempt(self, action: Callable[[], None]) -> bool:
        if self.is_stopped:
            return False
        try:
            action()
        except NewerVersionError:
            self._report(_(NEWER))
        except StorageError as error:
            self._report(_(FULL if isinstance(error, StorageFullError) else BLOCKED))
        else:
            return True
        return False

    def _report(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.notify(trouble)

    def _merge_stored(self) -> None:
        # The journal is read first, since another tab removes it only after saving what it held.
        stored = self._storage.read(JOURNAL_KEY), self._storage.read(PROFILE_KEY)
        if stored == self._last_seen:
            return
        self._journal, (journal, save) = None, stored
        save_damage = self._merge_or_restore(save, BACKUP_KEY, _with_save)
        notice = RESTORED if any(self.profile) else UNREADABLE
        damage = self._merge_or_restore(journal, JOURNAL_BACKUP_KEY, with_journal)
        if save is not None and save_damage:
            move_aside(self._storage, PROFILE_KEY, save)
        if journal is not None and damage:
            move_aside(self._storage, JOURNAL_KEY, journal)
        if cause := save_damage or damage:
            self.notify(_(notice, cause=cause))
            self._write()
        elif save is not None:
            self._last_seen = journal, save

    def _merge_or_restore(
        self, text: str | None, backup_key: str, merge_in: _MergeIn
    ) -> MalformedError | None:
        """Returns what is wrong with `text`. The backup stands in if it is damaged or missing."""
        damage = None if text is None else self._merge(text, merge_in)
        backup = self._storage.read(backup_key) if text is None or damage else None
        if backup is not None and self._merge(backup, merge_in):
            move_aside(self._storage, backup_key, backup)
        return damage

    def _merge(self, text: str, merge_in: _MergeIn) -> MalformedError | None:
        try:
            self.profile = merge_in(self.profile, text)
        except NewerVersionError:
            raise
        except MalformedError as error:
            return error
        return None

    def _write(self) -> None:
        if not self._write_journal():
            self._write_save()

    def _write_journal(self) -> bool:
        """False if it cannot hold the change."""
        text = self._journal.record_of(self.profile) if self._journal else None
        if text is None or self._last_seen is None:
            return False
        _former, save = self._last_seen
        if len(save) + len(text) > MAX_SIZE:
            return False
        try:
            self._storage.write(JOURNAL_KEY, text)
        except StorageFullError:
            return False
        self._last_seen = text, save
        self._back_up(JOURNAL_BACKUP_KEY, text)
        return True

    def _write_save(self) -> None:
        text = write_record(self.profile)
        if len(text) > MAX_SIZE:
            raise StorageFullError
        # First, so that no run leaves Ranks to make room while a mere copy stays.
        self._storage.remove(JOURNAL_BACKUP_KEY)
        try:
            self._storage.write(PROFILE_KEY, text)
        except StorageFullError:
            self.ranks.make_room_for(PROFILE_KEY, text)
        self._last_seen = None, text
        self._journal = Journal(self.profile) if len(text) > _SHORT_SAVE else None
        self._storage.remove(JOURNAL_KEY)
        self._back_up(BACKUP_KEY, text)

    def _back_up(self, key: str, text: str) -> None:
        # With no room for the copy the older one stays, and the save itself has still succeeded.
        with suppress(StorageFullError):
            self._storage.write(key, text)


def _with_save(profile: Profile, text: str) -> Profile:
    return merge(profile, read_record(text))
