"""Runs a build's jobs on every core, under one progress bar."""

import os
import random
import signal
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from queue import SimpleQueue
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T")

_BAR = "{desc} {percentage:3.0f}%|{bar:24}| {remaining} left"


@dataclass(eq=False)
class Job(Generic[T]):
    make: Callable[..., T]
    # Roughly how long it takes, in milliseconds.
    cost: int
    # If there are any, `make` is given their results, under the same names.
    needs: Mapping[str, "Job[Any]"] = field(default_factory=dict)
    result: T = field(init=False)


class Workers:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._running: dict[Future[Any], Job[Any]] = {}
        self._waiting: list[Job[Any]] = []
        self._done: SimpleQueue[Future[Any]] = SimpleQueue()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def start(self, jobs: Iterable[Job[Any]]) -> None:
        """The costliest go first, so that none is left running alone at the end.

        Equals are shuffled, which makes those that are done a fair sample of those to come.
        """
        ready: list[Job[Any]] = []
        for job in jobs:
            if job.needs:
                self._waiting.append(job)
            ready += job.needs.values() or [job]
        ready = list(set(ready))
        random.shuffle(ready)
        for job in sorted(ready, key=lambda job: -job.cost):
            self._submit(job)

    def finish(self, activity: str) -> None:
        """Give every job its `result`. The bar shows only on a terminal."""
        from tqdm import tqdm

        total = sum(job.cost for job in (*self._running.values(), *self._waiting))
        # What was done before the bar opened would make the rest seem quicker than it is.
        early = sum(self._collect() for _ in range(self._done.qsize()))
        with tqdm(
            desc=activity, total=total, initial=early, bar_format=_BAR, smoothing=0, disable=None
        ) as bar:
            while self._running:
                bar.update(self._collect())

    def _submit(self, job: Job[Any], *arguments: object) -> None:
        self._pool = self._pool or _new_pool()
        future = self._pool.submit(job.make, *arguments)
        self._running[future] = job
        future.add_done_callback(self._done.put)

    def _collect(self) -> int:
        """Wait for a job, start any that needed only that one more, and return its cost."""
        future = self._done.get()
        done = self._running.pop(future)
        done.result = future.result()
        unfinished = set(self._running.values())
        for job in [job for job in self._waiting if unfinished.isdisjoint(job.needs.values())]:
            self._waiting.remove(job)
            self._submit(job, {name: needed.result for name, needed in job.needs.items()})
        return done.cost


def _new_pool() -> ProcessPoolExecutor:
    # Or glibc gives each large array back to the system, and pays to have the next one cleared.
    os.environ.update(MALLOC_MMAP_THRESHOLD_=str(2**30), MALLOC_TRIM_THRESHOLD_=str(2**30))
    # Spawned on every system, as they must be on Windows and macOS.
    return ProcessPoolExecutor(None, get_context("spawn"), _prepare)


def _prepare() -> None:
    # Every core has a worker already, and numpy's own threads would only fight them.
    os.environ.update(OPENBLAS_NUM_THREADS="1", VECLIB_MAXIMUM_THREADS="1")
    # Ctrl-C is the parent's to report.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
