"""Draws a board of stones, at rest or in the middle of a move. Each mode adds its own aiming."""

from collections.abc import Callable, Hashable, Iterable
from math import sin, tau
from typing import Any

from game.messages import _
from game.rules.merge.board import Board
from game.rules.notation import Cell
from game.ui.boards.board import BoardWidget, CellWords, G
from game.ui.boards.clip import Pose
from game.ui.boards.merge.clips import MergeStyle
from game.ui.boards.timeline import Timeline
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, overshoot, part
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import theme

# One stone in this many is turning at any moment.
_TURN_ROTA, _TURN_TIME = 7, 2.6


class MergeBoard(BoardWidget[G]):
    style: MergeStyle
    growth_time = theme.DEAL_TIME / 2
    on_choose: Callable[[Cell], None]

    def __init__(self, kit: Kit, timeline: Timeline[int], grid: G) -> None:
        lines = grid.lines()
        middle = lines[len(lines) // 2]
        super().__init__(kit, timeline, grid, cursor=middle[len(middle) // 2])
        self.stones = self.style.stones
        self.board = Board((), {})
        # The gem that the next move puts down; None once the game is over.
        self.in_hand: int | None = None

    def prepare(self, position: Any, is_over: bool) -> None:
        """Take up the next gem, as soon as a move has been made."""
        raise NotImplementedError

    def move_for(self, cell: Cell) -> Any:
        return cell

    def cell_for(self, move: Any) -> Cell:
        return Cell(*move)

    def place_in(self, room: Rect, cell: float) -> None:
        raise NotImplementedError

    def draw_setting(self, canvas: Canvas, screen: Rect) -> None:
        """The sky and the empty board."""
        raise NotImplementedError

    def contents(self) -> Hashable:
        return tuple(self.board.gems.items())

    def describe_cell(self, cell: Cell) -> CellWords:
        tier = self.board.gems.get(cell)
        return (self.stones.words(tier).lower() if tier else _("empty")), ()

    def choose(self, cell: Cell) -> None:
        self.cursor = cell
        self.on_choose(cell)

    def draw_aim(self, canvas: Canvas) -> None:
        """What the player's next move would do. It is drawn under the stones."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        self.draw_aim(canvas)
        if self.is_busy:
            moment = self.timeline.snapshot()
            self._draw_resting(canvas, moment.standing.items())
            for pose in moment.poses:
                self._draw_pose(canvas, pose)
        elif (dealt := self.growth.progress) < 1:
            for cell, tier in self.board.gems.items():
                start = 0.4 * cell.row / len(self.board.shape)
                grown = overshoot(part(dealt, start, start + 0.6))
                self._draw_pose(canvas, Pose(tier, cell, scale=grown))
        else:
            self._draw_resting(canvas, self.board.gems.items())

    def draw_stone(self, canvas: Canvas, tier: int, at: Point, turn: float = 0) -> None:
        is_badged = self.kit.settings.is_on("badges")
        self.stones.draw(canvas, tier, at, self.grid.size, turn, is_badged)

    def draw_ghost(self, canvas: Canvas, tier: int, cell: Cell, alpha: float) -> None:
        at = self.grid.point(*cell)
        with canvas.group(at, alpha=alpha):
            self.draw_stone(canvas, tier, at)

    def _draw_resting(self, canvas: Canvas, gems: Iterable[tuple[Cell, int]]) -> None:
        time, top = self.kit.clock.drift() / _TURN_TIME, len(self.stones.names)
        still, turning = [], []
        for cell, tier in gems:
            t = (time + cell.row * 2.4 + cell.column * 3.7) % _TURN_ROTA
            if self.kit.clock.reduced_motion or (t >= 1 and tier != top):
                still.append((cell, tier))
            else:
                turn = sin(tau * time / 2) if tier == top else sin(tau * t) * arch(t)
                turning.append((cell, tier, turn))

        def draw_still(canvas: Canvas) -> None:
            for cell, tier in still:
                self.draw_stone(canvas, tier, self.grid.point(*cell))

        looks = self.rect, self.kit.settings.is_on("badges")
        canvas.again(self.memo, (*still, looks), draw_still)
        for cell, tier, turn in turning:
            self.draw_stone(canvas, tier, self.grid.point(*cell), turn)

    def _draw_pose(self, canvas: Canvas, pose: Pose[int]) -> None:
        size, squash = self.grid.size, self.kit.motion(pose.squash)
        # A squashed stone stays on its floor.
        (x, y), cell = self.grid.point(*pose.cell), self.grid.size
        at = Point(x + pose.across * cell, y + pose.down * cell + size * squash * 0.42)
        with canvas.group(at, scale=pose.scale):
            sprite = self.stones.sprite(pose.piece)
            canvas.stamp(sprite, *at, size * (1 + squash * 0.6), size * (1 - squash))
            self.stones.draw_numeral(
                canvas, pose.piece, at, size, self.kit.settings.is_on("badges")
            )
