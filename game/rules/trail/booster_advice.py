"""Where a booster would do most. Like a hint, it sees only what the player sees."""

from game.rules.candy.advice import Judge, preview
from game.rules.candy.turn import CANDY, COLOURS
from game.rules.dice import Dice
from game.rules.match3.board import Board
from game.rules.match3.pieces import EMPTY
from game.rules.match3.resolver import Opening, begin_wave, end_wave
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import Swap, exchanged, legal_swaps
from game.rules.notation import Cell
from game.rules.trail.advice import best_at_a_glance, judge_for
from game.rules.trail.state import Attempt

# In plain candies, like the judge's own figures.
_ON_A_BLOCK = 2


def best_smash(attempt: Attempt) -> Cell:
    """By what it hits, and the empty cells that it lets candy into. Of equals, the most central."""
    board, judge = attempt.board, judge_for(attempt)

    def value(cell: Cell) -> tuple[float, float]:
        blow = Opening([lambda clearing: clearing.fire("smash", cell, [cell])])
        clearing = begin_wave(board, CANDY, Supply(Dice(0), COLOURS), blow)
        assert clearing is not None
        # A candy could be matched away, so of two like blows the one on a block is better.
        direct = judge(clearing) + _ON_A_BLOCK * board.pieces[cell].is_barrier
        filled = _empty_cells(board) - _empty_cells(end_wave(1, clearing).board)
        return direct + max(0, filled), -_from_the_middle(board, cell)

    return max(board.open_cells, key=value)


def best_free_swap(attempt: Attempt) -> Swap:
    """One that makes no match, if it sets up a better move than any there is. Or else that move."""
    board, judge, ready = attempt.board, judge_for(attempt), best_at_a_glance(attempt)
    legal = set(legal_swaps(board))
    values = {ready: judge(preview(board, ready))}
    for swap in _unlike_neighbours(board):
        if swap not in legal:
            values[swap] = _best_new_move(exchanged(board, swap), legal, judge)
    return max(values, key=values.__getitem__)


def _best_new_move(board: Board, old: set[Swap], judge: Judge) -> float:
    new = (swap for swap in legal_swaps(board) if swap not in old)
    return max((judge(preview(board, swap)) for swap in new), default=0)


def _unlike_neighbours(board: Board) -> list[Swap]:
    loose = {cell: piece for cell, piece in board.pieces.items() if piece.is_movable}
    return [
        Swap(cell, other)
        for cell, piece in loose.items()
        for other in board.neighbours[cell]
        if cell < other and loose.get(other, piece) != piece
    ]


def _empty_cells(board: Board) -> int:
    return sum(piece is EMPTY for piece in board.pieces.values())


def _from_the_middle(board: Board, cell: Cell) -> float:
    return abs(cell.row - (board.height - 1) / 2) + abs(cell.column - (board.width - 1) / 2)
