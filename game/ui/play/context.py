"""Why a board is on screen, which is all that a Daily, a replay or a challenge changes in it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.progress.session import Session
from game.ui.play.end_panel import Ending


class Context(NamedTuple):
    """With nothing given, it is the player's own game, or practice from a seed."""

    # In place of the one that the mode would open.
    session: Session[Any, Any] | None = None
    title: str = ""
    # In place of the line that says that a game is practice.
    note: str = ""
    # The status line until the first move, while the title crosses the board.
    greeting: str = ""
    # The name and value of a score to beat, in place of the player's best.
    target: tuple[str, int] | None = None
    # In place of the mode's own.
    ending: Callable[[], Ending] | None = None
    # Whether the moves are a replay's, so that there is nothing to press and nobody to coach.
    is_watched: bool = False
    # Whether its link now leads to another board, as an untouched Daily's does after midnight.
    has_lapsed: Callable[[], bool] = lambda: False


OWN_GAME = Context()
