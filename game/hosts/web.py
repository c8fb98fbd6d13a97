"""The host in the page. `page` is the JavaScript side: web_template/page/bridge.js."""

import asyncio
import json
import time
import traceback
from array import array
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from gettext import GNUTranslations
from typing import Any

import page
from pyodide.ffi import JsException, create_proxy

from game.hosts.catalogue import parse_catalogue
from game.hosts.manifest import Manifest, SpriteIndex, language_names
from game.hosts.mirror_patch import mirror_patch
from game.messages import _
from game.progress.storage import StorageError, StorageFullError
from game.ui.core import host_events as events
from game.ui.core.host import Client, HostError, Installing, Reply, Shared
from game.ui.core.mirror import Mirror, Node
from game.ui.core.style import Face

_EVENTS: dict[str, Callable[..., events.Event]] = {
    "device": events.Device,
    "pointer": events.Pointer,
    "wheel": events.Wheel,
    "key": events.Key,
    "activate": events.Activate,
    "focus": events.Focus,
    "edited": events.Edited,
    "signal": events.Signal,
}


async def _awaited(promise: Awaitable[Any]) -> Any:
    try:
        return await promise
    except JsException as error:
        raise HostError(error.message) from None


async def _place_of(name: str, saving: Awaitable[str]) -> str | None:
    places = {
        "downloaded": _("your downloads as {name}", name=name),
        "sent": _("the place that you chose"),
    }
    return places.get(await _awaited(saving))


class LocalStorage:
    def __init__(self) -> None:
        # The page answers True if a key still holds this.
        self._known: dict[str, str | None] = {}

    def read(self, key: str) -> str | None:
        text = self._guarded(page.readStored, key)
        if text is not True:
            # A missing key arrives as jsnull, which is not None.
            self._known[key] = text if isinstance(text, str) else None
        return self._known[key]

    def write(self, key: str, text: str) -> None:
        self._guarded(page.writeStored, key, text)
        self._known[key] = text

    def remove(self, key: str) -> None:
        self._guarded(page.removeStored, key)

    def _guarded(self, call: Callable[..., object], *arguments: str) -> object:
        try:
            return call(*arguments)
        except JsException as error:
            is_full = error.name == "QuotaExceededError"
            raise (StorageFullError if is_full else StorageError)(error.message) from None


class WebHost:
    def __init__(self) -> None:
        self.storage = LocalStorage()
        self.device = events.Device(**json.loads(page.device()))
        self.query: Mapping[str, str] = json.loads(page.query())
        self.has_server = bool(page.hasServer())
        self.can_notify = bool(page.canNotify())
        manifest: Manifest = json.loads(page.manifest())
        self._code = manifest["code"]
        self.language_names = language_names(manifest)
        self.preferred_languages: Sequence[str] = json.loads(page.preferredLanguages())
        self._sprites = SpriteIndex(manifest)
        self.sprite_ids = self._sprites.ids
        # One lasting buffer, so that no proxy is made after the start.
        self._buffer = array("f")
        self._mirrored: Sequence[Node] = ()
        self._may_update = False

    def attach(self, client: Client) -> None:
        def frame(now: float) -> float:
            draw_list, zoom, wait = client.frame(now)
            self._buffer[:] = draw_list
            self._buffer.append(zoom)
            return wait

        def handle(kind: str, fields: str, now: float) -> bool:
            return client.handle(_EVENTS[kind](**json.loads(fields)), now)

        def receive_file(content: Any, now: float) -> None:
            client.handle(events.FileChosen(None if content is None else content.to_bytes()), now)

        page.attach(*map(create_proxy, (self._buffer, frame, handle, receive_file)))

    def request_frame(self) -> None:
        page.requestFrame()

    def measure(self, text: str, face: Face, size: float) -> float:
        return float(page.measure(text, int(face), size))

    def new_seed(self) -> int:
        return int(page.newSeed())

    def show_mirror(self, mirror: Mirror) -> None:
        patch = mirror_patch(self._mirrored, mirror.nodes)
        self._mirrored = mirror.nodes
        page.showMirror(json.dumps(patch), mirror.focus, mirror.zoom)

    def show_location(self, query: str, layers: int) -> None:
        page.showLocation(query, layers)

    def stopwatch(self) -> float:
        return time.perf_counter()

    def mark(self, name: str) -> None:
        page.mark(name)

    def hour(self) -> float:
        return float(page.hour())

    def today(self) -> str:
        return str(page.today())

    async def load_code(self, pack: str) -> None:
        bundles = page.bundles
        if missing := [file for file in self._code.get(pack, ()) if file not in bundles.files]:
            for file, bundle in zip(missing, await _awaited(page.loadCode(*missing)), strict=True):
                bundles.add(file, bundle.to_bytes())

    async def load_art(self, pack: str) -> None:
        await _awaited(page.loadArt(pack))
        self._sprites.add(pack)

    def keep_art(self, packs: Collection[str]) -> None:
        self._sprites.keep_only(packs)
        page.keepArt(*packs)

    def prefetch(self, pack: str) -> None:
        page.prefetch(pack)

    async def load_sounds(self, pack: str) -> None:
        await _awaited(page.loadSounds(pack))

    async def set_music(self, track: str) -> None:
        await _awaited(page.setMusic(track))

    async def load_name_fonts(self) -> None:
        await _awaited(page.loadNameFonts())

    async def load_language(self, tag: str) -> None:
        await _awaited(page.loadLanguage(tag))

    def catalogue(self, tag: str) -> GNUTranslations:
        if (content := page.catalogue(tag)) is None:
            raise HostError(tag)
        return parse_catalogue(content.to_bytes())

    def show_language(self, tag: str) -> None:
        page.showLanguage(tag)

    def drop_linked_language(self) -> None:
        page.dropLinkedLanguage()

    def play(self, sound: str) -> None:
        page.play(sound)

    def vibrate(self, milliseconds: int) -> None:
        page.vibrate(milliseconds)

    def set_fullscreen(self, is_on: bool) -> None:
        page.setFullscreen(is_on)

    def address(self) -> str:
        return str(page.address())

    def share(self, text: str) -> Awaitable[Shared]:
        return _awaited(page.share(text))

    async def request(self, method: str, path: str, body: str = "", token: str = "") -> Reply:
        answer = await _awaited(page.request(method, path, body, token))
        return Reply(int(answer.status), str(answer.body))

    def installing(self) -> Installing:
        state: Installing = page.installing()
        return state

    def install(self) -> None:
        page.install()

    def protect_storage(self) -> None:
        page.protectStorage()

    def allow_update(self, is_allowed: bool) -> None:
        if is_allowed != self._may_update:
            self._may_update = is_allowed
            page.allowUpdate(is_allowed)

    def ask_to_notify(self) -> None:
        page.askToNotify()

    def notify(self, title: str, words: str) -> None:
        page.notify(title, words)

    def save_file(self, name: str, text: str, media_type: str) -> Awaitable[str | None]:
        return _place_of(name, page.saveFile(name, text, media_type))

    def choose_file(self, size_limit: int) -> None:
        page.chooseFile(size_limit)

    def report(self, error: BaseException) -> None:
        page.report("".join(traceback.format_exception(error)))

    def reload(self) -> None:
        page.reload()

    def stopped(self, running: "asyncio.Future[None]") -> None:
        """The app never returns, so it has failed beyond its own crash screen."""
        page.giveUp("".join(traceback.format_exception(running.exception())))
