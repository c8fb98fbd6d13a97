"""Drop's board: the gem that waits above a column, its ghost, and its fall."""

from functools import partial
from math import sin

from game.messages import _
from game.rules.drop.mode import COLUMNS, ROWS, Column, DropState
from game.rules.drop.resolver import landing
from game.rules.merge.recording import Placed
from game.rules.notation import Cell
from game.ui.boards.clip import Clip, Cue, PlannedClip, Sound, Track
from game.ui.boards.grid import Grid
from game.ui.boards.merge.board import MergeBoard
from game.ui.boards.merge.clips import MergeStyle
from game.ui.boards.merge.stones import Stones
from game.ui.boards.motion import SQUASH_TIME, all_but, fall, fall_time
from game.ui.boards.timeline import Timeline
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation, Tween
from game.ui.core.easing import overshoot, part
from game.ui.core.geometry import Point, Rect, clamp
from game.ui.core.host_events import Key
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node
from game.ui.core.style import Paint, fade, flat
from game.ui.look import palette, theme
from game.ui.look.night_sky import draw_fixed_stars, draw_nebulae

_DROP_SKY = fade(0x0D0A2E, 0x1D1250)
_DROP_WELL = fade(0x0B0828, 0x17113F)
_DROP_BEZEL = fade(0xC98BFF, 0x7A3BFF)
_DROP_BEZEL_LIGHT = flat(theme.WHITE, 0.55)
_DROP_BEZEL_GLOW = flat(0x9B4DFF, 0.8)
_DROP_LANES = (Paint(0x9D9BFF, 0.02, 0x9D9BFF, 0.08), Paint(0x9D9BFF, 0.0, 0x9D9BFF, 0.035))
_DROP_BRIM = flat(0xC98BFF, 0.35)
_DROP_DANGER = Paint(0xFF2447, 0.4, 0xFF2447, 0.05)
STONES = Stones("drop", palette.DROP_TIERS)
BEZEL, _RADIUS = 8, 22
# The player is waiting for this fall, so it is quicker than gravity.
_FALL_SPEED = 1.5
_AIM_TIME = 0.1


def _drop_clip(step: Placed) -> Clip[int]:
    landing, resting = fall_time(step.cell.row + 1), all_but(step.board.gems, [step.cell])
    track, thud = Track(step.tier, step.cell, fall(step.cell.row + 1)), Cue(landing, Sound("thud"))
    # The next gem may wait in the chute as soon as this one has left it.
    left = {Cell(-1, step.cell.column): fall_time(1)}
    return Clip(landing + SQUASH_TIME, resting, [track], [thud], _FALL_SPEED, settled=left)


def _plan_drop(step: Placed) -> PlannedClip[int]:
    """It needs the whole way down, from the chute."""
    way = [Cell(row, step.cell.column) for row in range(-1, step.cell.row + 1)]
    return PlannedClip(way, partial(_drop_clip, step))


STYLE = MergeStyle(STONES, _plan_drop, merge_sound="chime-", ending_sound="drop-over")


class DropBoard(MergeBoard[Grid]):
    style = STYLE

    def __init__(self, kit: Kit, timeline: Timeline[int]) -> None:
        super().__init__(kit, timeline, Grid(0, 0, 1, COLUMNS, ROWS))
        self._slide = Tween(kit.clock, _AIM_TIME, self.cursor.column)
        self._reload = Animation(kit.clock, theme.BOUNCE_TIME)
        self._is_held = False

    @property
    def chute(self) -> Rect:
        """The row above the board, where the gem waits."""
        return self.grid.rect.band(-self.grid.size, self.grid.size)

    def prepare(self, position: DropState, is_over: bool) -> None:
        self.in_hand = None if is_over else position.current

    def move_for(self, cell: Cell) -> Column:
        return Column(cell.column)

    def cell_for(self, move: Column) -> Cell:
        return Cell(ROWS // 2, move.number)

    def place_in(self, room: Rect, cell: float) -> None:
        self.set_grid(Grid(room.x, room.y + cell, cell, COLUMNS, ROWS))
        self.place(self.chute.band(0, cell * (ROWS + 1)))

    def draw_setting(self, canvas: Canvas, screen: Rect) -> None:
        frame, well = self.rect.inset(-BEZEL), self.grid.rect
        with canvas.soft():
            canvas.fill(screen, _DROP_SKY)
            draw_nebulae(canvas, screen, 0.6)
            canvas.shadow(frame, _DROP_BEZEL_GLOW, _RADIUS, blur=24)
        draw_fixed_stars(canvas, screen, 0.6)
        canvas.fill(frame, _DROP_WELL, _RADIUS)
        canvas.stroke(frame, _DROP_BEZEL, _RADIUS, 5)
        canvas.stroke(frame.inset(1.5), _DROP_BEZEL_LIGHT, _RADIUS - 1.5, 1)
        for number, lane in enumerate(well.columns(COLUMNS, 0)):
            canvas.fill(lane.inset(2, 0), _DROP_LANES[number % 2], 10)
            canvas.fill(lane.inset(8, 0).band(-1, 2), _DROP_BRIM, 1)

    def describe(self) -> tuple[Node, ...]:
        words = STONES.words(self.in_hand) if self.in_hand else ""
        # Translators: Spoken: the gem that is about to be dropped.
        current = Node(f"{self.id}-current", "output", _("Current"), self.chute, words)
        return current, *super().describe()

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
            canvas.fill(top.band(0, size * ROWS), _DROP_DANGER, 10)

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
