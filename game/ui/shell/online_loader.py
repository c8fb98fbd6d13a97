"""Loads online play, a pack that only a site with a server ever needs."""

from contextlib import suppress
from importlib import import_module
from typing import Any, Protocol

from game.progress.game import Game
from game.ui.core.host import Assets, HostError

ONLINE_PACK = "online"
_CLIENT, ONLINE_RANKS = "game.ui.online.client", "game.ui.screens.ranks.online_page"
ONLINE_MODULES = (_CLIENT, ONLINE_RANKS)


class OnlinePlay(Protocol):
    def on_event(self, event: str) -> None:
        """A screen has "opened", or a Signal has come."""

    def take_seed(self) -> int | None:
        """One that the server issued for Time Attack, if any is at hand."""

    def status_of(self, game: Game[Any, Any]) -> str: ...

    def open_dialog(self) -> None: ...


class OnlineLoader:
    def __init__(self, assets: Assets) -> None:
        self.client: OnlinePlay | None = None
        self._assets = assets

    async def connect(self, services: object) -> None:
        """`client` stays None if the pack cannot be downloaded."""
        with suppress(HostError):
            await self._assets.load_code(ONLINE_PACK)
            self.client = self.client or import_module(_CLIENT).OnlineClient(services)
