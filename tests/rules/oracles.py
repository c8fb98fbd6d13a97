"""What the property suite must know of each mode beyond the Mode protocol."""

from functools import cached_property

from game.levels.campaign import MODE as TRAIL
from game.levels.chapters import LEVEL_NUMBERS
from game.rules.drop.mode import Column
from game.rules.match3.recording import Shuffled, Swapped, Wave
from game.rules.match3.swaps import Swap
from game.rules.merge.recording import Merged
from game.rules.notation import Cell
from game.rules.time_attack import STEADY_PACE, Timed
from game.rules.undo import UNDO
from tests.rules import merge_reference, reference
from tests.rules.candy import oracle as candy


class Oracle:
    # The most random moves played before the drawn ones, so that crowded boards are reached.
    longest_opening = 0

    def setups(self, table):
        return [table.setup]


class CascadeOracle(Oracle):
    def conceivable_moves(self, state):
        pairs = reference.neighbours(state.board.pieces)
        strays = [((0, 0), (0, 0)), ((0, 0), (1, 1)), ((0, 0), (0, 2)), ((0, 7), (0, 8))]
        return [Swap(Cell(*one), Cell(*other)) for one, other in pairs + strays]

    def check_at_rest(self, state):
        grid = state.board.pieces
        assert list(grid) == [(row, column) for row in range(9) for column in range(8)]
        assert not reference.matched(grid)
        assert any(reference.is_legal(grid, *pair) for pair in reference.neighbours(grid))

    def board_of(self, state):
        return dict(state.board.pieces)

    def follow(self, game, move, recording):
        """The board that the recording of `move` leads to, checking each step on the way."""
        grid = self.board_of(game.state)
        for step in recording:
            grid = self.follow_step(grid, step)
        return grid

    def follow_step(self, grid, step):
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


class CandyOracle(Oracle):
    def conceivable_moves(self, state):
        pairs = reference.neighbours(state.board.pieces)
        strays = [((0, 0), (0, 0)), ((0, 0), (1, 1)), ((0, 0), (0, 2)), ((0, 11), (0, 12))]
        return [Swap(Cell(*one), Cell(*other)) for one, other in pairs + strays]

    def board_of(self, state):
        return self._contents(state.board)

    def check_at_rest(self, state):
        candy.check_at_rest(state.board)

    def follow(self, game, move, recording):
        return self._contents(candy.follow_recording(game.state.board, recording))

    def _contents(self, board):
        pieces = board.pieces.items()
        return {cell: (one, board.jelly.get(cell)) for cell, one in pieces if one.token != "."}


class TimeOracle(CandyOracle):
    longest_opening = 30

    def conceivable_moves(self, state):
        swaps = [Timed(STEADY_PACE, swap) for swap in super().conceivable_moves(state)]
        too_late = [move._replace(wait=state.clock) for move in swaps]
        return [*swaps, *too_late, Timed(state.clock + 1)]

    def check_at_rest(self, state):
        super().check_at_rest(state)
        assert (state.board.width, state.board.height, state.board.jelly) == (8, 8, {})
        assert state.clock >= 0


class TrailOracle(CandyOracle):
    longest_opening = 12

    def setups(self, table):
        return self._every_setup

    @cached_property
    def _every_setup(self):
        return [
            TRAIL.setup_for(n, is_relaxed) for is_relaxed in (False, True) for n in LEVEL_NUMBERS
        ]

    def check_at_rest(self, state):
        candy.check_at_rest(state.board, may_be_dead=state.outcome != "playing")
        assert (state.outcome == "won") == (not any(state.wanted.values()))
        assert all(0 <= state.wanted[name] <= most for name, most in state.level.goals.items())
        assert state.moves_left == state.level.moves - (0 if state.is_relaxed else state.moves)
        assert state.moves_left or state.outcome != "playing"


