"""Which language a device plays in. web_template/page/loading-screen.js makes the same choice."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from gettext import NullTranslations

from game.messages import use_catalogue
from game.progress.saves import PROFILE_KEY
from game.progress.storage import StorageError
from game.ui.core.host import ENGLISH, Host, HostError

LANGUAGE_KEY = "gem-cascade:language"


def best_match(wanted: Iterable[str], tags: Collection[str]) -> str:
    """For the first of `wanted` that there is, even as it is spoken in another country."""
    for one in (one.lower().replace("_", "-") for one in wanted):
        same = [tag for tag in tags if tag.lower() == one]
        akin = sorted(tag for tag in tags if tag.partition("-")[0] == one.partition("-")[0])
        if same or akin:
            return (same or akin)[0]
    return ENGLISH


class Languages:
    """The choice is kept beside the save and never in it, so that it does not travel."""

    def __init__(self, host: Host) -> None:
        self._host = host
        # Each in its own language, by tag.
        self.names = {ENGLISH: "English", **host.language_names}
        self.current = ENGLISH
        stored = self._read(LANGUAGE_KEY)
        is_new = stored is None and self._read(PROFILE_KEY) is None
        own = best_match(host.preferred_languages if is_new else [stored or ENGLISH], self.names)
        # A save with no language beside it is in English, so only another needs keeping.
        self._unsaved = own if is_new and own != ENGLISH else None
        linked = host.query.get("lang")
        try:
            self._use(best_match([linked], self.names) if linked else own)
        except HostError:
            self._use(ENGLISH)

    async def load_names(self) -> None:
        """The fonts to write `names` with. The system may have its own."""
        with suppress(HostError):
            await self._host.load_name_fonts()

    async def load(self, tag: str) -> None:
        """May raise HostError."""
        if tag != ENGLISH:
            await self._host.load_language(tag)

    def choose(self, tag: str) -> None:
        """One that is loaded. HostError if it is damaged, and then nothing has changed."""
        self._use(tag)
        self._host.drop_linked_language()
        self._unsaved = None
        self._write(tag)

    def keep_if_saved(self) -> None:
        """A new player's is stored with their first save, and not by a visit that has none."""
        if self._unsaved and self._read(PROFILE_KEY) is not None:
            if self._read(LANGUAGE_KEY) is None:
                self._write(self._unsaved)
            self._unsaved = None

    def _use(self, tag: str) -> None:
        if tag != self.current:
            use_catalogue(NullTranslations() if tag == ENGLISH else self._host.catalogue(tag))
        self._host.show_language(tag)
        self.current = tag

    def _read(self, key: str) -> str | None:
        with suppress(StorageError):
            return self._host.storage.read(key)
        return None

    def _write(self, tag: str) -> None:
        with suppress(StorageError):
            self._host.storage.write(LANGUAGE_KEY, tag)
