"""The cake is four pieces to the rules, but is drawn and moves as one thing."""

from collections.abc import Iterable, Iterator
from functools import partial
from math import cos, sin, tau

from game.messages import _
from game.rules.candy.obstacles.cake import Cake
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Wave
from game.rules.notation import Cell
from game.ui.boards.candy.placed import Placed, draw_placed
from game.ui.boards.candy.wave_timing import CAKE_WIND_UP, WaveTiming
from game.ui.boards.clip import (
    ACROSS,
    SCALE,
    Cue,
    Keyframe,
    Overlay,
    Particles,
    Pose,
    Sound,
    Status,
    Track,
    Vibration,
)
from game.ui.boards.grid import Grid
from game.ui.boards.motion import BURST_TIME, POP_TIME
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, ease_out, part
from game.ui.core.geometry import Rect
from game.ui.look.effects import Effects

# In cells. A slice leans out of its own.
_SLICE = 1.5
_LIFT_TIME = 0.4
_INRUSH = 12


def parts_of(cake: Cake, row: float, column: float) -> Iterator[Placed]:
    """The first corner has the platter, and each is drawn in front of those before it."""
    if cake.corner == 0:
        yield Placed("cake/platter", row + 0.5, column + 0.5, 2, 2)
    is_at_back = cake.corner < 2
    for number in sorted(range(cake.slices), reverse=is_at_back):
        yield Placed(f"cake/{cake.corner}/{number}", row, column, _SLICE, _SLICE)


def draw_cakes(canvas: Canvas, grid: Grid, poses: Iterable[Pose[Cake]]) -> None:
    for pose in sorted(poses, key=lambda pose: pose.cell):
        row, column = pose.cell.row + pose.down, pose.cell.column + pose.across
        below, right = divmod(pose.piece.corner, 2)
        with canvas.group(grid.point(row + 0.5 - below, column + 0.5 - right), pose.scale):
            draw_placed(canvas, grid, parts_of(pose.piece, row, column))


def cakes_hit(board: Board, wave: Wave) -> list[list[Cell]]:
    """The four cells of each cake that loses a slice."""
    hit = ((cell, board.pieces[cell]) for cell in (*wave.changed, *wave.removed))
    cakes = (piece.cells(cell) for cell, piece in hit if isinstance(piece, Cake))
    return list({cells[0]: cells for cells in cakes}.values())


def cake_tracks(
    board: Board, wave: Wave, timing: WaveTiming, cells: list[Cell]
) -> Iterator[Track[Piece]]:
    if cells[0] in wave.removed:
        burst = timing.hits[cells[0]]
        start, end = burst - CAKE_WIND_UP, burst + BURST_TIME
        motion = (
            Keyframe(SCALE, 0.3, start, burst, ease_in),
            Keyframe(ACROSS, 0.07, start, burst, lambda t: t * sin(t * 5 * tau)),
            Keyframe(SCALE, -1.3, burst, end, ease_in),
        )
        yield from (Track(board.pieces[cell], cell, motion, end=end) for cell in cells)
        return
    cuts = {cell: timing.hits[cell] for cell in cells if cell in wave.changed}
    first = min(cuts.values())
    bounce = [Keyframe(SCALE, -0.07, first, first + POP_TIME, arch)]
    for cell in cells:
        if cell in cuts:
            yield Track(board.pieces[cell], cell, bounce, end=cuts[cell])
            yield Track(wave.changed[cell], cell, bounce, start=cuts[cell])
        else:
            yield Track(board.pieces[cell], cell, bounce)


def cake_overlays(wave: Wave, timing: WaveTiming, cells: list[Cell]) -> Iterator[Overlay]:
    for cell in cells:
        hit = timing.hits.get(cell, 0)
        if isinstance(left := wave.changed.get(cell), Cake):
            yield Overlay(hit, hit + _LIFT_TIME, partial(_draw_lift, left, cell, hit))
        elif cell == cells[0] and cell in wave.removed:
            yield Overlay(hit - CAKE_WIND_UP, hit, partial(_draw_inrush, cells, hit))


def cake_cues(wave: Wave, timing: WaveTiming, cells: list[Cell], speed: float) -> Iterator[Cue]:
    if cells[0] in wave.removed:
        burst = timing.hits[cells[0]]
        # The sound has its own wind-up, which a quick cascade does not shorten.
        yield Cue(max(0, burst - CAKE_WIND_UP * speed), Sound("cake", gap=CAKE_WIND_UP))
        events = (
            Status(_("Cake blast!")),
            Vibration(is_heavy=True),
            Particles(partial(_burst, cells)),
        )
        yield from (Cue(burst, event) for event in events)


def _draw_lift(left: Cake, cell: Cell, hit: float, canvas: Canvas, grid: Grid, now: float) -> None:
    """The slice that was taken jumps off the platter, and is gone."""
    t = part(now, hit, hit + _LIFT_TIME)
    side = grid.size * _SLICE * (1 + 0.3 * ease_out(t)) * (1 - ease_in(part(t, 0.6, 1)))
    below, right = divmod(left.corner, 2)
    rise, outward = ease_out(t), right - 0.5
    at = grid.point(cell.row - (0.75 - 0.45 * below) * rise, cell.column + 0.7 * outward * rise)
    if canvas.has(sprite := f"cake/{left.corner}/{left.slices}"):
        canvas.sprite(sprite, *at, side, angle=0.7 * outward * t)


def _draw_inrush(cells: list[Cell], burst: float, canvas: Canvas, grid: Grid, now: float) -> None:
    (x, y), size, t = grid.middle_of(cells), grid.size, part(now, burst - CAKE_WIND_UP, burst)
    radius = size * (0.7 + 2 * (1 - ease_in(t)))
    canvas.stamp("glow/white", x, y, size * 4, alpha=0.8 * ease_in(t))
    for number in range(_INRUSH):
        angle = tau * number / _INRUSH + 1.5 * t
        at = x + radius * cos(angle), y + radius * sin(angle)
        canvas.stamp("spark", *at, round(size * 0.8), alpha=min(1, 3 * t))


def _burst(cells: list[Cell], effects: Effects, grid: Grid) -> None:
    middle, size = grid.middle_of(cells), grid.size
    effects.swell("candy/red/ring", middle, size * 2, size * 7)
    effects.shatter("crumb/cake", middle, size * 2.6, 14, scale=0.6)
    effects.sparkle(Rect.around(middle, size * 4, size * 4), count=6, size=size * 1.4)
    effects.announce(_("Cake blast!"), grid.rect, 0.2 if middle.y > grid.rect.centre.y else 0.85)
