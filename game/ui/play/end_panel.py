"""The one end panel. Each mode, a Daily and a challenge say what goes on it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from game.messages import _
from game.progress.session import Session
from game.ui.core.clock import Action
from game.ui.core.style import Look
from game.ui.dialogs.sharing import with_replay_button
from game.ui.look import theme
from game.ui.look.confetti import Confetti
from game.ui.shell.links import HOME, RANKS
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Pair
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.final_score import FinalScore
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget


class Ending(NamedTuple):
    """The rows are in this order. Those from functions follow the date and the profile."""

    title: str
    pictures: Sequence[Widget] = ()
    in_place_of_score: Widget | None = None
    words: str = ""
    details: Callable[[], Sequence[Widget]] = tuple
    # In place of Play Again and Home.
    buttons: Callable[[], Sequence[Widget]] | None = None
    # In place of Ranks.
    beside_home: Button | None = None
    # Unless it is given, Back leads to the board.
    back: Action | None = None
    look: Look = theme.NEON
    has_confetti: bool = False
    sound: str = ""
    most_columns: int = 2
    on_open: Callable[[Dialog], None] | None = None


def home_button(services: Services) -> Button:
    return Button(services.kit, _("Home"), partial(services.stage.go, HOME), "home")


def open_end_panel(
    services: Services, session: Session[Any, Any], ending: Ending, play_again: Action
) -> None:
    kit, look, game, standing = services.kit, ending.look, session.game, session.standing()
    score = ending.in_place_of_score or FinalScore(kit, game.state.score, look)
    result = [*ending.pictures, with_replay_button(services, game, score)]
    if ending.words:
        result.append(Paragraph(kit, ending.words, look.body))
    if standing and standing.out_of > 1:
        rank = _("Rank {rank} of {total}", rank=standing.rank, total=standing.out_of)
        result.append(Paragraph(kit, rank, look.rank))
    home, ranks = home_button(services), Button(kit, _("Ranks"), partial(services.stage.go, RANKS))
    beside = ending.beside_home or (ranks if standing else None)
    again = Button(kit, _("Play Again"), play_again, "restart", theme.PRIMARY_BUTTON)
    usual = again, Pair(beside, home) if beside else home

    def rows() -> list[Widget]:
        return [*result, *ending.details(), *(ending.buttons() if ending.buttons else usual)]

    style = {"look": look, "has_close_button": False, "most_columns": ending.most_columns}
    panel = services.stage.open_dialog(ending.title, rows, ending.back, **style)
    if ending.has_confetti:
        panel.confetti = Confetti(kit, look.confetti)
    if ending.sound:
        kit.play(ending.sound)
    if ending.on_open:
        ending.on_open(panel)
