"""What the parts of online play share: the account, and calls to the server in its name."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import NamedTuple, Protocol

from game.messages import N_, _
from game.progress.online.account import Account
from game.progress.online.api import (
    Api,
    ExpiredTokenError,
    OnlineError,
    Send,
    UnknownTokenError,
)
from game.progress.online.store import AccountStore, Change
from game.progress.rewards.dates import day_of
from game.progress.saves import Saves
from game.progress.storage import Storage

_DELETED = N_(
    "Your online data was deleted elsewhere, so online play is off. Progress here is safe."
)


class SwitchedOffError(OnlineError):
    def __init__(self) -> None:
        super().__init__(_("Online play is off"))


class Timers(Protocol):
    def after(self, seconds: float, action: Callable[[], None]) -> None: ...

    def cancel(self, action: Callable[[], None]) -> None: ...


class Environment(NamedTuple):
    """All that online play needs of the host."""

    storage: Storage
    timers: Timers
    date: Callable[[], str]
    # It raises UnreachableError if there is no answer.
    send: Send
    # False if a mode's rules could not be downloaded.
    load_rules: Callable[[str], Awaitable[bool]]
    redraw: Callable[[], None]


class Connection:
    def __init__(self, saves: Saves, environment: Environment) -> None:
        self.saves, self.environment = saves, environment
        self.store = AccountStore(environment.storage, saves)
        # Held for a run of requests, so that a link or a deletion never falls inside another.
        self.lock = asyncio.Lock()
        # Why the last run of the background tasks failed, in words for the player.
        self.trouble = ""
        self.has_tried = False
        # Set to have the background tasks run.
        self.is_due = asyncio.Event()

    @property
    def today(self) -> int:
        return day_of(self.environment.date())

    def wake(self) -> None:
        self.is_due.set()

    def api(self) -> Api:
        """Asked for before each request, since the switch may have gone off meanwhile."""
        account = self.store.read()
        if not account.is_on:
            raise SwitchedOffError
        return self.api_as(account.token)

    def api_as(self, token: str) -> Api:
        return Api(self.environment.send, token)

    def update_account(self, api: Api, change: Change) -> Account:
        """What an answer taught, unless another tab has changed the token since it was asked."""
        return self.store.update(lambda now: change(now) if now.token == api.token else now)

    def drop_token(self, token: str, error: UnknownTokenError) -> None:
        """A token that has only expired is left for `renew`."""
        if token and not isinstance(error, ExpiredTokenError) and self.store.read().token == token:
            self.update_account(self.api_as(token), Account.disowned)
            self.notify(_(_DELETED))

    def notify(self, news: str) -> None:
        self.saves.notify(news)
        self.environment.redraw()

    async def register(self) -> None:
        api = self.api()
        if not api.token:
            token = await api.register()
            self.update_account(api, lambda account: account._replace(token=token))

    async def renew(self) -> None:
        """The old token goes with the request, so that linked devices stay one player."""
        api = self.api()
        token = await api.register()
        self.update_account(api, lambda account: account.renewed(token))
