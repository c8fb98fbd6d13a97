"""The phases of a merge. A phase says where each moving gem is as `t` goes from 0 to 1."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from game.rules.merge.board import Board
from game.rules.merge.recording import Merged, Overflowed, Placed, Step
from game.rules.notation import Cell
from game.ui.boards.falling import fall_time, falling
from game.ui.boards.grid import Lattice
from game.ui.core.easing import arch, ease_in, ease_out, part
from game.ui.core.geometry import Point, lerp
from game.ui.look import theme


class Pose(NamedTuple):
    tier: int
    at: Point
    scale: float = 1
    squash: float = 0


class Phase:
    # Whether it leaves the board as the player would expect, so that the next move need not wait.
    is_quiet = False

    def __init__(self, board: Board, moving: Collection[Cell], duration: float) -> None:
        self.duration = duration
        self.resting = [(cell, tier) for cell, tier in board.gems.items() if cell not in moving]

    def poses(self, t: float, grid: Lattice) -> Iterator[Pose]:
        raise NotImplementedError


class Arriving(Phase):
    """The gem that the player put down, on its way to its cell."""

    is_quiet = True

    def __init__(self, step: Placed, duration: float = theme.PLACE_TIME) -> None:
        super().__init__(step.board, [step.cell], duration)
        self.step = step
        self.lands_after = duration / 2

    def poses(self, t: float, grid: Lattice) -> Iterator[Pose]:
        scale = lerp(1.35, 1, ease_in(part(t, 0, 0.5))) - 0.08 * arch(part(t, 0.5, 1))
        yield Pose(self.step.tier, grid.point(*self.step.cell), scale)


class Gathering(Phase):
    """Equal gems slide into the cell where they will merge."""

    def __init__(self, board: Board, step: Merged) -> None:
        super().__init__(board, [step.cell, *step.removed], theme.MERGE_TIME)
        self._step = step

    def poses(self, t: float, grid: Lattice) -> Iterator[Pose]:
        tier, end, pull = self._step.tier - 1, grid.point(*self._step.cell), ease_in(t)
        for start in (grid.point(*cell) for cell in self._step.removed):
            yield Pose(tier, Point(lerp(start.x, end.x, pull), lerp(start.y, end.y, pull)))
        yield Pose(tier, end, 1 + 0.1 * pull)


class Forming(Phase):
    """The new gem springs up, and any above the gap fall."""

    def __init__(self, step: Merged) -> None:
        longest = fall_time(1) + theme.SQUASH_TIME if step.falls else 0
        super().__init__(step.board, [step.cell, *step.falls], max(theme.FORM_TIME, longest))
        self.step = step

    def poses(self, t: float, grid: Lattice) -> Iterator[Pose]:
        for cell, origin in self.step.falls.items():
            height, squash = falling(cell.row - origin.row, t * self.duration)
            x, y = grid.point(*cell)
            yield Pose(self.step.board.gems[cell], Point(x, y - height * grid.size), squash=squash)
        swell = ease_out(part(t, 0, 0.3)) - ease_out(part(t, 0.3, 1))
        yield Pose(self.step.tier, grid.point(*self.step.cell), 1 + 0.32 * swell)


class Overflowing(Phase):
    """A gem bounces on a full column."""

    def __init__(self, step: Overflowed) -> None:
        super().__init__(step.board, [], theme.OVERFLOW_TIME)
        self.step = step

    def poses(self, t: float, grid: Lattice) -> Iterator[Pose]:
        x, y = grid.point(-1, self.step.column)
        hop = 0.3 * arch(t * 3 % 1) * (1 - t)
        yield Pose(self.step.tier, Point(x, y - hop * grid.size), 1 - ease_in(part(t, 0.75, 1)))


def phases_of(recording: Sequence[Step], arrive: Callable[[Placed], Phase]) -> Iterator[Phase]:
    for number, step in enumerate(recording):
        match step:
            case Placed():
                yield arrive(step)
            case Merged():
                yield Gathering(recording[number - 1].board, step)
                yield Forming(step)
            case Overflowed():
                yield Overflowing(step)
