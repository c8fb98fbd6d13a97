"""Times a real server over HTTP, on SQLite and on MariaDB."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Any

import httpx2
from sqlalchemy import update

from game.progress import replay
from game.progress.game import Game
from game.rules.modes import TIME_ATTACK, mode_named
from game.server.limits import DAY
from game.server.store.opening import open_database
from game.server.store.tables import seeds
from game.tools.bench.checkouts import Bench
from game.tools.bench.figures import Figure, percentile
from game.tools.bench.server import crowd, mariadb, rush
from game.tools.bench.server.caller import Caller
from game.tools.bench.server.process import running_server, sqlite_in
from game.tools.bots import BOTS, play_out
from game.tools.project import say

_BUDGET, _SAMPLES, _PAGE = 50, 200, 50
_RUNS, _SENDERS = 100, 4


def measure(bench: Bench) -> Iterator[Figure]:
    yield from _measure_on("SQLite", sqlite_in(bench.ours.scratch), bench.ours.site)
    if not mariadb.program():
        say("MariaDB is not installed (Debian: mariadb-server), so its figures are missing")
        return
    with mariadb.running_mariadb() as database:
        yield from _measure_on("MariaDB", database.new_database(), bench.ours.site)


def _measure_on(name: str, database_url: str, site: Path) -> Iterator[Figure]:
    crowd.fill(database_url)
    with (
        running_server(site, database_url, "--proxy", "127.0.0.1") as server,
        httpx2.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        caller = Caller(client)
        groups = _time_ranks(caller), _time_replays(caller, database_url), rush.measure(caller)
        for figure in chain(*groups):
            yield figure._replace(name=f"{name}: {figure.name}")


def _time_ranks(caller: Caller) -> Iterator[Figure]:
    last = crowd.ENTRIES - _PAGE
    for title, path, token, budget in (
        ("first page of 100,000", "time", "", _BUDGET),
        ("middle page", f"time?offset={last // 2}", "", _BUDGET),
        ("last page", f"time?offset={last}", "", _BUDGET),
        ("first page with own rank, the last", "time", crowd.LAST_TOKEN, _BUDGET),
        ("the same if all 100,000 tie", crowd.TIED_BOARD, crowd.LAST_TOKEN, None),
    ):
        times = [caller.time(f"ranks/{path}", token) for _ in range(_SAMPLES)]
        yield Figure(f"{title}, p95", percentile(times, 0.95), "ms", budget)


def _time_replays(caller: Caller, database_url: str) -> Iterator[Figure]:
    runs = [_run_by_new_player(caller) for _ in range(_RUNS)]
    # As if the seeds had been fetched yesterday, or each run would be refused as too fast.
    with closing(open_database(database_url)) as database, database.engine.begin() as connection:
        connection.execute(update(seeds).values(issued_at=time.time() - DAY))

    def submit(token: str, game: Game[Any, Any]) -> None:
        caller.ask("POST", "scores", token, {"replay": replay.encode(game), "name": "Bot"})

    began, meanwhile = time.perf_counter(), []
    with ThreadPoolExecutor(_SENDERS) as senders:
        sent = [senders.submit(submit, *run) for run in runs]
        while not all(each.done() for each in sent):
            meanwhile.append(caller.time("ranks/time"))
            time.sleep(0.05)
    rate = len([each.result() for each in sent]) / (time.perf_counter() - began)
    moves = sum(game.state.moves for _, game in runs) // _RUNS
    yield Figure(f"runs of {moves} moves verified and ranked", rate, "a second")
    yield Figure("a page meanwhile, p95", percentile(meanwhile, 0.95), "ms")


def _run_by_new_player(caller: Caller) -> tuple[str, Game[Any, Any]]:
    token = caller.ask("POST", "players")["token"]
    seed = caller.ask("POST", "me/seeds", token)["seeds"][0]
    return token, play_out(Game.start(mode_named(TIME_ATTACK), seed), BOTS["lookahead"], 1000)
