from contextlib import closing

import pytest

from game.server.workers import Workers
from game.tools.bench.server.mariadb import running_mariadb
from tests.server.device import NOON, Device
from tests.server.hosting import Clock, app_client, sqlite_in


@pytest.fixture(scope="session")
def mariadb():
    with running_mariadb() as server:
        yield server


@pytest.fixture(params=["sqlite", pytest.param("mariadb", marks=pytest.mark.slow)])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return sqlite_in(tmp_path)
    return request.getfixturevalue("mariadb").new_database()


@pytest.fixture(scope="session")
def workers():
    with closing(Workers()) as shared:
        yield shared


@pytest.fixture
def clock():
    return Clock(NOON)


@pytest.fixture
def client(database_url, clock, workers):
    with app_client(database_url, clock, workers) as opened:
        yield opened


@pytest.fixture
def ada(client):
    return Device(client, "Ada")


@pytest.fixture
def bob(client):
    return Device(client, "Bob")


@pytest.fixture
def small_site(tmp_path):
    folder = tmp_path / "site"
    folder.mkdir()
    (folder / "index.html").write_text('<meta name="gem-cascade-server" content="">')
    return folder
