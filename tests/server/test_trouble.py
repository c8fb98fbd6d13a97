"""A database that is crowded, full, read-only or locked, and a server with a fault of its own."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from types import SimpleNamespace

import httpx2
import pytest
from sqlalchemy import event
from starlette.testclient import TestClient

from game.progress.profile import Profile
from game.progress.record import write_record
from game.server import limits
from game.tools.bench.server.mariadb import running_mariadb
from tests.server.device import Device, accepted, at_once, daily, refused, rows_in
from tests.server.hosting import app_client, sqlite_in

AWAY = 503, "database_away"


@pytest.fixture
def impatient(tmp_path, clock, workers, monkeypatch):
    """A server on SQLite that gives up at once if it finds the write lock taken."""
    monkeypatch.setattr("game.server.store.opening._PATIENCE", 0)
    with app_client(sqlite_in(tmp_path), clock, workers) as client:
        yield client


def engine_of(client):
    return client.app.state.services.database.engine


def health_of(client):
    answer = client.get("/api/health")
    return answer.json()["status"] if answer.is_success else refused(answer)


@contextmanager
def on_each_connection(client, statement):
    def execute(connection, _):
        connection.cursor().execute(statement)

    engine = engine_of(client)
    event.listen(engine, "connect", execute)
    engine.dispose()
    yield
    event.remove(engine, "connect", execute)
    engine.dispose()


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


def test_a_health_check_leaves_nothing_behind(client, ada):
    ada.sync(Profile())
    before = rows_in(client)
    assert health_of(client) == "ok"
    assert rows_in(client) == before


def test_health_fails_while_the_database_is_read_only(client, database_url):
    is_sqlite = database_url.startswith("sqlite")
    statement = "PRAGMA query_only = ON" if is_sqlite else "SET SESSION TRANSACTION READ ONLY"
    assert health_of(client) == "ok"
    with on_each_connection(client, statement):
        assert health_of(client) == AWAY
    assert health_of(client) == "ok"


def test_health_fails_while_sqlite_is_locked(impatient, tmp_path):
    assert health_of(impatient) == "ok"
    with closing(sqlite3.connect(tmp_path / "server.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert health_of(impatient) == AWAY
    assert health_of(impatient) == "ok"


@pytest.mark.slow
def test_health_fails_while_mariadb_is_locked(mariadb, clock, workers):
    with app_client(mariadb.new_database(), clock, workers) as client:
        with (
            on_each_connection(client, "SET lock_wait_timeout = 0"),
            engine_of(client).connect() as other,
        ):
            other.exec_driver_sql("LOCK TABLES profiles READ")
            assert health_of(client) == AWAY
        assert health_of(client) == "ok"


@pytest.mark.slow
def test_health_fails_while_mariadb_is_full(clock, workers):
    one_fixed_file = "--innodb-file-per-table=0", "--innodb-data-file-path=ibdata1:24M"
    with (
        running_mariadb(*one_fixed_file) as mariadb,
        app_client(mariadb.new_database(), clock, workers) as client,
    ):
        assert health_of(client) == "ok"
        large = write_record(Profile().with_mark("a" * 1_900_000))
        answers = (one.send_save(large) for one in [Device(client) for _ in range(20)])
        assert refused(next(answer for answer in answers if answer.is_error)) == AWAY
        assert health_of(client) == health_of(client) == AWAY


def test_health_fails_while_sqlite_cannot_grow(impatient):
    # The migrations leave a few free pages, in which a save would still fit.
    with closing(engine_of(impatient).raw_connection()) as connection:
        connection.cursor().execute("VACUUM")
    # A count below the present one means the present one.
    with on_each_connection(impatient, "PRAGMA max_page_count = 1"):
        assert health_of(impatient) == AWAY
    assert health_of(impatient) == "ok"


def test_health_fails_once_a_large_save_has_found_no_room(impatient):
    ada, large = Device(impatient), write_record(Profile().with_mark("a" * 1_000_000))
    with on_each_connection(impatient, "PRAGMA max_page_count = 100"):
        assert health_of(impatient) == "ok"
        assert refused(ada.send_save(large)) == AWAY
        assert health_of(impatient) == health_of(impatient) == AWAY
    assert health_of(impatient) == "ok"


def test_health_fails_while_sqlites_disk_is_full(impatient, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=4096))
    assert health_of(impatient) == AWAY


def test_health_checks_that_arrive_together_share_one_transaction(client):
    async def ask_together():
        transport = httpx2.ASGITransport(client.app)
        async with httpx2.AsyncClient(transport=transport, base_url=client.base_url) as caller:
            return await asyncio.gather(*(caller.get("/api/health") for _ in range(50)))

    commits = []
    event.listen(engine_of(client), "commit", commits.append)
    assert {answer.status_code for answer in client.portal.call(ask_together)} == {200}
    assert len(commits) == 1


def test_a_page_on_another_origin_can_read_a_500(client, monkeypatch):
    monkeypatch.setattr("game.server.store.results.enter", lambda *_: 1 / 0)
    origin = {"Origin": "https://example.org"}
    page = TestClient(client.app, raise_server_exceptions=False, headers=origin)
    answer = Device(page).submit(daily())
    assert refused(answer) == (500, "internal")
    assert answer.headers["Access-Control-Allow-Origin"] == "*"
