"""What the property suite must know of each mode beyond the Mode protocol."""

from game.rules.match3.recording import Shuffled, Swapped, Wave
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from tests.rules import reference


class CascadeOracle:
    setups = ({},)

    def conceivable_moves(self, state):
        pairs = reference.neighbours(state.board.pieces)
        strays = [((0, 0), (0, 0)), ((0, 0), (1, 1)), ((0, 0), (0, 2)), ((0, 7), (0, 8))]
        return [Swap(Cell(*one), Cell(*other)) for one, other in pairs + strays]

    def check_at_rest(self, state):
        grid = state.board.pieces
        assert list(grid) == [(row, column) for row in range(9) for column in range(8)]
        assert not reference.matched(grid)
        assert reference.legal_swaps(grid)

    def board_of(self, state):
        return dict(state.board.pieces)

    def follow(self, grid, step):
        """The board after one step of a recording, worked out from the step's own account."""
        match step:
            case Swapped(swap=swap):
                after = reference.swapped(grid, *swap)
            case Wave():
                assert set(step.removed) == reference.matched(grid)
                assert step.points == len(step.removed) * 60 * step.number
                gone = {*step.removed, *step.falls.values()}
                after = {cell: piece for cell, piece in grid.items() if cell not in gone}
                after |= {landing: grid[origin] for landing, origin in step.falls.items()}
                assert after == reference.fallen(grid, step.removed)
                assert not after.keys() & step.arrivals.keys()
                after |= step.arrivals
            case Shuffled():
                assert not reference.legal_swaps(grid)
                after = {cell: grid[origin] for cell, origin in step.origins.items()}
                after |= step.recoloured
        assert after == step.board.pieces
        return after


ORACLES = {"cascade": CascadeOracle()}
