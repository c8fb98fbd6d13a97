"""What the player decides: to play online or not, to link a device, and to delete it all."""

from collections.abc import Callable
from contextlib import suppress

from game.progress.online.account import Account
from game.progress.online.answers import LinkCode
from game.progress.online.api import DeclinedError, OnlineError, UnknownTokenError
from game.ui.online.connection import Connection
from game.ui.online.sync import Syncer

LINK_WORKED = "Linked. The other device has entered your code."
# Seconds. A code that is used in its last moment is still heard of.
_LAST_LOOK = 30


class Membership:
    """The coroutines may raise OnlineError."""

    def __init__(self, connection: Connection, syncer: Syncer, wake: Callable[[], None]) -> None:
        self._connection = connection
        self._store = connection.store
        self._syncer = syncer
        self.wake = wake
        # The code that was last shown here, until it is used or runs out.
        self.shown_code: LinkCode | None = None

    def switch(self, is_on: bool) -> None:
        today = self._connection.today
        self._store.update(lambda account: account.switched(is_on, today))
        self._connection.trouble, self._connection.has_tried = "", False
        self.catch_up()

    def catch_up(self) -> None:
        self._syncer.forget()
        self.wake()

    async def link_code(self) -> LinkCode:
        """The profile goes first, so that the other device finds it as it is now."""
        async with self._connection.turn:
            await self._connection.register()
            token = self._store.latest.token
            try:
                await self._syncer.sync()
                code = self.shown_code = await self._connection.api().link_code()
            except UnknownTokenError as error:
                self._connection.disown(token, error)
                raise
        self._connection.services.kit.clock.after(code.seconds + _LAST_LOOK, self._forget_code)
        return code

    async def check_code(self) -> None:
        """Only the server knows that another device has entered it."""
        code = self.shown_code
        if code and await self._connection.api().links() > code.links:
            self.shown_code = None
            self._connection.tell(LINK_WORKED)
            self._syncer.forget()

    async def link(self, code: str) -> None:
        async with self._connection.turn:
            was_newly_linked = self._store.read().is_newly_linked
            # Noted first: the server may join the two players though its answer is lost.
            self._store.update(lambda account: account._replace(is_newly_linked=True))
            try:
                token = await self._token_for(code)
            except DeclinedError:
                self._store.update(
                    lambda account: account._replace(is_newly_linked=was_newly_linked)
                )
                raise
            except OnlineError:
                self._syncer.forget()
                raise
            # A code shown here was the former player's.
            self._syncer.is_link_certain, self.shown_code = True, None
            self._store.update(lambda account: account.linked(token))
        self.catch_up()

    async def delete(self) -> None:
        """The switch goes off even if the server cannot be reached."""
        self.switch(False)
        async with self._connection.turn:
            api = self._connection.api_as(self._store.read().token)
            if api.token:
                with suppress(UnknownTokenError):
                    await api.delete()
            self._connection.keep(api, lambda _: Account(is_on=False))

    def _forget_code(self) -> None:
        self.shown_code = None

    async def _token_for(self, code: str) -> str:
        api = self._connection.api_as(self._store.read().token)
        try:
            return await api.link(code)
        except UnknownTokenError:
            self._connection.keep(api, Account.disowned)
            return await self._connection.api_as("").link(code)
