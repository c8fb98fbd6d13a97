"""Fetches what each screen needs, lets go of the rest, and keeps the music as the settings say."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress

from game.rules.modes import MODE_NAMES
from game.ui.host import CORE, Host, HostError
from game.ui.links import Link

_TRACK = "ambient"


class Loader:
    def __init__(self, host: Host, notify: Callable[[str], None]) -> None:
        self._host = host
        self._notify = notify
        self._wanted: tuple[str, ...] = ()
        self._loading: asyncio.Task[bool] | None = None
        self._is_music_on = False
        self._has_missed_sound = False
        self._errands: asyncio.Queue[Coroutine[None, None, None]] = asyncio.Queue()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as errands:
            while True:
                errands.create_task(await self._errands.get())

    def start(self, errand: Coroutine[None, None, None]) -> None:
        """Run something in the background, once the first screen is up."""
        self._errands.put_nowait(errand)

    async def load_mode(self, mode: str) -> bool:
        """All that a mode cannot be shown without. False if abandoned; may raise HostError."""
        self._wanted += (mode,)
        self._loading = asyncio.create_task(self._load_mode(mode))
        await asyncio.wait([self._loading])
        return not self._loading.cancelled() and self._loading.result()

    def abandon(self) -> bool:
        """Give up waiting for a mode. False if none was loading."""
        return self._loading is not None and self._loading.cancel()

    def load_the_rest(self, shown: Link) -> None:
        """Sounds and turning frames: the screen is already up, and does without them meanwhile."""
        screen = shown.mode or "home"
        extras = f"{screen}-extras"
        self._wanted = (CORE, screen, extras)
        self._host.keep_art(self._wanted)
        self.start(self._load_extras(extras))
        for pack in (CORE, screen):
            self.start(self._with_sound(self._host.load_sounds, pack))

    def set_music(self, is_on: bool) -> None:
        if is_on != self._is_music_on:
            self._is_music_on = is_on
            self.start(self._with_sound(self._host.set_music, _TRACK if is_on else ""))

    async def _load_mode(self, mode: str) -> bool:
        await self._host.load_code(mode)
        await self._host.load_art(mode)
        return True

    async def _load_extras(self, pack: str) -> None:
        with suppress(HostError):
            await self._host.load_art(pack)
        # The player may have moved on while it loaded.
        self._host.keep_art(self._wanted)
        self._host.request_frame()
        for mode in MODE_NAMES:
            self._host.prefetch(mode)

    async def _with_sound(
        self, load: Callable[[str], Coroutine[None, None, None]], name: str
    ) -> None:
        try:
            await load(name)
        except HostError as error:
            if not self._has_missed_sound:
                self._notify(f"Playing without sound: {error}")
            self._has_missed_sound = True
