from contextlib import closing
from random import Random
from types import SimpleNamespace

import pytest

from game.server.workers import Workers
from tests.server.hosting import Clock, app_client, sqlite_in
from tests.ui.online.world import NOON, Phone


class _HurriedClock(Clock):
    """A test plays a minute in a moment, and the server refuses a run that beats its own clock."""

    def __call__(self):
        self.now += 20
        return self.now


@pytest.fixture(scope="session")
def judges():
    with closing(Workers()) as shared:
        yield shared


@pytest.fixture
def clock():
    return _HurriedClock(NOON)


@pytest.fixture
def client(tmp_path, clock, judges, monkeypatch):
    same_every_time = SimpleNamespace(randbelow=Random(1).randrange)
    monkeypatch.setattr("game.server.store.seeds.secrets", same_every_time)
    with app_client(sqlite_in(tmp_path), clock, judges) as opened:
        yield opened


@pytest.fixture
def new_phone(client):
    phones = []

    def make(*games, **profile):
        phones.append(Phone(client, *games, **profile))
        return phones[-1]

    yield make
    for phone in phones:
        phone.close()


@pytest.fixture
def phone(new_phone):
    return new_phone()


@pytest.fixture
def pair(new_phone):
    """Two linked phones with nothing played, and no tab open."""
    one, other = new_phone(hints=False), new_phone(hints=False)
    other.enter(one.link_code())
    one.close()
    other.close()
    return one, other
