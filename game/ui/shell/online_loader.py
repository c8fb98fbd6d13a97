"""The way to online play, which is a pack that only a site with a server ever loads."""

from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Any, Protocol

from game.progress.game import Game
from game.ui.core.host import Assets, HostError

ONLINE_PACK = "online"
# The second has the online tabs of Ranks.
ONLINE_MODULES = ("game.ui.online.client", "game.ui.screens.ranks.online_page")


class OnlinePlay(Protocol):
    def notice(self, moment: str) -> None:
        """A screen has "opened", or a Signal has come."""

    def take_seed(self) -> int | None:
        """One that the server issued for Time Attack, if any is at hand."""

    def word_on(self, game: Game[Any, Any]) -> str: ...

    def open_dialog(self) -> None: ...


class OnlineLoader:
    def __init__(self, assets: Assets, services: Callable[[], object]) -> None:
        self.client: OnlinePlay | None = None
        self._assets = assets
        self._services = services

    async def connect(self) -> None:
        """`client` stays None if the pack cannot be downloaded."""
        with suppress(HostError):
            await self._assets.load_code(ONLINE_PACK)
            self.client = self.client or import_module(ONLINE_MODULES[0]).Client(self._services())
