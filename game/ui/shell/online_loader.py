"""The way to online play, which is a pack that only a site with a server ever loads."""

from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from importlib import import_module
from typing import Any, Protocol

from game.progress.game import Game
from game.ui.core.host import Host, HostError

ONLINE_PACK = "online"
ONLINE_MODULE = "game.ui.online.client"

Errand = Coroutine[None, None, None]


class OnlinePlay(Protocol):
    def notice(self, moment: str) -> None: ...

    def take_seed(self) -> int | None: ...

    def word_on(self, game: Game[Any, Any]) -> str: ...

    def open_dialog(self) -> None: ...

    def ranks_pages(self) -> Sequence[Any]:
        """Each is a `Page` of Ranks. Naming that class here would put it in the first download."""


class Uplink:
    def __init__(
        self, host: Host, start: Callable[[Errand], None], services: Callable[[], object]
    ) -> None:
        self.client: OnlinePlay | None = None
        self._host = host
        self._start = start
        self._services = services

    def notice(self, moment: str) -> None:
        """A screen has "opened", or a Signal has come. Each is a chance to load the pack."""
        if self.client:
            self.client.notice(moment)
        elif self._host.has_server:
            self.start(self.connect())

    def start(self, errand: Errand) -> None:
        self._start(self._contained(errand))

    def time_seed(self) -> int:
        """One that the server issued, if any is at hand."""
        seed = self.client.take_seed() if self.client else None
        return self._host.new_seed() if seed is None else seed

    async def connect(self) -> None:
        """`client` stays None if the pack cannot be downloaded."""
        with suppress(HostError):
            await self._host.load_code(ONLINE_PACK)
            self.client = self.client or import_module(ONLINE_MODULE).Client(self._services())

    async def _contained(self, errand: Errand) -> None:
        try:
            await errand
        except Exception as error:  # noqa: BLE001 - whatever broke, local play goes on
            self._host.report(error)
        self._host.request_frame()
