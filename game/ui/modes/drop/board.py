"""Drop's board: the gem that waits above a column, its ghost, and its fall."""

from collections.abc import Callable, Iterator
from math import sin

from game.rules.drop.mode import COLUMNS, ROWS
from game.rules.drop.resolver import landing
from game.rules.merge.recording import Placed
from game.rules.notation import Cell
from game.ui.boards.falling import fall_time, falling
from game.ui.boards.grid import Grid, Lattice
from game.ui.boards.merge.phases import Arriving, Phase, Pose
from game.ui.boards.merge.stones import Stones
from game.ui.boards.merge.view import MergeView
from game.ui.boards.playback import Playback
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation, Tween
from game.ui.core.easing import overshoot, part
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.look import palette, theme

STONES = Stones("drop", palette.DROP_TIERS)
# The player is waiting for this fall, so it is quicker than gravity.
_HASTE = 1.5


class Dropping(Arriving):
    def __init__(self, step: Placed) -> None:
        seconds = fall_time(step.cell.row + 1)
        super().__init__(step, (seconds + theme.SQUASH_TIME) / _HASTE)
        self.lands_after = seconds / _HASTE

    def poses(self, t: float, grid: Lattice) -> Iterator[Pose]:
        height, squash = falling(self.step.cell.row + 1, t * self.duration * _HASTE)
        x, y = grid.point(*self.step.cell)
        yield Pose(self.step.tier, Point(x, y - height * grid.size), squash=squash)


class DropView(MergeView[Grid]):
    stones = STONES

    def __init__(
        self, kit: Kit, playback: Playback[Phase], on_choose: Callable[[Cell], None]
    ) -> None:
        super().__init__(kit, Grid(0, 0, 1, COLUMNS, ROWS), playback, on_choose)
        self._slide = Tween(kit.clock, theme.AIM_TIME, self.cursor.column)
        self._reload = Animation(kit.clock, theme.BOUNCE_TIME)
        self._is_held = False

    @property
    def chute(self) -> Rect:
        """The row above the board, where the gem waits."""
        return self.grid.rect.band(-self.grid.size, self.grid.size)

    def set_grid(self, grid: Grid) -> None:
        super().set_grid(grid)
        self.place(self.chute.band(0, grid.size * (ROWS + 1)))

    def describe(self) -> tuple[Node, ...]:
        words = f"{STONES.name(self.in_hand)}, tier {self.in_hand}" if self.in_hand else ""
        return (
            Node(f"{self.id}-current", "output", "Current", self.chute, words),
            *super().describe(),
        )

    def hover(self, point: Point | None) -> None:
        if point:
            self._aim(int((point.x - self.grid.x) // self.grid.size))

    def press(self, point: Point) -> None:
        self.drag(point)

    def drag(self, point: Point) -> None:
        self._is_held = self.rect.inset(-self.grid.size / 2).contains(point)
        self.hover(point)

    def release(self, point: Point) -> None:
        """Letting go well away from the board is a change of mind."""
        self.drag(point)
        if self._is_held:
            self.choose(self.cursor)
        self.cancel()

    def cancel(self) -> None:
        self._is_held = False

    def key(self, key: Key) -> bool:
        return super().key(key._replace(name="Enter") if key.name == "ArrowDown" else key)

    def arrow(self, down: int, across: int) -> None:
        self._aim(self.cursor.column + across)

    def choose(self, cell: Cell) -> None:
        self._aim(cell.column)
        if not self.is_locked:
            self._slide.jump(cell.column)
            self._reload.start()
        super().choose(self.cursor)

    def draw_aim(self, canvas: Canvas) -> None:
        if self.in_hand is None:
            return
        if not self.is_busy:
            self._draw_landing(canvas, self.in_hand)
        time = self.kit.clock.drift()
        at = self.grid.point(-1 + 0.03 * sin(time * 2.5), self._slide.value)
        grown = 1 + self.kit.motion(overshoot(part(self._reload.progress, 0.3, 0.8)) - 1)
        with canvas.group(at, scale=grown * (0.92 if self._is_held else 1)):
            self.draw_stone(canvas, self.in_hand, at, sin(time * 1.4))
        if self.shows_focus:
            ring = Rect.around(at, self.grid.size, self.grid.size)
            canvas.stroke(ring, theme.FOCUS_RING, self.grid.size * 0.26, 2.5)

    def _draw_landing(self, canvas: Canvas, tier: int) -> None:
        column, size = self.cursor.column, self.grid.size
        cell = landing(self.board, column)
        top = self.grid.rect_of(Cell(0, column)).inset(2, 0)
        if cell:
            canvas.fill(top.band(0, size * (cell.row + 1)), theme.DROP_AIM, 10)
            self.draw_ghost(canvas, tier, cell, 0.55 if self._is_held else 0.36)
        else:
            canvas.fill(top.band(0, size * ROWS), theme.DROP_DANGER, 10)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        column = self.cursor.column
        if self.in_hand and not self.is_busy and landing(self.board, column) is None:
            canvas.stamp("cross", *self.grid.point(-0.25, column), self.grid.size * 0.85)

    def _aim(self, column: int) -> None:
        """The cursor is where the gem would land, which is what a screen reader then says."""
        column = int(clamp(column, 0, COLUMNS - 1))
        self.cursor = landing(self.board, column) or Cell(0, column)
        self._slide.to(column)
