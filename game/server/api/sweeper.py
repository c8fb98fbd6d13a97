"""Expires players as requests arrive. A server that nobody calls does not grow."""

from game.server.limits import MINUTE
from game.server.store import expiry
from game.server.store.database import Database


class Sweeper:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._due_at = 0.0

    async def sweep_if_due(self, now: float) -> None:
        if now < self._due_at:
            return
        # Set first, so that one request sweeps at a time, and a sweep that fails waits its turn.
        self._due_at = now + MINUTE
        if await self._database.write(expiry.sweep, now):
            self._due_at = now
