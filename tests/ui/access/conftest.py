import pytest

from game.hosts.headless import HeadlessHost
from tests.ui.access.lettering import proofreader


@pytest.fixture
def reader(monkeypatch):
    """A proofreader, with the headless host laying text out in the same real fonts."""
    measure = proofreader().lettering.measure
    monkeypatch.setattr(HeadlessHost, "measure", staticmethod(measure))
    return proofreader()
