"""A Trail player that imagines how its best few moves might fall out, with dice of its own."""

from statistics import mean
from typing import Any

from game.progress.game import Game
from game.rules.candy.advice import preview
from game.rules.dice import Dice
from game.rules.errors import MalformedError
from game.rules.match3.swaps import Swap, legal_swaps
from game.rules.trail.advice import judge_for
from game.rules.trail.play import play
from game.rules.trail.state import Attempt

_CANDIDATES, _SAMPLES = 5, 3
# In the judge's plain candies: meeting a whole goal, and a special kept for later.
_GOAL_WORTH, _SPECIAL_WORTH, _DECISIVE = 200, 4, 500


def strong(game: Game[Any, Any], dice: Dice) -> Swap:
    attempt = game.state
    if not isinstance(attempt, Attempt):
        raise MalformedError("the strong bot plays only the trail")
    judge, board = judge_for(attempt), attempt.board
    at_a_glance = {swap: judge(preview(board, swap)) for swap in legal_swaps(board)}

    def promise(swap: Swap) -> float:
        futures = (play(attempt._replace(dice=dice.roll()), swap)[0] for _ in range(_SAMPLES))
        return at_a_glance[swap] + mean(map(_standing, futures))

    return max(sorted(at_a_glance, key=at_a_glance.__getitem__)[-_CANDIDATES:], key=promise)


def _standing(attempt: Attempt) -> float:
    if attempt.outcome in ("won", "bombed"):
        return _DECISIVE if attempt.outcome == "won" else -_DECISIVE
    left = mean(amount / attempt.level.goals[name] for name, amount in attempt.wanted.items())
    specials = sum(piece.is_special for piece in attempt.board.pieces.values())
    return _SPECIAL_WORTH * specials - _GOAL_WORTH * left
