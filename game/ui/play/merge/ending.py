"""What the end panel says of a merge game that is over, or won."""

from math import sin

from game.messages import _
from game.progress.highest_merge import highest_merge
from game.ui.boards.merge.clips import MergeStyle
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.look import theme
from game.ui.look.turning_gem import draw_turned
from game.ui.play.end_panel import Ending
from game.ui.play.standing import against_best
from game.ui.play.state_machine import Play
from game.ui.widgets.button import Button
from game.ui.widgets.widget import Widget


class _Trophy(Widget):
    """The best stone that the game made."""

    fixed_height = 96

    def __init__(self, clock: Clock, sprite: str) -> None:
        super().__init__()
        self._clock, self._sprite = clock, sprite

    def draw(self, canvas: Canvas) -> None:
        centre, size = self.rect.centre, self.rect.height
        canvas.sprite(f"{self._sprite}/glow", *centre, size * 2, size * 1.15, alpha=0.6)
        draw_turned(canvas, self._sprite, centre, size, sin(self._clock.drift()))


def merge_ending(play: Play, style: MergeStyle) -> Ending:
    kit, stones, top = play.kit, style.stones, play.position.now.board.top_tier
    # Only a merge makes the last tier, so there is no need to look through the moves for it.
    made = top if top == len(stones.names) else highest_merge(play.session.game)
    if made is None:
        reach = _("The highest gem on the board is {gem}.", gem=stones.name(top))
    else:
        reach = _("You reached {gem}.", gem=stones.name(made)) if made else _("No gems merged.")
    trophy = [] if made == 0 else [_Trophy(kit.clock, stones.sprite(made or top))]
    words = f"{reach} {against_best(play.services, play.session).words}".strip()
    if play.is_over:
        return Ending(_("Game over"), trophy, words=words, sound=style.ending_sound)
    buttons = (
        Button(kit, _("Keep playing"), play.services.stage.close, "play", theme.PRIMARY_BUTTON),
        Button(kit, _("Play Again"), play.play_again, "restart"),
    )
    won = Ending(_("Gem {tier}!", tier=top), trophy, words=words, sound="win", has_confetti=True)
    return won._replace(buttons=lambda: buttons)
