import pytest

from tests.games import (
    saved_game,
    store,
)


@pytest.fixture
def attempt(storage):
    return lambda: saved_game(storage, "trail").state


@pytest.fixture
def resume(storage, open_game):
    def open_on(game, **profile):
        store(storage, game, **profile)
        return open_game(f"level={game.state.number}", rate=20)

    return open_on
