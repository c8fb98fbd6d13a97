"""A replay's board, dealt as it was: to watch, or to play against the replay's score."""

from functools import partial
from typing import Any

from game.messages import _, pgettext
from game.progress.daily_medals import MedalScores
from game.progress.replay import Replay
from game.progress.sent import session_for
from game.progress.session import Session
from game.rules.modes import DAILY, daily_mode
from game.ui.modes.daily.medals import NextMedal
from game.ui.modes.daily.words import title_of
from game.ui.play.end_panel import Ending
from game.ui.play.mode import Context
from game.ui.play.scene import PlayScene
from game.ui.shell.links import HOME, Link
from game.ui.shell.registry import MODES
from game.ui.shell.services import Services
from game.ui.widgets.button import Button


def board_for(services: Services, link: Link, replay: Replay) -> PlayScene:
    is_watched, is_daily = link.replay is not None, replay.mode.name == DAILY
    session = session_for(replay, services.saves, is_watched)
    context = Context(
        session,
        title=title_of(replay.seed) if is_daily else "",
        note=_("Practice • {score} to beat", score=replay.score),
        target=(pgettext("the final score", "Final") if is_watched else _("To beat"), replay.score),
        ending=partial(_ending, services, session, link, replay.score),
        goal=partial(NextMedal, MedalScores(replay.seed)) if is_daily else None,
        is_watched=is_watched,
    )
    mode = MODES[daily_mode(replay.seed) if is_daily else replay.mode.name]
    scene: PlayScene = mode.open(services, link._replace(seed=replay.seed), context)
    return scene


def _ending(services: Services, session: Session[Any, Any], link: Link, target: int) -> Ending:
    lead, go = session.game.state.score - target, services.stage.go
    watch = Button(services.kit, _("Watch"), partial(go, Link(replay=link.code)), "play")
    ending = partial(Ending, beside_home=watch, back=partial(go, HOME))
    if lead > 0:
        words = _("That is {lead} more than the replay's {score}.", lead=lead, score=target)
        return ending(_("You beat it!"), words=words, has_confetti=True, sound="best")
    if lead < 0:
        words = _("That is {lack} short of the replay's {score}.", lack=-lead, score=target)
        return ending(_("Not this time"), words=words)
    # Translators: A tie.
    return ending(_("A dead heat!"), words=_("The replay made exactly the same."))
