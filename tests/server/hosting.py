"""Two ways to have a server in a test: as a real process, and in this one with a clock to set."""

import time
from contextlib import ExitStack, closing, contextmanager

import httpx2
from starlette.testclient import TestClient

from game.server.api.app import create_app
from game.server.api.services import Services
from game.server.store.opening import open_database
from game.server.workers import Workers
from game.tools.bench.server.process import running_server, sqlite_in

__all__ = ["Clock", "app_client", "client_of", "running_server", "sqlite_in"]


class Clock:
    """Seconds since 1970. It moves only when `now` is changed."""

    def __init__(self, now=None):
        self.now = time.time() if now is None else now

    def __call__(self):
        return self.now


def client_of(server):
    return httpx2.Client(base_url=server.url, trust_env=False, timeout=120)


@contextmanager
def app_client(database_url, clock=time.time, workers=None):
    """A client of the API. Sharing `workers` saves starting processes each time."""
    with ExitStack() as stack:
        database = stack.enter_context(closing(open_database(database_url)))
        workers = workers or stack.enter_context(closing(Workers()))
        app = create_app(Services(database, workers, clock))
        yield stack.enter_context(TestClient(app, client=("127.0.0.1", 50000)))
