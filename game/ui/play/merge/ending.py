"""What the end panel says of a merge game that is over, or won."""

from functools import partial
from math import sin

from game.messages import _, in_turn
from game.progress.highest_merge import highest_merge
from game.ui.boards.merge.clips import MergeStyle
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Clock
from game.ui.core.geometry import Rect
from game.ui.look import theme
from game.ui.look.turning_gem import draw_turned
from game.ui.play.end_panel import Ending, against_best
from game.ui.play.state_machine import Play
from game.ui.widgets.button import Button
from game.ui.widgets.picture import Picture


def _draw_trophy(sprite: str, clock: Clock, canvas: Canvas, rect: Rect) -> None:
    canvas.sprite(f"{sprite}/glow", *rect.centre, rect.height * 2, rect.height * 1.15, alpha=0.6)
    draw_turned(canvas, sprite, rect.centre, rect.height, sin(clock.drift()))


def merge_ending(play: Play, style: MergeStyle) -> Ending:
    kit, stones, top = play.kit, style.stones, play.position.now.board.top_tier
    # Only a merge makes the last tier, so there is no need to look through the moves for it.
    made = top if top == len(stones.names) else highest_merge(play.session.game)
    if made is None:
        reach = _("The highest gem on the board is {gem}.", gem=stones.name(top))
    else:
        reach = _("You reached {gem}.", gem=stones.name(made)) if made else _("No gems merged.")
    best_gem = Picture(partial(_draw_trophy, stones.sprite(made or top), kit.clock), 96)
    trophy = [] if made == 0 else [best_gem]
    words = in_turn((reach, against_best(play.services, play.session).words))
    if play.is_over:
        return Ending(_("Game over"), trophy, words=words, sound=style.ending_sound)
    buttons = (
        Button(kit, _("Keep playing"), play.services.stage.close, "play", theme.PRIMARY_BUTTON),
        Button(kit, _("Play Again"), play.play_again, "restart"),
    )
    # Translators: The title of a win, as in "Gem 11!".
    won = Ending(_("Gem {tier}!", tier=top), trophy, words=words, sound="win", has_confetti=True)
    return won._replace(buttons=lambda: buttons)
