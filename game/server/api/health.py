"""The health check. It has no rate limit, so its callers share the work instead."""

import asyncio
import time

from game.progress.record import MAX_SIZE
from game.server.limits import SECONDS_BETWEEN_PROBES
from game.server.store import probe
from game.server.store.database import Database

_USUAL_SAVE = 10_000


class Health:
    """Each caller waits for the next probe to begin, so no answer is older than its question."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._turn = asyncio.Lock()
        self._next_probe: asyncio.Task[None] | None = None
        self._ready_at = 0.0
        self._failures_ruled_out = 0

    async def health(self) -> dict[str, str]:
        self._next_probe = self._next_probe or asyncio.create_task(self._probe_in_turn())
        await asyncio.shield(self._next_probe)
        return {"status": "ok"}

    async def _probe_in_turn(self) -> None:
        async with self._turn:
            await asyncio.sleep(self._ready_at - time.monotonic())
            self._next_probe = None
            try:
                await self._probe()
            finally:
                self._ready_at = time.monotonic() + SECONDS_BETWEEN_PROBES

    async def _probe(self) -> None:
        # A database that has just failed a large save may still have room for a small one.
        failures = self._database.failures
        size = _USUAL_SAVE if failures == self._failures_ruled_out else MAX_SIZE
        await self._database.write(probe.store_and_remove, size)
        self._failures_ruled_out = failures
