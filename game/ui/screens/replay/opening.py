"""Opens a replay code: to watch, to play against, or as a bare result if the rules have changed."""

from functools import partial
from itertools import islice

from game.progress.replay import play_through, read
from game.rules.errors import OutdatedError
from game.ui.screens.replay.challenge import board_for
from game.ui.screens.replay.checking import Checking
from game.ui.screens.replay.scene import ReplayScene
from game.ui.screens.replay.stored_result import StoredResult
from game.ui.shell.links import Link
from game.ui.shell.scene import Scene
from game.ui.shell.services import Services

# A Daily or a level is within this, and so opens with no screen in between.
_CHECKED_AT_ONCE = 60


def open_scene(services: Services, link: Link) -> Scene:
    replay = read(link.code or "")
    make = partial(ReplayScene if link.replay else board_for, services, link, replay)
    states = play_through(replay)
    # A pasted board can be made to need a long shuffle after every move.
    at_once = 1 if "board" in replay.setup else _CHECKED_AT_ONCE
    try:
        checked = len(list(islice(states, at_once)))
    except OutdatedError as error:
        return StoredResult(services, link, replay, error)
    if checked < at_once:
        return make()
    return Checking(services, link, states, len(replay.moves) + 1 - checked, make)
