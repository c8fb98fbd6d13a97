"""Opens a replay code: to watch, to play against, or as a bare result if the rules have changed."""

from itertools import islice

from game.progress.replay import Replay, play_through, read
from game.rules.errors import OutdatedError
from game.ui.replay.board import board_for
from game.ui.replay.scene import ReplayScene
from game.ui.replay.stored_result import StoredResult
from game.ui.scene import Scene
from game.ui.scenes.occasion import Occasion
from game.ui.services import Services

# All of most games. The rest of a longer one is checked as it is shown, so that it opens at once.
_CHECKED_FIRST = 500


def open_replay(services: Services, occasion: Occasion) -> Scene:
    link = occasion.link
    replay = read(link.code or "")
    try:
        _check(replay)
    except OutdatedError as error:
        return StoredResult(services, link, replay, error)
    return ReplayScene(services, link, replay) if link.replay else board_for(services, link, replay)


def _check(replay: Replay) -> None:
    for _ in islice(play_through(replay), _CHECKED_FIRST):
        pass
