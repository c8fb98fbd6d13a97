"""Players for any mode. A bot sees what a player sees, and never the game's own dice."""

from collections.abc import Callable
from typing import Any

from game.progress.game import Game
from game.rules.dice import Dice
from game.rules.modes import TRAIL
from game.rules.undo import UNDO

Bot = Callable[[Game[Any, Any], Dice], Any]

# Keeps a bot's rolls apart from those of a game with the same seed.
_BOT_STREAM = 0xB07 << 48
# The casual bot plays one move in this many without looking.
_SLIP_ODDS = 4


def _random(game: Game[Any, Any], dice: Dice) -> Any:
    return dice.choice([move for move in game.mode.legal_moves(game.state) if move is not UNDO])


def _lookahead(game: Game[Any, Any], _: Dice) -> Any:
    """The hint, but for the Trail's search for a win, which would move every tuned win rate."""
    if game.mode.name != TRAIL:
        return game.mode.hint(game.state)
    # Imported late, so that other commands start without the Trail.
    from game.rules.trail.advice import best_at_a_glance

    return best_at_a_glance(game.state)


def _casual(game: Game[Any, Any], dice: Dice) -> Any:
    return (_random if dice.below(_SLIP_ODDS) == 0 else _lookahead)(game, dice)


def _strong(game: Game[Any, Any], dice: Dice) -> Any:
    from game.tools.strong_bot import strong

    return strong(game, dice)


BOTS: dict[str, Bot] = {
    "lookahead": _lookahead,
    "casual": _casual,
    "random": _random,
    "strong": _strong,
}


def dice_for(seed: int) -> Dice:
    return Dice(seed ^ _BOT_STREAM)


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
