"""The screen that a replay's game was played on, dealt as it was."""

from functools import partial
from typing import Any

from game.progress.replay import Replay
from game.progress.sent import session_for
from game.rules.modes import DAILY, daily_mode
from game.ui.app.navigation import scene_of
from game.ui.modes.daily.words import title_of
from game.ui.play.context import Occasion
from game.ui.play.scene import PlayScene
from game.ui.screens.replay.challenge import open_verdict
from game.ui.shell.links import Link
from game.ui.shell.services import Services


def board_for(services: Services, link: Link, replay: Replay) -> PlayScene[Any, Any]:
    is_watched, is_daily = link.replay is not None, replay.mode.name == DAILY
    session = session_for(replay, services.saves, is_watched)
    occasion = Occasion(
        link._replace(seed=replay.seed),
        session,
        title=title_of(replay.seed) if is_daily else "",
        note=f"Practice • {replay.score:,} to beat",
        target=("Final" if is_watched else "To beat", replay.score),
        ending=None if is_watched else partial(open_verdict, services, session, link, replay.score),
        is_watched=is_watched,
    )
    mode = daily_mode(replay.seed) if is_daily else replay.mode.name
    board: PlayScene[Any, Any] = scene_of(mode)(services, occasion)
    board.board.is_watched = is_watched
    return board