class MergeOracle(Oracle):
    def board_of(self, state):
        return dict(state.now.board.gems)

    def follow(self, game, move, recording):
        if move is UNDO:
            return self._before_the_last_move(game)
        gems = self.board_of(game.state)
        expected = self.steps(game.state.now, move)
        assert [(step.board.gems, step.points) for step in recording] == expected
        for step in recording:
            if isinstance(step, Merged):
                assert len(step.board.gems) < len(gems), "a merge always removes gems"
                assert self._by_its_own_account(gems, step) == step.board.gems
            gems = step.board.gems
        return gems

    def _by_its_own_account(self, gems, merge):
        gems = {**gems, merge.cell: merge.tier}
        gone = {*merge.removed, *merge.falls.values()}
        kept = {cell: tier for cell, tier in gems.items() if cell not in gone}
        return kept | {landing: gems[origin] for landing, origin in merge.falls.items()}

    def _before_the_last_move(self, game):
        """Plays the game again without the moves that were taken back."""
        standing = []
        for text in [*game.log.split(",")[:-1], "undo"]:
            standing = standing[:-1] if text == "undo" else [*standing, text]
        state = game.mode.start(game.seed, game.setup)
        for text in standing:
            state, _ = game.mode.apply(state, game.mode.parse_move(text))
        return self.board_of(state)


class DropOracle(MergeOracle):
    longest_opening = 80

    def conceivable_moves(self, state):
        return [*map(Column, range(7)), UNDO]

    def check_at_rest(self, state):
        shape, gems = state.now.board
        assert shape == (5,) * 8
        assert gems == merge_reference.fallen(shape, gems)
        for cell, tier in gems.items():
            assert 1 <= tier <= 8
            assert tier == 8 or not merge_reference.equals(shape, gems, cell)
        assert {state.now.current, state.now.next} <= set(range(1, self.highest_spawn(state) + 1))

    def highest_spawn(self, state):
        return 7

    def steps(self, position, move):
        return merge_reference.dropped(*position.board, move.number, position.current)


class Gem11Oracle(MergeOracle):
    longest_opening = 70

    def __init__(self, shape, cap):
        self._shape, self._cap = shape, cap

    def conceivable_moves(self, state):
        return [*(Cell(row, column) for row in range(8) for column in range(8)), UNDO]

    def check_at_rest(self, state):
        shape, gems = state.now.board
        assert shape == self._shape
        assert set(gems) <= set(merge_reference.cells(shape))
        for cell, tier in gems.items():
            assert 1 <= tier <= 11
            assert tier == 11 or not merge_reference.equals(shape, gems, cell)
        assert 1 <= state.now.next <= self.highest_spawn(state)

    def highest_spawn(self, state):
        return min(self._cap, max(3, max(self.board_of(state).values()) - 2))

    def steps(self, position, move):
        return merge_reference.placed(*position.board, move, position.next)


class DailyOracle(Oracle):
    """Hands each question to the oracle of the puzzle's own mode."""

    longest_opening = 40

    def conceivable_moves(self, state):
        moves = self._of(state).conceivable_moves(state.position)
        return [*map(str, moves), "undo", "hammer a1", "free a1-b1", "shuffle", "a", "a1", "?"]

    def check_at_rest(self, state):
        assert state.moves <= {"cascade": 20, "candy": 20}.get(state.kind, 40)
        self._of(state).check_at_rest(state.position)

    def board_of(self, state):
        return self._of(state).board_of(state.position)

    def follow(self, game, move, recording):
        mode = game.state.puzzle.mode
        inner = game._replace(mode=mode, state=game.state.position)
        return self._of(game.state).follow(inner, mode.parse_move(move), recording)

    def _of(self, state):
        return ORACLES.get(state.kind, CandyOracle())


# By table.
ORACLES = {
    "trail": TrailOracle(),
    "time": TimeOracle(),
    "daily": DailyOracle(),
    "cascade": CascadeOracle(),
    "drop": DropOracle(),
    "gem11": Gem11Oracle(merge_reference.HEXAGON, cap=7),
    "gem11-square": Gem11Oracle((6,) * 6, cap=8),
}
