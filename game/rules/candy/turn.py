"""One move under the candy rules. A mode looks for its win and its loss between the three parts."""

from game.messages import _
from game.rules.candy.moves import FreeSwap, Hammer, Move, Shuffle
from game.rules.candy.obstacles.chocolate import spread
from game.rules.candy.obstacles.conveyor import convey
from game.rules.candy.obstacles.countdown import burn, has_exploded
from game.rules.candy.obstacles.ingredient import collection
from game.rules.candy.specials.births import births
from game.rules.candy.specials.combinations import combination_of
from game.rules.errors import IllegalMoveError
from game.rules.match3.board import Board
from game.rules.match3.clearing import Action
from game.rules.match3.recording import Step, Swapped, Wave
from game.rules.match3.resolver import Opening, Variant, pour, waves_of
from game.rules.match3.shuffling import shuffle
from game.rules.match3.supply import Supply
from game.rules.match3.swaps import Swap, check_movable, exchanged, legal_swaps, make_swap
from game.rules.notation import Cell

COLOURS = 5
SIDE = 8
# Portals can stir a home-made board so well that it never comes to rest. No sound level comes near.
MOST_STEPS = 1000
CANDY = Variant(births, in_a_lull=collection)


def open_swaps(board: Board) -> list[Swap]:
    """None once a countdown bomb has gone off."""
    return [] if has_exploded(board) else legal_swaps(board)


def opening_of(swapped: Board, swap: Swap) -> Opening:
    return Opening(combination_of(swapped, swap), swap.reversed)


class Turn:
    """`board` is how things stand, and `recording` is how they came to."""

    def __init__(self, board: Board, supply: Supply) -> None:
        self.board = board
        self.supply = supply
        self.recording: list[Step] = []

    @property
    def waves(self) -> list[Wave]:
        return [step for step in self.recording if isinstance(step, Wave)]

    @property
    def points(self) -> int:
        return sum(step.points for step in self.recording)

    def play(self, move: Move) -> None:
        """Make the move, and settle the board. After a swap, belts move and it settles again."""
        match move:
            case Swap():
                self._swap(move, make_swap(self.board, move))
                self.run_belts()
            case FreeSwap(swap):
                check_movable(self.board, swap)
                self._swap(swap, exchanged(self.board, swap))
            case Hammer(cell):
                self._smash(cell)
            case Shuffle():
                self._mix()

    def let_time_pass(self) -> None:
        """After a swap, but not after a booster: chocolate spreads and fuses burn."""
        self.record(spread(self.board, self.waves, self.supply.dice))
        self.record(burn(self.board, self.recording))

    def run_belts(self) -> None:
        if self.board.terrain.belts:
            self.record(convey(self.board))
            self.settle()

    def revive(self) -> None:
        """Shuffle a dead board. One with no legal arrangement stays dead."""
        if not legal_swaps(self.board):
            self.record(shuffle(self.board, self.supply))

    def settle(self, *actions: Action) -> None:
        if not actions:
            self.record(pour(self.board, self.supply))
        self._settle(Opening(actions))

    def record(self, step: Step | None) -> None:
        if step is not None:
            self.recording.append(step)
            self.board = step.board

    def _settle(self, opening: Opening) -> None:
        for wave in waves_of(self.board, CANDY, self.supply, opening):
            self.record(wave)
            if len(self.recording) > MOST_STEPS:
                raise IllegalMoveError(
                    _("its cascade passes the limit of {limit} steps", limit=str(MOST_STEPS))
                )

    def _swap(self, swap: Swap, swapped: Board) -> None:
        self.record(Swapped(swap, swapped))
        self._settle(opening_of(swapped, swap))

    def _smash(self, cell: Cell) -> None:
        if cell not in self.board.pieces or self.board.pieces[cell].is_hole:
            raise IllegalMoveError(
                _("{move}: {cell} is off the board", move=Hammer(cell), cell=cell)
            )
        self.settle(lambda clearing: clearing.fire("smash", cell, [cell]))

    def _mix(self) -> None:
        shuffled = shuffle(self.board, self.supply)
        if shuffled is None:
            raise IllegalMoveError(_("shuffle: no arrangement of this board has a move"))
        self.record(shuffled)
        self.settle()
