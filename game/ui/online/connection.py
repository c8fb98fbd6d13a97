"""What the parts of online play share: the account, and calls to the server in its name."""

import asyncio

from game.progress.online.account import Account
from game.progress.online.api import (
    Api,
    ExpiredTokenError,
    OnlineError,
    UnknownTokenError,
    UnreachableError,
)
from game.progress.online.store import AccountStore, Change
from game.progress.rewards.dates import day_of
from game.ui.core.host import HostError, Reply
from game.ui.shell.services import Services

_DELETED = "Your online data was deleted elsewhere, so online play is off. Progress here is safe."


class SwitchedOffError(OnlineError):
    def __init__(self) -> None:
        super().__init__("Online play is off")


class Connection:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.store = AccountStore(services.platform.storage, services.saves)
        # Held for a run of requests, so that a link or a deletion never falls inside another.
        self.turn = asyncio.Lock()
        # Why the last round of requests failed, in words for the player.
        self.trouble = ""
        self.has_tried = False

    @property
    def today(self) -> int:
        return day_of(self.services.calendar.today())

    def api(self) -> Api:
        """Asked for before each request, since the switch may have gone off meanwhile."""
        account = self.store.read()
        if not account.is_on:
            raise SwitchedOffError
        return self.api_as(account.token)

    def api_as(self, token: str) -> Api:
        return Api(self._send, token)

    def keep(self, api: Api, change: Change) -> Account:
        """What an answer taught, unless another tab has changed the token since it was asked."""
        return self.store.update(lambda now: change(now) if now.token == api.token else now)

    def disown(self, token: str, error: UnknownTokenError) -> None:
        """A token that has only expired is left for `renew`."""
        if token and not isinstance(error, ExpiredTokenError) and self.store.read().token == token:
            self.keep(self.api_as(token), Account.disowned)
            self.tell(_DELETED)

    def tell(self, news: str) -> None:
        self.services.saves.notify(news)
        self.services.display.request_frame()

    async def register(self) -> None:
        api = self.api()
        if not api.token:
            token = await api.register()
            self.keep(api, lambda account: account._replace(token=token))

    async def renew(self) -> None:
        """The old token goes with the request, so that linked devices stay one player."""
        api = self.api()
        token = await api.register()
        self.keep(api, lambda account: account.renewed(token))

    async def _send(self, method: str, path: str, body: str, token: str) -> Reply:
        try:
            return await self.services.network.request(method, path, body, token)
        except HostError:
            raise UnreachableError("The server could not be reached") from None
