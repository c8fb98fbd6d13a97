"""Gem 11's board: hold a cell to see what would merge, and let go to place."""

from functools import partial

from game.rules.gem11.mode import SHAPES, Gem11State
from game.rules.gem11.resolver import place
from game.rules.merge.recording import Merged, Placed
from game.rules.notation import Cell
from game.ui.boards.clip import SCALE, Clip, Cue, Keyframe, PlannedClip, Sound, Track
from game.ui.boards.grid import CellGrid, Grid
from game.ui.boards.merge.board import MergeBoard
from game.ui.boards.merge.clips import MergeStyle
from game.ui.boards.merge.stones import Stones
from game.ui.boards.motion import all_but
from game.ui.boards.timeline import Timeline
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in
from game.ui.core.geometry import Point, Rect
from game.ui.core.kit import Kit
from game.ui.look import palette, theme
from game.ui.modes.gem11.hex_grid import HexGrid
from game.ui.modes.gem11.slots import DEPTH, draw_slot, draw_slots

STONES = Stones("gem11", palette.GEM11_TIERS)
SIDE = len(SHAPES["square"])
_PLACE_TIME = 0.14


def _place_clip(step: Placed) -> Clip[int]:
    landing = _PLACE_TIME / 2
    keyframes = (
        Keyframe(SCALE, 0.35),
        Keyframe(SCALE, -0.35, 0, landing, ease_in),
        Keyframe(SCALE, -0.08, landing, _PLACE_TIME, arch),
    )
    track, clack = Track(step.tier, step.cell, keyframes), Cue(landing, Sound("clack"))
    return Clip(_PLACE_TIME, all_but(step.board.gems, [step.cell]), [track], [clack])


def _plan_place(step: Placed) -> PlannedClip[int]:
    return PlannedClip([step.cell], partial(_place_clip, step))


STYLE = MergeStyle(STONES, _plan_place, "glass-", ending_sound="drone", chain_sound="arpeggio")


class Gem11Board(MergeBoard[CellGrid]):
    style = STYLE

    def __init__(self, kit: Kit, timeline: Timeline[int], is_hexagon: bool) -> None:
        self.shape = "hex" if is_hexagon else "square"
        self._held: Cell | None = None
        super().__init__(kit, timeline, self._grid_in(Rect(), 1))

    def prepare(self, position: Gem11State, is_over: bool) -> None:
        self.in_hand = None if is_over else position.next

    def place_in(self, room: Rect, cell: float) -> None:
        self.set_grid(self._grid_in(room, cell))

    def draw_setting(self, canvas: Canvas, screen: Rect) -> None:
        board, grid = self.rect, self.grid
        (x, y), floor, width = board.centre, board.bottom + grid.size * 0.45, board.width
        with canvas.soft():
            reach = max(x, screen.width - x, y, screen.height - y)
            canvas.sprite("void", x, y, 2 * reach + 12)
            # A lamp behind the board rims it, and throws a pool of light on the nothing below.
            canvas.sprite("glow/blue", x, y, width * 1.9, alpha=0.8)
            canvas.sprite("glow/purple", x, floor, width * 1.3, grid.size * 1.5, 0.55)
        lines = [[grid.point(*cell) for cell in line] for line in grid.lines()]
        draw_slots(canvas, self.shape, lines, grid.size)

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

    def _light(self, canvas: Canvas, cell: Cell, alpha: float = 1) -> None:
        draw_slot(canvas, self.shape, self.grid.point(*cell), self.grid.size, "-lit", alpha)

    def draw_aim(self, canvas: Canvas) -> None:
        cell = self._held or (self.cursor if self.shows_focus else self.hovered)
        if cell is None:
            return
        self._light(canvas, cell)
        if self.in_hand and not self.is_busy and cell not in self.board.gems:
            self._draw_preview(canvas, cell, self.in_hand)
        if self.shows_focus:
            canvas.stroke(self.grid.rect_of(cell), theme.FOCUS_RING, self.grid.size * 0.3, 2.5)

    def _draw_preview(self, canvas: Canvas, cell: Cell, tier: int) -> None:
        for step in place(self.board, cell, tier):
            for other in step.removed if isinstance(step, Merged) else ():
                glow = f"{STONES.sprite(step.tier - 1)}/glow"
                canvas.stamp(glow, *self.grid.point(*other), self.grid.size * 1.7)
                self._light(canvas, other, alpha=0.75)
        self.draw_ghost(canvas, tier, cell, 0.6)

    def _grid_in(self, room: Rect, cell: float) -> CellGrid:
        square = Grid(room.x, room.y, cell, SIDE, SIDE)
        return (
            HexGrid(room.moved(0, -cell * DEPTH / 2).centre, cell)
            if self.shape == "hex"
            else square
        )
