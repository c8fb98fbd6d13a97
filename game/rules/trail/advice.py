"""Weighs a move by what it does for the level's goals. The hint and the bots share it."""

from functools import partial

from game.rules.candy.advice import Judge, advise, worth
from game.rules.candy.credits import COLOUR_NAMES, JELLY, MADE, credits_of
from game.rules.candy.lookahead import winning_swap
from game.rules.candy.obstacles.countdown import Countdown, bombs_on
from game.rules.candy.obstacles.ingredient import Ingredient
from game.rules.candy.obstacles.lock import unlocked
from game.rules.candy.obstacles.registry import OBSTACLES
from game.rules.match3.clearing import Clearing
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.rules.trail.play import meets_goals, supply_for
from game.rules.trail.state import Attempt

# All in plain candies, like `worth`.
_WANTED = dict.fromkeys(COLOUR_NAMES, 2.0) | dict.fromkeys(MADE.values(), 14.0) | {JELLY: 4.0}
_WANTED_BLOCKER = 4.0
_IN_THE_WAY = {kind.credit: kind.hindrance for kind in OBSTACLES if kind.hindrance}
_UNDER_AN_INGREDIENT = 4.0
_LAST_MOMENT = 40.0


def finishing_swap(attempt: Attempt) -> Swap | None:
    """One that wins the level with no help from the pieces to come."""
    return winning_swap(attempt.board, partial(supply_for, attempt), partial(meets_goals, attempt))


def best_at_a_glance(attempt: Attempt) -> Swap:
    """By its first wave alone. The bots play this, and the levels are tuned on their games."""
    return advise(attempt.board, judge_for(attempt))


def judge_for(attempt: Attempt) -> Judge:
    wanted = (name for name, left in attempt.wanted.items() if left)
    by_credit = _IN_THE_WAY | {name: _WANTED.get(name, _WANTED_BLOCKER) for name in wanted}
    # Found once for all the swaps, none of which can move a piece past its neighbours.
    board = attempt.board
    urgent = [*board.cells_of(Ingredient), *bombs_on(board)]
    watched = sorted({near for cell in urgent for near in (cell, *board.neighbours[cell])})

    def judge(clearing: Clearing) -> float:
        credited = [by_credit.get(name, 0) for name, _ in credits_of(clearing.board, clearing)]
        return worth(clearing) + sum(credited) + sum([_help(clearing, cell) for cell in watched])

    return judge


def _help(clearing: Clearing, cell: Cell) -> float:
    """What a wave does for the ingredient, or about the countdown bomb, on a cell."""
    piece = unlocked(clearing.board.pieces[cell])
    if type(piece) is Ingredient:
        below = clearing.board.routes.below(cell)
        hit = [one for one in below if one in clearing.removed or one in clearing.changed]
        return _UNDER_AN_INGREDIENT * len(hit)
    if type(piece) is Countdown and cell in clearing.hit:
        return _LAST_MOMENT / max(1, piece.fuse)
    return 0
