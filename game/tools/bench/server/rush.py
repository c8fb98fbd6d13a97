"""Thirty players who never pause, on a machine whose every core has other work."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from itertools import count

import httpx2

from game.progress import replay
from game.progress.game import Game
from game.progress.profile import Profile
from game.progress.record import write_record
from game.progress.rewards.dates import date_of
from game.rules.modes import DAILY, mode_named
from game.server.boards import daily_board, newest_day
from game.tools.bench.figures import Figure, percentile
from game.tools.bench.server.caller import Caller
from game.tools.bots import BOTS, play_out

CLIENTS = 30
_SECONDS = 40
_REPEATED = 409
_SPINNERS_PER_CORE = 2
# About 100 kB of save, which is a long-time player's.
_PADDING = "x" * 100_000


def measure(caller: Caller) -> Iterator[Figure]:
    day = newest_day(time.time())
    daily = replay.encode(play_out(Game.start(mode_named(DAILY), day), BOTS["lookahead"], 100))
    tokens = [caller.ask("POST", "players")["token"] for _ in range(CLIENTS)]
    with _busy_machine(), ThreadPoolExecutor(CLIENTS) as clients:
        until = time.monotonic() + _SECONDS
        visits = clients.map(lambda token: list(_play(caller, token, day, daily, until)), tokens)
        answers = [answer for visit in visits for answer in visit]
    failed = sum(answer.is_error and answer.status_code != _REPEATED for answer in answers)
    times = [answer.elapsed.total_seconds() * 1000 for answer in answers]
    yield Figure(f"{CLIENTS} clients on busy cores, requests", len(answers), f"in {_SECONDS} s")
    yield Figure("of those, failed", failed, "", at_most=0)
    yield Figure("their median", percentile(times, 0.5), "ms")
    yield Figure("their slowest", max(times), "ms")


def _play(
    caller: Caller, token: str, day: int, daily: str, until: float
) -> Iterator[httpx2.Response]:
    for visit in count():
        save = write_record(Profile().with_mark(_PADDING).with_count("visits", visit))
        for method, path, body in (
            ("POST", "me/seeds", None),
            ("POST", "me/profile", {"save": save, "today": date_of(day)}),
            ("GET", "ranks/time", None),
            # After the first visit it is played through, and then refused as a repeat.
            ("POST", "scores", {"replay": daily, "name": "Bot"}),
            ("GET", f"ranks/{daily_board(day)}", None),
        ):
            if time.monotonic() > until:
                return
            yield caller.send(method, path, token, body)


@contextmanager
def _busy_machine() -> Iterator[None]:
    spin = [sys.executable, "-c", "while True: pass"]
    with ExitStack() as stack:
        for _ in range(_SPINNERS_PER_CORE * (os.cpu_count() or 1)):
            stack.callback(stack.enter_context(subprocess.Popen(spin)).kill)
        yield
