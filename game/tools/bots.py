"""Players for any mode. A bot sees what a player sees, and never the game's own dice."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.progress.bots import Bot as Bot
from game.progress.bots import at_random, by_hint, casually
from game.progress.bots import dice_for as dice_for
from game.progress.game import Game
from game.rules.dice import Dice
from game.rules.modes import TRAIL


def _lookahead(game: Game[Any, Any], dice: Dice) -> Any:
    """The hint, but for the Trail's search for a win, which would move every tuned win rate."""
    if game.mode.name != TRAIL:
        return by_hint(game, dice)
    # Imported late, so that other commands start without the Trail.
    from game.rules.trail.advice import best_at_a_glance

    return best_at_a_glance(game.state)


def _strong(game: Game[Any, Any], dice: Dice) -> Any:
    from game.tools.strong_bot import strong

    return strong(game, dice)


BOTS: dict[str, Bot] = {
    "lookahead": _lookahead,
    "casual": partial(casually, careful=_lookahead),
    "random": at_random,
    "strong": _strong,
}


def play_out(
    game: Game[Any, Any],
    bot: Bot,
    most_moves: int,
    until: Callable[[Game[Any, Any]], bool] = lambda _: False,
) -> Game[Any, Any]:
    dice = dice_for(game.seed)
    for _ in range(most_moves):
        if game.is_over or until(game):
            break
        game, _recording = game.play(bot(game, dice))
    return game
