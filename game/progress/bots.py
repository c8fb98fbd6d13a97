"""The bots that the game itself needs. Each sees what a player sees, and never the game's dice."""

from collections.abc import Callable
from typing import Any

from game.progress.game import Game
from game.rules.dice import Dice
from game.rules.undo import UNDO

Bot = Callable[[Game[Any, Any], Dice], Any]

# Keeps a bot's rolls apart from those of a game with the same seed.
_BOT_STREAM = 0xB07 << 48
# A casual bot plays one move in this many without looking.
_SLIP_ODDS = 4


def dice_for(seed: int) -> Dice:
    return Dice(seed ^ _BOT_STREAM)


def at_random(game: Game[Any, Any], dice: Dice) -> Any:
    return dice.choice([move for move in game.mode.legal_moves(game.state) if move is not UNDO])


def by_hint(game: Game[Any, Any], _: Dice) -> Any:
    return game.mode.hint(game.state)


def casually(game: Game[Any, Any], dice: Dice, careful: Bot = by_hint) -> Any:
    return (at_random if slips(dice) else careful)(game, dice)


def slips(dice: Dice) -> bool:
    return dice.below(_SLIP_ODDS) == 0
