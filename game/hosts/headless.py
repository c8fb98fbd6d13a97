"""A host with no screen, which notes what it is asked to do."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from gettext import GNUTranslations
from itertools import count

from game.hosts.catalogue import parse_catalogue
from game.hosts.manifest import Manifest, SpriteIndex
from game.progress.storage import StorageError, StorageFullError
from game.ui.core.host import Client, HostError, Installing, Reply, Shared
from game.ui.core.host_events import Device
from game.ui.core.mirror import Mirror
from game.ui.core.style import Face

# A little wider than the real fonts, so that what fits here fits there.
_LETTER_WIDTH = 0.56


@dataclass
class MemoryStorage:
    items: dict[str, str] = field(default_factory=dict)
    quota: int = 5_000_000
    is_blocked: bool = False

    def read(self, key: str) -> str | None:
        return self._opened().get(key)

    def write(self, key: str, text: str) -> None:
        if sum(map(len, (self._opened() | {key: text}).values())) > self.quota:
            raise StorageFullError
        self.items[key] = text

    def remove(self, key: str) -> None:
        self._opened().pop(key, None)

    def _opened(self) -> dict[str, str]:
        if self.is_blocked:
            raise StorageError
        return self.items


class HeadlessHost:
    def __init__(
        self,
        manifest: Manifest,
        storage: MemoryStorage,
        device: Device,
        query: Mapping[str, str],
    ) -> None:
        self.storage, self.device, self.query = storage, device, query
        self._sprites = SpriteIndex(manifest)
        self.sprite_ids = self._sprites.ids
        self.local_hour = 0.0
        self.local_date = "2026-03-14"
        # Packs whose loading fails.
        self.unreachable: set[str] = set()
        # Answers `request`, given its arguments.
        self.server: Callable[[str, str, str, str], Reply] | None = None
        self.install_state: Installing = "unavailable"
        self.may_update = False
        self.can_notify = True
        self.preferred_languages: Sequence[str] = ()
        # Compiled, by tag. A language's name is its tag, and it fails to load like a pack.
        self.catalogues: Mapping[str, bytes] = {}
        self.client: Client | None = None
        self.wants_frame = False
        self.mirror = Mirror((), None, 1)
        self.location = ("", 0)
        self.files: dict[str, str] = {}
        self.errors: list[BaseException] = []
        # Everything else that was asked for, such as ("play", "swap"), in order.
        self.calls: list[tuple[str, object]] = []
        self._seeds, self._readings = count(1), count()
        self.step_time = 0.0002

    def attach(self, client: Client) -> None:
        self.client, self.wants_frame = client, True

    def request_frame(self) -> None:
        self.wants_frame = True

    def measure(self, text: str, face: Face, size: float) -> float:
        return len(text) * size * _LETTER_WIDTH

    def new_seed(self) -> int:
        return next(self._seeds)

    def show_mirror(self, mirror: Mirror) -> None:
        self.mirror = mirror

    def show_location(self, query: str, layers: int) -> None:
        self.location = (query, layers)

    def stopwatch(self) -> float:
        """Whatever is done between two readings takes the same time, so that tests repeat."""
        return next(self._readings) * self.step_time

    def mark(self, name: str) -> None:
        self.calls.append(("mark", name))

    def hour(self) -> float:
        return self.local_hour

    def today(self) -> str:
        return self.local_date

    async def load_code(self, pack: str) -> None:
        self._load("load_code", pack)

    async def load_art(self, pack: str) -> None:
        self._load("load_art", pack)
        self._sprites.add(pack)

    def keep_art(self, packs: Collection[str]) -> None:
        self._sprites.keep_only(packs)

    def prefetch(self, pack: str) -> None:
        self.calls.append(("prefetch", pack))

    async def load_sounds(self, pack: str) -> None:
        self._load("load_sounds", pack)

    async def set_music(self, track: str) -> None:
        self._load("set_music", track)

    @property
    def language_names(self) -> Mapping[str, str]:
        return {tag: tag for tag in self.catalogues}

    async def load_name_fonts(self) -> None:
        self._load("load_name_fonts", "names")

    async def load_language(self, tag: str) -> None:
        self._load("load_language", tag)

    def catalogue(self, tag: str) -> GNUTranslations:
        self._load("catalogue", tag)
        return parse_catalogue(self.catalogues[tag])

    def show_language(self, tag: str) -> None:
        self.calls.append(("show_language", tag))

    def drop_linked_language(self) -> None:
        self.calls.append(("drop_linked_language", None))

    def play(self, sound: str) -> None:
        self.calls.append(("play", sound))

    def vibrate(self, milliseconds: int) -> None:
        self.calls.append(("vibrate", milliseconds))

    def set_fullscreen(self, is_on: bool) -> None:
        self.calls.append(("set_fullscreen", is_on))

    def address(self) -> str:
        return "https://gems.example/"

    async def share(self, text: str) -> Shared:
        self.calls.append(("share", text))
        return "copied"

    @property
    def has_server(self) -> bool:
        return self.server is not None

    async def request(self, method: str, path: str, body: str = "", token: str = "") -> Reply:
        assert self.server is not None
        self.calls.append(("request", f"{method} {path}"))
        return self.server(method, path, body, token)

    def installing(self) -> Installing:
        return self.install_state

    def install(self) -> None:
        self.calls.append(("install", None))

    def protect_storage(self) -> None:
        self.calls.append(("protect_storage", None))

    def allow_update(self, is_allowed: bool) -> None:
        self.may_update = is_allowed

    def ask_to_notify(self) -> None:
        self.calls.append(("ask_to_notify", None))

    def notify(self, title: str, words: str) -> None:
        self.calls.append(("notify", words))

    async def save_file(self, name: str, text: str, media_type: str) -> str:
        self.calls.append(("save_file", media_type))
        self.files[name] = text
        return name

    def choose_file(self, size_limit: int) -> None:
        self.calls.append(("choose_file", size_limit))

    def report(self, error: BaseException) -> None:
        self.errors.append(error)

    def reload(self) -> None:
        self.calls.append(("reload", None))

    def _load(self, call: str, pack: str) -> None:
        self.calls.append((call, pack))
        if pack in self.unreachable:
            raise HostError(f"{pack} could not be downloaded.")
