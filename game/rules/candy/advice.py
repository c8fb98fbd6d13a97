"""Judges a swap by its first wave, which is all that a player can see of it."""

from collections.abc import Callable, Iterable, Iterator

from game.rules.candy.lookahead import after_the_belts
from game.rules.candy.turn import CANDY, COLOURS, opening_of
from game.rules.dice import Dice
from game.rules.match3.board import Board
from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import EMPTY
from game.rules.match3.resolver import begin_wave
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import Swap, exchanged, legal_swaps, naturally

# Each in plain candies: about what it will clear later.
_SPECIAL_WORTH = {"fish": 3, "striped": 5, "wrapped": 8, "colour bomb": 12}
_ENCORE_WORTH = 5
# For a hit on a block that keeps candy from empty cells.
_BARRIER_WORTH = 2
_BELT_SHARE = 0.5

Judge = Callable[[Clearing], float]


def preview(board: Board, swap: Swap) -> Clearing:
    """With dice of its own, so that nothing is learnt of where a fish will really go."""
    swapped = exchanged(board, swap)
    clearing = begin_wave(swapped, CANDY, Supply(Dice(0), COLOURS), opening_of(swapped, swap))
    assert clearing is not None
    return clearing


def worth(clearing: Clearing) -> float:
    made = sum([_SPECIAL_WORTH[special.kind] for special in clearing.made.values()])
    damage = len(clearing.removed) + len(clearing.changed) + len(clearing.peeled)
    opened_barriers = _barriers_opened(clearing) if clearing.board.terrain.slides else 0
    return damage + made + _ENCORE_WORTH * len(clearing.encores) + _BARRIER_WORTH * opened_barriers


def _with_belts(judge: Judge) -> Judge:
    """It also counts what a belt is about to bring together, at a discount for what may fall."""

    def judge_both(clearing: Clearing) -> float:
        first = judge(clearing)
        second = after_the_belts(clearing)
        return first + (_BELT_SHARE * judge(second) if second else 0)

    return judge_both


def _barriers_opened(clearing: Clearing) -> int:
    pieces, below = clearing.board.pieces, clearing.board.routes.below
    opened = (cell for cell in (*clearing.removed, *clearing.changed) if pieces[cell].is_barrier)
    return sum(any(pieces[one] is EMPTY for one in below(cell)) for cell in opened)


def advise(board: Board, judge: Judge = worth, among: int | None = None) -> Swap:
    """The best swap, or of those the lowest, which stirs the board most.

    `among` looks at only so many of the lowest, for a board where each may fire a hundred specials.
    """
    return best_of(board, weighed(board, judge, among))


def weighed(board: Board, judge: Judge, among: int | None = None) -> Iterator[tuple[float, Swap]]:
    judge = _with_belts(judge) if board.terrain.belts else judge
    for swap in legal_swaps(board)[-among if among else 0 :]:
        yield judge(preview(board, swap)), swap


def best_of(board: Board, options: Iterable[tuple[float, Swap]]) -> Swap:
    return naturally(board, max(options, key=lambda one: (one[0], one[1].target.row))[1])
