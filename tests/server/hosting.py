"""Two ways to have a server in a test: as a real process, and in this one with a clock to set."""

import subprocess
import sys
import time
from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple

from starlette.testclient import TestClient

from game.server.api.app import create_app
from game.server.api.services import Services
from game.server.store.opening import open_database
from game.server.workers import Workers
from game.tools.project import ROOT


class Clock:
    """Seconds since 1970. It moves only when `now` is changed."""

    def __init__(self, now=None):
        self.now = time.time() if now is None else now

    def __call__(self):
        return self.now


class Running(NamedTuple):
    # Ends with a slash. The API is under api/.
    url: str
    process: subprocess.Popen


def sqlite_in(folder):
    return f"sqlite:///{folder}/server.sqlite"


@contextmanager
def running_server(site, database_url, *flags, port=0):
    """`gem-cascade server` on loopback, serving the folder `site`."""
    command = [sys.executable, "-m", "game", "server", "--port", str(port), "--site", str(site)]
    command += ["--database", database_url, *flags]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
        try:
            greeting = process.stdout.readline()
            assert greeting.startswith("Play at "), "the server did not start"
            yield Running(greeting.split()[2], process)
        finally:
            process.terminate()


@contextmanager
def app_client(database_url, clock=time.time, workers=None):
    """An httpx-style client of the API. Sharing `workers` saves starting processes each time."""
    with ExitStack() as stack:
        database = stack.enter_context(closing(open_database(database_url)))
        workers = workers or stack.enter_context(closing(Workers()))
        app = create_app(Services(database, workers, clock))
        yield stack.enter_context(TestClient(app, client=("127.0.0.1", 50000)))
