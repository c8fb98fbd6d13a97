"""Fetches what each screen needs, lets go of the rest, and keeps the music as the settings say."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress

from game.messages import _
from game.ui.core.host import CORE, HOME_PACK, Host, HostError
from game.ui.shell.registry import EVERY_SCREEN, HOME_LATER, TERRAIN


class Loader:
    def __init__(self, host: Host, notify: Callable[[str], None]) -> None:
        self._host, self._notify = host, notify
        self._wanted: tuple[str, ...] = ()
        self._sheets: tuple[str, ...] = ()
        self._loading: asyncio.Task[None] | None = None
        self._track = ""
        self._has_missed_sound = False
        self._tasks: asyncio.Queue[Coroutine[None, None, None]] = asyncio.Queue()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            while True:
                tasks.create_task(await self._tasks.get())

    def start(self, task: Coroutine[None, None, None]) -> None:
        """Run something in the background, once the first screen is up."""
        self._tasks.put_nowait(task)

    async def load(self, screen: str) -> bool:
        """All that a mode or screen cannot do without. False if abandoned; may raise HostError."""
        self._wanted += packs_of(screen)
        return await self._wait_for(self._load(screen))

    async def load_home(self) -> None:
        """Home is where every failure leads, so it opens even without its pictures."""
        self._wanted += (HOME_PACK,)
        with suppress(HostError):
            await self._host.load_art(HOME_PACK)

    async def load_sheets(self, sheets: tuple[str, ...]) -> bool:
        """Those of a scene that is about to be shown. False if abandoned; may raise HostError."""
        self._wanted += sheets
        return await self._wait_for(self._load_sheets(sheets))

    def follow_sheets(self, sheets: tuple[str, ...]) -> None:
        """Those that the scene on the stage wants now."""
        if sheets != self._sheets:
            self._sheets = sheets
            self.start(self._change_sheets(sheets))
            self._load_sounds(sheets)

    def abandon(self) -> bool:
        """Give up waiting for a screen. False if none was loading."""
        return self._loading is not None and self._loading.cancel()

    def load_extras(self, screens: Sequence[str], sheets: tuple[str, ...]) -> None:
        """Sounds and turning frames: the screen is already up, and does without them meanwhile."""
        packs = [pack for screen in screens for pack in packs_of(screen)] or [HOME_PACK]
        later = [sheet for screen in screens for sheet in EVERY_SCREEN[screen].later]
        later += [] if screens else HOME_LATER
        # Another screen that shows home's jewels has no use for their turning frames.
        decorated = [pack for pack in packs if pack != HOME_PACK or not screens]
        extras = list(dict.fromkeys([*(f"{pack}-extras" for pack in decorated), *later]))
        self._wanted, self._sheets = (CORE, *packs, *extras), sheets
        self._free_art()
        self.start(self._load_late_art(extras))
        self._load_sounds((CORE, *packs, *sheets))

    def set_music(self, track: str) -> None:
        """A track with no name is silence."""
        if track != self._track:
            self._track = track
            self.start(self._load_sound(self._host.set_music, track))

    async def _wait_for(self, load: Coroutine[None, None, None]) -> bool:
        self._loading = asyncio.create_task(load)
        await asyncio.wait([self._loading])
        if self._loading.cancelled():
            return False
        self._loading.result()
        return True

    def _free_art(self) -> None:
        self._host.keep_art((*self._wanted, *self._sheets))

    async def _load_if_possible(self, sheets: Sequence[str]) -> None:
        for sheet in sheets:
            with suppress(HostError):
                await self._host.load_art(sheet)

    async def _load_sheets(self, sheets: tuple[str, ...]) -> None:
        vital = (self._host.load_art(sheet) for sheet in sheets if sheet in TERRAIN)
        others = (self._load_if_possible([sheet]) for sheet in sheets if sheet not in TERRAIN)
        await asyncio.gather(*vital, *others)

    async def _change_sheets(self, sheets: tuple[str, ...]) -> None:
        await self._load_if_possible(sheets)
        self._free_art()
        self._host.request_frame()

    async def _load(self, screen: str) -> None:
        # Of the packs that it shares, only the art: their code belongs to other screens.
        sheets = map(self._host.load_art, packs_of(screen))
        await asyncio.gather(self._host.load_code(screen), *sheets)

    async def _load_late_art(self, packs: list[str]) -> None:
        await self._load_if_possible(packs)
        # The player may have moved on while it loaded.
        self._free_art()
        self._host.request_frame()
        self._host.prefetch(HOME_PACK)
        for screen in EVERY_SCREEN:
            for pack in (*packs_of(screen), *EVERY_SCREEN[screen].later):
                self._host.prefetch(pack)

    def _load_sounds(self, packs: Sequence[str]) -> None:
        for pack in packs:
            self.start(self._load_sound(self._host.load_sounds, pack))

    async def _load_sound(self, load: Callable[[str], Awaitable[None]], name: str) -> None:
        try:
            await load(name)
        except HostError as error:
            if not self._has_missed_sound:
                self._notify(_("Playing without sound: {cause}", cause=error))
            self._has_missed_sound = True


def packs_of(screen: str) -> tuple[str, ...]:
    return (screen, *EVERY_SCREEN[screen].packs)
