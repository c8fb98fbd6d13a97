import pytest

from tests.games import keep


@pytest.fixture
def visit(request, storage, open_game):
    """Opens the test module's SCREEN at its RATE, on a profile or on what is already saved."""

    def open_screen(profile=None, **device):
        if profile is not None:
            keep(storage, profile)
        module = request.module
        return open_game(f"screen={module.SCREEN}", **{"rate": module.RATE} | device)

    return open_screen
