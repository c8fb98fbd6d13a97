"""What the player decides: to play online or not, to link a device, and to delete it all."""

from contextlib import suppress

from game.messages import _
from game.progress.online.account import Account
from game.progress.online.answers import LinkCode
from game.progress.online.api import DeclinedError, OnlineError, UnknownTokenError
from game.progress.online.connection import Connection
from game.progress.online.profile_sync import ProfileSync

# Seconds. A code that is used in its last moment is still heard of.
_GRACE = 30


class AccountActions:
    """The coroutines may raise OnlineError."""

    def __init__(self, connection: Connection, sync: ProfileSync) -> None:
        self.connection, self._store, self._sync = connection, connection.store, sync
        # The code that was last shown here, until it is used or runs out.
        self.shown_code: LinkCode | None = None

    def switch(self, is_on: bool) -> None:
        today = self.connection.today
        self._store.update(lambda account: account.switched(is_on, today))
        self.connection.trouble, self.connection.has_tried = "", False
        self.sync_now()

    def sync_now(self) -> None:
        self._sync.invalidate()
        self.connection.wake()

    async def link_code(self) -> LinkCode:
        """The profile goes first, so that the other device finds it as it is now."""
        async with self.connection.lock:
            await self.connection.register()
            token = self._store.latest.token
            try:
                await self._sync.sync()
                code = self.shown_code = await self.connection.api().link_code()
            except UnknownTokenError as error:
                self.connection.drop_token(token, error)
                raise
        self.connection.environment.timers.after(code.seconds + _GRACE, self._forget_code)
        return code

    async def check_code(self) -> None:
        """Only the server knows that another device has entered it."""
        code = self.shown_code
        if code and await self.connection.api().links() > code.links:
            self.shown_code = None
            self.connection.notify(_("Linked. The other device has entered your code."))
            self._sync.invalidate()

    async def link(self, code: str) -> None:
        async with self.connection.lock:
            was_newly_linked = self._store.read().is_newly_linked
            # Noted first: the server may join the two players though its answer is lost.
            self._note_linking(True)
            try:
                token = await self._token_for(code)
            except DeclinedError:
                self._note_linking(was_newly_linked)
                raise
            except OnlineError:
                self._sync.invalidate()
                raise
            # A code shown here was the former player's.
            self._sync.is_link_certain, self.shown_code = True, None
            self._store.update(lambda account: account.linked(token))
        self.sync_now()

    async def delete(self) -> None:
        """The switch goes off even if the server cannot be reached."""
        self.switch(False)
        async with self.connection.lock:
            api = self.connection.api_as(self._store.read().token)
            if api.token:
                with suppress(UnknownTokenError):
                    await api.delete()
            self.connection.update_account(api, lambda account: Account(is_on=False))

    def _note_linking(self, is_newly_linked: bool) -> None:
        self._store.update(lambda account: account._replace(is_newly_linked=is_newly_linked))

    def _forget_code(self) -> None:
        self.shown_code = None

    async def _token_for(self, code: str) -> str:
        api = self.connection.api_as(self._store.read().token)
        try:
            return await api.link(code)
        except UnknownTokenError:
            self.connection.update_account(api, Account.disowned)
            return await self.connection.api_as("").link(code)
