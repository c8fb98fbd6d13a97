"""A database that is crowded, full, read-only or locked, and a server with a fault of its own."""

import pytest

from game.progress.profile import Profile
from game.server import limits
from tests.server.device import Device, accepted, at_once, refused
from tests.server.hosting import app_client, sqlite_in

AWAY = 503, "database_away"


@pytest.fixture
def impatient(tmp_path, clock, workers, monkeypatch):
    """A server on SQLite that gives up at once if it finds the write lock taken."""
    monkeypatch.setattr("game.server.store.opening._PATIENCE", 0)
    with app_client(sqlite_in(tmp_path), clock, workers) as client:
        yield client


def test_a_servers_own_requests_never_compete_for_sqlites_lock(impatient):
    def visit(device):
        device.seeds()
        device.sync(Profile().with_mark(device.token))
        return device.ranks()["total"]

    assert at_once(visit, [Device(impatient) for _ in range(30)]) == [0] * 30


def test_a_transaction_that_has_waited_too_long_is_not_begun(client, ada, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(limits, "QUEUE_SECONDS", -1)
        assert refused(ada.ask("DELETE", "me")) == (503, "busy")
    accepted(ada.ask("GET", "me"))
