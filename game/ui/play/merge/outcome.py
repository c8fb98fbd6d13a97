"""The panel for the end of a game, or for a win that can be played beyond."""

from collections.abc import Callable
from math import sin
from typing import Any

from game.progress.highest_merge import highest_merge
from game.progress.session import Session
from game.ui.boards.merge.stones import Stones
from game.ui.core.canvas import Canvas
from game.ui.core.kit import Kit
from game.ui.dialogs.sharing import with_replay_button
from game.ui.look import theme
from game.ui.look.confetti import gem_confetti
from game.ui.look.turning_gem import draw_turned
from game.ui.play.end_panel import against_best, ranks_button, standing_line
from game.ui.shell.links import HOME
from game.ui.shell.services import Services
from game.ui.widgets.button import Button
from game.ui.widgets.containers import Pair
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.final_score import FinalScore
from game.ui.widgets.text import Paragraph
from game.ui.widgets.widget import Widget


class _Trophy(Widget):
    """The best stone that the game made."""

    fixed_height = 96

    def __init__(self, kit: Kit, sprite: str) -> None:
        super().__init__()
        self._kit = kit
        self._sprite = sprite

    def draw(self, canvas: Canvas) -> None:
        centre, size = self.rect.centre, self.rect.height
        canvas.sprite(f"{self._sprite}/glow", *centre, size * 2, size * 1.15, alpha=0.6)
        draw_turned(canvas, self._sprite, centre, size, sin(self._kit.clock.drift()))


def open_outcome(
    services: Services,
    session: Session[Any, Any],
    stones: Stones,
    top_tier: int,
    restart: Callable[[], None],
) -> None:
    kit, stage, game = services.kit, services.stage, session.game
    is_over, score = game.is_over, game.state.score
    # Only a merge makes the last tier, so there is no need to look through the moves for it.
    made = top_tier if top_tier == len(stones.names) else highest_merge(game)
    words = f"{_reach_in_words(stones, made, top_tier)} {against_best(services, session).words}"
    rows = [
        *([] if made == 0 else [_Trophy(kit, stones.sprite(made or top_tier))]),
        with_replay_button(services, game, FinalScore(kit, score)),
        Paragraph(kit, words.strip()),
    ]
    title = "Game over" if is_over else f"Gem {top_tier}!"
    if is_over:
        first = Button(kit, "Play Again", restart, "restart", theme.PRIMARY_BUTTON)
        second = Button(kit, "Home", lambda: stage.go(HOME), "home")
    else:
        first = Button(kit, "Keep playing", stage.close, "play", theme.PRIMARY_BUTTON)
        second = Button(kit, "Play Again", restart, "restart")
    buttons: list[Widget] = [first, second]
    if standing := session.standing():
        rows = [*rows, *standing_line(kit, standing)]
        buttons = [first, Pair(ranks_button(services), second)]
    dialog = Dialog(kit, title, [*rows, *buttons], stage.close, has_close_button=False)
    if not is_over:
        dialog.confetti = gem_confetti(kit)
    stage.open(dialog)


def _reach_in_words(stones: Stones, made: int | None, top_tier: int) -> str:
    if made is None:
        return f"The highest gem on the board is {stones.name(top_tier)}."
    return f"You reached {stones.name(made)}." if made else "No gems merged."
