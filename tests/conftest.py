import gc
import os
import sqlite3
from contextlib import closing

import pytest
from hypothesis import settings

from game.hosts.headless import MemoryStorage
from tests.player import Player

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Or the collector spends a tenth of the run on modules and tests, which never go away."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def storage():
    return MemoryStorage()


@pytest.fixture
def open_game(storage):
    """Opens the game on the headless host. Every one opened in a test shares `storage`."""
    players = []

    def open_one(query="", **device):
        players.append(Player(storage, query, **device))
        return players[-1]

    yield open_one
    for player in players:
        player.close()


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """A folder that holds the built site under games/gems/. The first worker to ask builds it."""
    from game.tools.assets import build_assets
    from game.tools.site.build import build_site
    from game.tools.site.sources import bundles

    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "host"
    # The standard library's only file lock that Windows has too.
    with closing(sqlite3.connect(folder.with_suffix(".lock"), timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if not folder.with_suffix(".built").exists():
            build_site(folder / "games/gems", bundles(), build_assets())
            folder.with_suffix(".built").touch()
    return folder
