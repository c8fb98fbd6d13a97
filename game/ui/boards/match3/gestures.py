"""Turns taps, drags and keys on a match-3 board into swaps."""

from collections.abc import Callable

from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.ui.boards.board import BoardWidget
from game.ui.boards.grid import Grid
from game.ui.boards.timeline import Timeline
from game.ui.core.clock import Tween
from game.ui.core.geometry import Point
from game.ui.core.kit import Kit
from game.ui.look import theme

# Shares of a cell. A drag is a swipe once it has gone so far, and so much further along one axis
# than the other: a finger often sets off askew.
_SWIPE_LENGTH, _SWIPE_LEAD = 1 / 3, 1 / 4


class SwapGestures(BoardWidget[Grid]):
    def __init__(
        self, kit: Kit, board: Board, timeline: Timeline[Piece], on_swap: Callable[[Swap], None]
    ) -> None:
        grid = Grid(0, 0, 1, board.width, board.height)
        super().__init__(
            kit, timeline, grid, cursor=Cell(board.height // 2, (board.width - 1) // 2)
        )
        self.board = board
        self.selected: Cell | None = None
        # The piece last touched, and how far down it is pressed.
        self.touched: Cell | None = None
        self.depth = Tween(kit.clock, theme.PRESS_TIME)
        # While it is set, a tap names a cell to it, and nothing is swapped.
        self.on_aim: Callable[[Cell], None] | None = None
        # Once the game is over.
        self.is_closed = False
        # Whether a move can be made while another is being shown.
        self.takes_early_moves = False
        self._on_swap = on_swap
        self._touch_began: Point | None = None

    @property
    def is_locked(self) -> bool:
        return self.is_closed or (self.is_busy and not self.takes_early_moves)

    def set_grid(self, grid: Grid) -> None:
        super().set_grid(grid)
        self.cursor = Cell(
            min(self.cursor.row, grid.rows - 1), min(self.cursor.column, grid.columns - 1)
        )
        self.hovered = self.touched = None

    def press(self, point: Point) -> None:
        if not self.is_locked:
            self.touched, self._touch_began = self.grid.cell_at(point), point
            # Part of the way at once, so that the very next frame answers the touch.
            self.depth.jump(0.5)
            self.depth.to(1)

    def drag(self, point: Point) -> None:
        length = max(theme.DRAG_DISTANCE, self.grid.size * _SWIPE_LENGTH)
        self._swipe_to(point, length, lead=self.grid.size * _SWIPE_LEAD)

    def release(self, point: Point) -> None:
        # A flick that was too short or too slanted to be plain has now said all that it will.
        self._swipe_to(point, theme.DRAG_DISTANCE, lead=0)
        is_tap = self._touch_began is not None and self.grid.cell_at(point) == self.touched
        self.cancel()
        if is_tap and self.touched:
            self.choose(self.touched)

    def cancel(self) -> None:
        self._touch_began = None
        self.depth.to(0)

    def choose(self, cell: Cell) -> None:
        if self.on_aim:
            self.cursor = cell
            self.on_aim(cell)
        elif self.selected and self.selected.is_beside(cell):
            self._swap(self.selected, cell)
        elif cell in self.timeline.claimed or not self.board.pieces[cell].is_movable:
            self.cursor, self.selected = cell, None
        else:
            self.cursor = cell
            self.selected = None if cell == self.selected else cell
            self.kit.play("select")

    def arrow(self, down: int, across: int) -> None:
        if self.selected is None:
            super().arrow(down, across)
        elif target := self.grid.neighbour(self.selected, down, across):
            self._swap(self.selected, target)

    def _swipe_to(self, point: Point, length: float, lead: float) -> None:
        if self._touch_began is None or self.touched is None or self.on_aim:
            return
        across, down = point.x - self._touch_began.x, point.y - self._touch_began.y
        shorter, longer = sorted((abs(across), abs(down)))
        if longer >= max(length, shorter + lead):
            step = (0, _sign(across)) if abs(across) >= abs(down) else (_sign(down), 0)
            if target := self.grid.neighbour(self.touched, *step):
                self._swap(self.touched, target)

    def _swap(self, source: Cell, target: Cell) -> None:
        self.selected, self.touched, self.cursor = None, None, target
        self.cancel()
        self._on_swap(Swap(source, target))


def _sign(value: float) -> int:
    return 1 if value > 0 else -1
