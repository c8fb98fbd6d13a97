"""Processes for replays and merges. A thread would hold the GIL against every other request."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from game.server.errors import busy
from game.server.limits import MOST_JOBS

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

# At least two, so that one long replay does not hold up the next. They start as they are needed.
_PROCESSES = max(2, min(os.cpu_count() or 1, 8))


class Workers:
    def __init__(self, most_jobs: int = MOST_JOBS) -> None:
        self._places = threading.Semaphore(most_jobs)
        self._pool = _new_pool()

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if not self._places.acquire(blocking=False):
            raise busy("too many replays and saves are waiting to be checked")
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenExecutor:
            if pool is self._pool:
                self._pool = _new_pool()
            raise busy("a worker stopped") from None
        finally:
            self._places.release()

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # A fork would inherit the listening socket, the database's connections and held locks.
    return ProcessPoolExecutor(_PROCESSES, multiprocessing.get_context("spawn"), _begin_work)


def _begin_work() -> None:
    # Ctrl+C reaches the whole group, and the server finishes its requests first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_server, daemon=True).start()


def _die_with_server() -> None:
    """A server that is killed has no chance to stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)
