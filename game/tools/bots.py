"""Players for any mode. A bot sees what a player sees, and never the game's own dice."""

from collections.abc import Callable
from typing import Any

from game.progress.game import Game
from game.rules.dice import Dice

Bot = Callable[[Game[Any, Any], Dice], Any]

# Keeps a bot's rolls apart from those of a game with the same seed.
_BOT_STREAM = 0xB07 << 48


def _random(game: Game[Any, Any], dice: Dice) -> Any:
    return dice.choice(game.mode.legal_moves(game.state))


def _greedy(game: Game[Any, Any], _: Dice) -> Any:
    return game.mode.hint(game.state)


BOTS: dict[str, Bot] = {"greedy": _greedy, "random": _random}


def play_out(game: Game[Any, Any], bot: Bot, most_moves: int) -> Game[Any, Any]:
    dice = Dice(game.seed ^ _BOT_STREAM)
    for _ in range(most_moves):
        if not game.mode.legal_moves(game.state):
            break
        game, _recording = game.play(bot(game, dice))
    return game
