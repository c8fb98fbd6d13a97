"""The panel for the end of a game against someone's score."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.progress.session import Session
from game.ui.dialogs.sharing import with_replay_button
from game.ui.look import theme
from game.ui.look.confetti import gem_confetti
from game.ui.shell.links import HOME, Link
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Pair
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.final_score import FinalScore
from game.ui.widgets.text import Paragraph


def open_verdict(
    services: Services,
    session: Session[Any, Any],
    link: Link,
    target: int,
    again: Callable[[], None],
) -> None:
    kit, stage, game = services.kit, services.stage, session.game
    lead = game.state.score - target
    title, words = _verdict(lead, target)
    home, watch = partial(stage.go, HOME), partial(stage.go, Link(replay=link.code))
    rows = (
        with_replay_button(services, game, FinalScore(kit, game.state.score)),
        Paragraph(kit, words),
        Button(kit, "Play Again", again, "restart", theme.PRIMARY_BUTTON),
        Pair(Button(kit, "Watch", watch, "play"), Button(kit, "Home", home, "home")),
    )
    dialog = Dialog(kit, title, rows, home, has_close_button=False)
    if lead > 0:
        dialog.confetti = gem_confetti(kit)
        kit.play("best")
    stage.open(dialog)


def _verdict(lead: int, target: int) -> tuple[str, str]:
    if lead > 0:
        return "You beat it!", f"That is {lead:,} more than the replay's {target:,}."
    if lead < 0:
        return "Not this time", f"That is {-lead:,} short of the replay's {target:,}."
    return "A dead heat!", "The replay made exactly the same."
