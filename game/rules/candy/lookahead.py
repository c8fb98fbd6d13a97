"""Finds a swap that meets a goal with only the pieces that are on the board."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from game.rules.candy.obstacles.conveyor import convey
from game.rules.candy.turn import CANDY, Turn
from game.rules.dice import Dice
from game.rules.match3.board import Board
from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import Piece
from game.rules.match3.resolver import Opening, begin_wave, end_wave
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import Swap, legal_swaps, naturally
from game.rules.notation import Cell

# How many ways a fish, an egg or a refill is imagined to go. The dice are never the game's own.
_SAMPLES = 8


class _Unknown(Piece):
    """A candy that has yet to arrive. It can be hit, but never matches."""

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        clearing.clear(cell)


class _UnknownSupply(Supply):
    def refill(self, gaps: Sequence[Cell], standing: Mapping[Cell, Piece]) -> dict[Cell, Piece]:
        return dict.fromkeys(gaps, _Unknown("?"))


def after_the_belts(clearing: Clearing) -> Clearing | None:
    """What the belts would line up after this wave, of the pieces that are on the board now."""
    clearing.supply = _UnknownSupply(Dice(0), len(clearing.supply.candies))
    carried = convey(end_wave(1, clearing).board)
    return carried and begin_wave(carried.board, CANDY, clearing.supply, Opening())


def winning_swap(
    board: Board, supply: Callable[[Dice], Supply], is_won: Callable[[Turn], bool]
) -> Swap | None:
    """Of several, the one that the pieces to come are least likely to spoil."""
    colours = len(supply(Dice(0)).candies)

    def wins(swap: Swap, arrivals: Supply) -> bool:
        turn = Turn(board, arrivals)
        turn.play(swap)
        return is_won(turn)

    def wins_unaided(swap: Swap) -> bool:
        for seed in range(_SAMPLES):
            dice = Dice(seed)
            if not wins(swap, _UnknownSupply(dice, colours)):
                return False
            if dice.state == seed:
                # Nothing was left to chance, so other dice would give the same.
                break
        return True

    spoilt: dict[Swap, int] = {}
    for swap in filter(wins_unaided, _distinct_swaps(board)):
        spoilt[swap] = sum(not wins(swap, supply(Dice(seed))) for seed in range(_SAMPLES))
        if not spoilt[swap]:
            break
    return min(spoilt, key=spoilt.__getitem__, default=None)


def _distinct_swaps(board: Board) -> Iterator[Swap]:
    """Two specials are tried both ways, since they fire where the moved one lands."""
    for swap in legal_swaps(board):
        if all(board.pieces[cell].is_special for cell in swap):
            yield from (swap, swap.reversed)
        else:
            yield naturally(board, swap)
