"""Gem 11's board: hold a cell to see what would merge, and let go to place."""

from game.rules.gem11.resolver import place
from game.rules.merge.recording import Merged
from game.rules.notation import Cell
from game.ui.boards.grid import Lattice
from game.ui.boards.merge.stones import Stones
from game.ui.boards.merge.view import MergeView
from game.ui.core.canvas import Canvas
from game.ui.core.geometry import Point
from game.ui.look import palette, theme
from game.ui.modes.gem11.hex_grid import CELL_HEIGHT, Honeycomb

STONES = Stones("gem11", palette.GEM11_TIERS)


class Gem11View(MergeView[Lattice]):
    stones = STONES
    stone_share = 0.86
    _held: Cell | None = None

    def press(self, point: Point) -> None:
        self._held = self.grid.cell_at(point)

    def drag(self, point: Point) -> None:
        if self.grid.cell_at(point) != self._held:
            self.cancel()

    def release(self, point: Point) -> None:
        self.drag(point)
        held, self._held = self._held, None
        if held:
            self.choose(held)

    def cancel(self) -> None:
        self._held = self.hovered = None

    def draw_slot(self, canvas: Canvas, cell: Cell, finish: str = "", alpha: float = 1) -> None:
        shape, tall = ("hex", CELL_HEIGHT) if isinstance(self.grid, Honeycomb) else ("square", 1)
        size = self.grid.size
        canvas.stamp(f"slot/{shape}{finish}", *self.grid.point(*cell), size, size * tall, alpha)

    def draw_aim(self, canvas: Canvas) -> None:
        cell = self._held or (self.cursor if self.shows_focus else self.hovered)
        if cell is None:
            return
        self.draw_slot(canvas, cell, "-lit")
        if self.in_hand and not self.is_busy and cell not in self.board.gems:
            self._draw_preview(canvas, cell, self.in_hand)
        if self.shows_focus:
            canvas.stroke(self.grid.rect_of(cell), theme.FOCUS_RING, self.grid.size * 0.3, 2.5)

    def _draw_preview(self, canvas: Canvas, cell: Cell, tier: int) -> None:
        for step in place(self.board, cell, tier):
            for other in step.removed if isinstance(step, Merged) else ():
                glow = f"{STONES.sprite(step.tier - 1)}/glow"
                canvas.stamp(glow, *self.grid.point(*other), self.grid.size * 1.7)
                self.draw_slot(canvas, other, "-lit", alpha=0.75)
        self.draw_ghost(canvas, tier, cell, 0.6)
