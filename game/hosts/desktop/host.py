"""The window and its frame loop."""

import asyncio
import os
import secrets
import subprocess
import sys
import time
import traceback
import zlib
from collections.abc import Collection, Mapping
from gettext import GNUTranslations
from itertools import count
from pathlib import Path

import pygame

from game.hosts.catalogue import parse_catalogue
from game.hosts.desktop.input import translate
from game.hosts.desktop.painter import Painter
from game.hosts.desktop.speaker import Speaker
from game.hosts.desktop.storage import FileStorage
from game.hosts.manifest import Manifest, SpriteIndex, language_names
from game.messages import _
from game.progress.record import MAX_FILE_SIZE
from game.ui.core.clock import FULL_RATE
from game.ui.core.host import Client, HostError, Installing, Reply, Shared
from game.ui.core.host_events import Device, Event, FileChosen, Signal
from game.ui.core.mirror import Mirror
from game.ui.core.style import Face

_OPENING_SIZE, _SMALLEST_SIZE = (430, 820), (320, 320)
# In seconds. Even a still screen is drawn this often, so that it follows the date.
_LONGEST_REST = 60


class DesktopHost:
    def __init__(self, manifest: Manifest, assets: Path, saves: Path, exports: Path) -> None:
        pygame.display.init()
        pygame.font.init()
        self.storage = FileStorage(saves)
        self.query: Mapping[str, str] = {}
        self._sprites = SpriteIndex(manifest)
        self.sprite_ids = self._sprites.ids
        width, height = _OPENING_SIZE
        size = width, min(height, pygame.display.get_desktop_sizes()[0][1] - 80)
        self.window = pygame.Window("Gem Cascade", size, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = _SMALLEST_SIZE
        self._exports, self._assets, self._languages = exports, assets, manifest["languages"]
        self.language_names = language_names(manifest)
        self.preferred_languages = [
            "-".join(filter(None, (locale["language"], locale["country"])))
            for locale in pygame.system.get_pref_locales()
        ]
        self._painter = Painter(manifest, assets)
        self._speaker = Speaker(manifest, assets)
        self._client: Client | None = None
        self._frame_due = 0.0
        self._is_fullscreen = self._is_hidden = False

    @property
    def device(self) -> Device:
        width, height = self.window.size
        density = self.window.get_surface().get_width() / width
        return Device(
            width, height, density, can_fullscreen=True, is_fullscreen=self._is_fullscreen
        )

    async def run(self) -> None:
        """Deliver input and frames until the window is closed."""
        device = self.device
        while not pygame.event.peek((pygame.QUIT, pygame.WINDOWCLOSE)):
            began = time.monotonic()
            if self._client:
                for event in pygame.event.get(pump=False):
                    self._deliver(self._client, self._translate(event))
                if device != self.device:
                    device = self.device
                    self._deliver(self._client, device)
                if began + FULL_RATE / 2 >= self._frame_due and not self._is_hidden:
                    self._draw(self._client, began)
            await asyncio.sleep(max(0, began + FULL_RATE - time.monotonic()))

    def attach(self, client: Client) -> None:
        self._client = client

    def request_frame(self) -> None:
        self._frame_due = 0

    def measure(self, text: str, face: Face, size: float) -> float:
        return self._painter.lettering.measure(text, face, size)

    def new_seed(self) -> int:
        return secrets.randbits(32)

    def show_mirror(self, mirror: Mirror) -> None:
        """SDL has no way to reach a screen reader."""

    def show_location(self, query: str, layers: int) -> None:
        """A window has no address."""

    def stopwatch(self) -> float:
        return time.perf_counter()

    def mark(self, name: str) -> None:
        """A window has no timeline."""

    def hour(self) -> float:
        now = time.localtime()
        return now.tm_hour + now.tm_min / 60

    def today(self) -> str:
        return time.strftime("%Y-%m-%d")

    async def load_code(self, pack: str) -> None:
        """It is all importable already."""

    async def load_art(self, pack: str) -> None:
        self._sprites.add(pack)

    def keep_art(self, packs: Collection[str]) -> None:
        self._sprites.keep_only(packs)

    def prefetch(self, pack: str) -> None:
        """It is all on disk already."""

    async def load_sounds(self, pack: str) -> None:
        self._speaker.load(pack)

    async def set_music(self, track: str) -> None:
        self._speaker.set_music(track)

    async def load_name_fonts(self) -> None:
        """They are on disk already."""

    async def load_language(self, tag: str) -> None:
        """It is on disk already."""

    def catalogue(self, tag: str) -> GNUTranslations:
        try:
            file = self._assets / self._languages[tag]["catalogue"]
            return parse_catalogue(zlib.decompress(file.read_bytes()))
        except (OSError, zlib.error) as error:
            raise HostError(str(error)) from error

    def show_language(self, tag: str) -> None:
        self._painter.lettering.use_language(tag)

    def drop_linked_language(self) -> None:
        """A window has no address."""

    def play(self, sound: str) -> None:
        self._speaker.play(sound)

    def vibrate(self, milliseconds: int) -> None:
        """Never asked for: the device says that it cannot."""

    def set_fullscreen(self, is_on: bool) -> None:
        self._is_fullscreen = is_on
        if is_on:
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()

    def address(self) -> str:
        return ""

    async def share(self, text: str) -> Shared:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            raise HostError(f"{error}.") from error
        return "copied"

    @property
    def has_server(self) -> bool:
        return False

    async def request(self, method: str, path: str, body: str = "", token: str = "") -> Reply:
        raise HostError(_("The desktop window has no server."))

    def installing(self) -> Installing:
        return "done"

    def install(self) -> None:
        """Never asked for: nothing is offered."""

    def protect_storage(self) -> None:
        """Nothing clears a file in the user's data folder."""

    def allow_update(self, is_allowed: bool) -> None:
        """A window is updated by whatever installed it."""

    @property
    def can_notify(self) -> bool:
        return False

    def ask_to_notify(self) -> None:
        """Never asked for: a window has no notifications."""

    def notify(self, title: str, words: str) -> None:
        """Never asked for: a window does not report a new day."""

    async def save_file(self, name: str, text: str, media_type: str) -> str:
        first = self._exports / name
        numbered = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        try:
            self._exports.mkdir(parents=True, exist_ok=True)
            path = next(path for path in numbered if not path.exists())
            path.write_bytes(text.encode())
        except OSError as error:
            raise HostError(f"{error.strerror}.") from error
        return str(path)

    def choose_file(self, size_limit: int) -> str:
        return _("Drop a save file onto this window to import it.")

    def report(self, error: BaseException) -> None:
        traceback.print_exception(error)

    def reload(self) -> None:
        words = [sys.executable, *sys.orig_argv[1:]]
        if sys.platform == "win32":
            # Windows joins them with spaces, and quotes none.
            words = [subprocess.list2cmdline([word]) for word in words]
        os.execv(sys.executable, words)

    def _translate(self, event: pygame.Event) -> Event | None:
        if event.type != pygame.DROPFILE:
            return translate(event)
        try:
            with Path(event.file).open("rb") as file:
                return FileChosen(file.read(MAX_FILE_SIZE + 1))
        except OSError:
            return FileChosen(None)

    def _deliver(self, client: Client, event: Event | None) -> None:
        if event is None:
            return
        if isinstance(event, Signal) and event.name in ("hidden", "shown"):
            self._is_hidden = event.name == "hidden"
            self._speaker.set_paused(self._is_hidden)
        client.handle(event, time.monotonic())
        self.request_frame()

    def _draw(self, client: Client, now: float) -> None:
        draw_list, zoom, wait = client.frame(now)
        self._frame_due = now + min(wait, _LONGEST_REST)
        self._painter.paint(self.window.get_surface(), draw_list, zoom * self.device.density)
        self.window.flip()
