"""Draws a board of stones, at rest or in the middle of a phase. Each mode adds its own aiming."""

from collections.abc import Callable, Hashable, Iterable
from math import sin, tau

from game.rules.merge.board import Board
from game.rules.notation import Cell
from game.ui.boards.board import BoardWidget, CellWords, G
from game.ui.boards.merge.phases import Phase, Pose
from game.ui.boards.merge.stones import Stones
from game.ui.boards.playback import Playback
from game.ui.core.canvas import Canvas, Memo
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, overshoot, part
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.look import theme

# One stone in this many is turning at any moment.
_TURN_ROTA = 7


class MergeView(BoardWidget[G]):
    stones: Stones
    # A stone's size, as a share of its cell.
    stone_share = 1.0

    def __init__(
        self, kit: Kit, grid: G, playback: Playback[Phase], on_choose: Callable[[Cell], None]
    ) -> None:
        lines = grid.lines()
        middle = lines[len(lines) // 2]
        super().__init__(grid, cursor=middle[len(middle) // 2])
        self.kit = kit
        self.board = Board((), {})
        # The gem that the next move puts down; None once the game is over.
        self.in_hand: int | None = None
        self._playback = playback
        self._on_choose = on_choose
        self._deal = Animation(kit.clock, theme.DEAL_TIME / 2)
        self._still_stones = Memo()

    @property
    def is_busy(self) -> bool:
        return self._playback.phase is not None

    @property
    def is_locked(self) -> bool:
        return not all(phase.is_quiet for phase in self._playback.remaining)

    def deal(self) -> None:
        if not self.kit.clock.reduced_motion:
            self._deal.start()

    def contents(self) -> Hashable:
        return tuple(self.board.gems.items())

    def describe_cell(self, cell: Cell) -> CellWords:
        tier = self.board.gems.get(cell)
        return (f"{self.stones.name(tier).lower()}, tier {tier}" if tier else "empty"), ()

    def choose(self, cell: Cell) -> None:
        if not self.is_locked:
            self.cursor = cell
            self._on_choose(cell)

    def draw_aim(self, canvas: Canvas) -> None:
        """What the player's next move would do. It is drawn under the stones."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        self.draw_aim(canvas)
        if phase := self._playback.phase:
            self._draw_resting(canvas, phase.resting)
            for pose in phase.poses(self._playback.progress, self.grid):
                self._draw_pose(canvas, pose)
        elif (dealt := self._deal.progress) < 1:
            for cell, tier in self.board.gems.items():
                start = 0.4 * cell.row / len(self.board.shape)
                grown = overshoot(part(dealt, start, start + 0.6))
                self._draw_pose(canvas, Pose(tier, self.grid.point(*cell), grown))
        else:
            self._draw_resting(canvas, self.board.gems.items())

    def draw_stone(self, canvas: Canvas, tier: int, at: Point, turn: float = 0) -> None:
        is_badged = self.kit.settings.is_on("badges")
        self.stones.draw(canvas, tier, at, self.grid.size * self.stone_share, turn, is_badged)

    def draw_ghost(self, canvas: Canvas, tier: int, cell: Cell, alpha: float) -> None:
        at = self.grid.point(*cell)
        with canvas.group(at, alpha=alpha):
            self.draw_stone(canvas, tier, at)

    def _draw_resting(self, canvas: Canvas, gems: Iterable[tuple[Cell, int]]) -> None:
        time, top = self.kit.clock.drift() / theme.TURN_TIME, len(self.stones.names)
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
        canvas.again(self._still_stones, (*still, looks), draw_still)
        for cell, tier, turn in turning:
            self.draw_stone(canvas, tier, self.grid.point(*cell), turn)

    def _draw_pose(self, canvas: Canvas, pose: Pose) -> None:
        size, squash = self.grid.size * self.stone_share, self.kit.motion(pose.squash)
        # A squashed stone stays on its floor.
        at = Point(pose.at.x, pose.at.y + size * squash * 0.42)
        with canvas.group(at, scale=pose.scale):
            sprite = self.stones.sprite(pose.tier)
            canvas.stamp(sprite, *at, size * (1 + squash * 0.6), size * (1 - squash))
            self.stones.draw_numeral(canvas, pose.tier, at, size, self.kit.settings.is_on("badges"))
