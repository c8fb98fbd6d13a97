from functools import partial

import pytest

from tests.games import keep
from tests.ui.screens.workshop.made import EDIT, QUICK, with_levels


@pytest.fixture
def visit(open_game):
    return partial(open_game, rate=10)


@pytest.fixture
def edit(storage, visit):
    """Opens the editor on a level of the player's own."""

    def open_editor(level=QUICK, **device):
        keep(storage, with_levels(own=level))
        return visit(EDIT, **device)

    return open_editor
