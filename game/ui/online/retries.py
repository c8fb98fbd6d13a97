"""Runs the errands that need the server, when woken, and again after a growing wait on failure."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from game.progress.online.api import (
    BusyError,
    DeclinedError,
    ExpiredTokenError,
    OnlineError,
    UnknownTokenError,
)
from game.ui.online.connection import Connection, SwitchedOffError

FIRST_WAIT, LONGEST_WAIT = 5, 600

Errands = Sequence[Callable[[], Awaitable[None]]]


class Rounds:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._clock = connection.services.kit.clock
        self._is_due = asyncio.Event()
        self._wait = FIRST_WAIT

    def wake(self) -> None:
        self._is_due.set()

    async def run(self, errands: Errands) -> None:
        while True:
            await self._is_due.wait()
            async with self._connection.turn:
                self._is_due.clear()
                failures = await self._go_round(errands)
            self._plan_after(failures)

    async def _go_round(self, errands: Errands) -> list[OnlineError]:
        failures: list[OnlineError] = []
        for errand in errands:
            token = self._connection.store.read().token
            try:
                await self._as_a_known_player(errand)
            except SwitchedOffError:
                return []
            except UnknownTokenError as error:
                self._connection.disown(token, error)
                return [error]
            except OnlineError as error:
                failures.append(error)
                # Once the server has answered a known player, the other errands may fare better.
                if not (token and isinstance(error, BusyError | DeclinedError)):
                    break
        return failures

    async def _as_a_known_player(self, errand: Callable[[], Awaitable[None]]) -> None:
        try:
            await errand()
        except ExpiredTokenError:
            await self._connection.renew()
            await errand()

    def _plan_after(self, failures: list[OnlineError]) -> None:
        is_on = self._connection.store.latest.is_on
        trouble = str(failures[0]) if failures and is_on else ""
        should_retry = is_on and any(not isinstance(one, DeclinedError) for one in failures)
        if should_retry:
            # The clock asks for one frame when the time comes, and none until then.
            self._clock.after(self._wait, self.wake)
        else:
            self._clock.cancel(self.wake)
        self._wait = min(2 * self._wait, LONGEST_WAIT) if should_retry else FIRST_WAIT
        self._connection.trouble, self._connection.has_tried = trouble, True
        self._connection.services.display.request_frame()
