"""The panel for the end of a run."""

from collections.abc import Callable

from game.progress.session import Session
from game.rules.time_attack import Timed, TimeState
from game.ui.dialogs.sharing import with_replay_button
from game.ui.look import theme
from game.ui.play.candy.emblem import Emblem, candy_confetti
from game.ui.play.end_panel import against_best, online_line, ranks_button, standing_line
from game.ui.shell.links import HOME
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Pair
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.final_score import FinalScore
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget


def open_ending(
    services: Services, session: Session[TimeState, Timed], restart: Callable[[], None]
) -> None:
    kit, stage, look = services.kit, services.stage, theme.CANDY
    state, standing = session.game.state, session.standing()
    record, is_record = against_best(services, session)
    words = f"You reached level {state.level}. {record}"
    home = Button(kit, "Home", lambda: stage.go(HOME), "home")
    rows: list[Widget] = [
        Emblem("candy/clock"),
        with_replay_button(services, session.game, FinalScore(kit, state.score, look)),
        Paragraph(kit, words.strip(), look.body),
        *(standing_line(kit, standing, theme.CARD_TITLE) if standing else []),
        *online_line(services, session.game),
        Button(kit, "Play Again", restart, "restart", theme.PRIMARY_BUTTON),
        Pair(ranks_button(services), home) if standing else home,
    ]
    dialog = Dialog(kit, "Time's up!", rows, stage.close, has_close_button=False, look=look)
    if is_record:
        dialog.confetti = candy_confetti(kit)
        kit.play("victory")
    stage.open(dialog)
