"""Draws a match-3 board: at rest with its selection and hint, or in the middle of a phase."""

from collections.abc import Callable, Hashable, Iterable
from contextlib import nullcontext

from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.ui import theme
from game.ui.boards.board_widget import CellWords
from game.ui.boards.playback import Playback
from game.ui.clock import Cue
from game.ui.draw import Canvas
from game.ui.easing import arch, overshoot, part
from game.ui.geometry import lerp
from game.ui.kit import Kit
from game.ui.match3.controls import SwapControls
from game.ui.match3.phases import Falling, Phase, Pose
from game.ui.mirror import flag

GEM_SPRITES = tuple(f"gem/{name}" for name in theme.GEM_NAMES)
_BADGES = {gem: gem.replace("gem/", "badge/") for gem in GEM_SPRITES}
_BADGE_SHARE = 0.5
_SHINE_SPRITES = tuple(f"shine/{frame}" for frame in range(8))
# The pulse is a band, this many diagonals wide, that crosses the board and then rests.
_PULSE_WIDTH, _PULSE_TRAVEL = 4, 34
_PULSE_SWELL = 0.06


class MatchView(SwapControls):
    def __init__(
        self, kit: Kit, board: Board, playback: Playback[Phase], on_swap: Callable[[Swap], None]
    ) -> None:
        super().__init__(kit, board, on_swap)
        self.board = board
        self.hint: Swap | None = None
        # From 0 to 1 through each beckoning of the hinted pair.
        self.hint_progress = 0.0
        self._playback = playback
        self._deal = Cue(kit.clock, theme.DEAL_TIME)
        self._rested_at = 0.0

    @property
    def is_busy(self) -> bool:
        return self._playback.phase is not None

    def show(self, board: Board) -> None:
        self.board, self.selected = board, None
        self._rested_at = self.kit.clock.now
        self._deal.finish()

    def deal(self) -> None:
        """Grow the gems in. It only decorates: the board takes input from the start."""
        if not self.kit.clock.reduced_motion:
            self._deal.start()

    def contents(self) -> Hashable:
        return tuple(self.board.pieces.values()), self.selected, self.hint

    def describe_cell(self, cell: Cell) -> CellWords:
        states = [flag("selected", cell == self.selected)]
        if self.hint and cell == self.hint.source:
            states.append(("description", f"Hint: swap with {self.hint.target}"))
        return theme.GEM_NAMES[self.board.pieces[cell].colour or 0], tuple(states)

    def draw(self, canvas: Canvas) -> None:
        if phase := self._playback.phase:
            self._draw_phase(canvas, phase)
        elif self._deal.progress < 1:
            self._draw_deal(canvas, self._deal.progress)
        else:
            self._draw_rest(canvas)
        if self.shows_focus:
            cursor = self.grid.rect_of(self.cursor)
            canvas.stroke(cursor, theme.FOCUS_RING, self.grid.size * 0.26, 2.5)

    def _draw_phase(self, canvas: Canvas, phase: Phase) -> None:
        self._stamp(canvas, phase.resting)
        # New gems come in from behind the top of the frame.
        with canvas.clip(self.rect.inset(-4)) if isinstance(phase, Falling) else nullcontext():
            for pose in phase.poses(self._playback.progress):
                self._draw_pose(canvas, pose)

    def _draw_deal(self, canvas: Canvas, t: float) -> None:
        diagonals = self.board.width + self.board.height
        for cell, piece in self.board.pieces.items():
            start = 0.6 * (cell.row + cell.column) / diagonals
            if cell in (self.selected, self.touched):
                self._draw_singled_out(canvas, cell)
            elif grown := part(t, start, start + 0.4):
                self._draw_pose(canvas, Pose(piece, *cell, overshoot(grown)))

    def _draw_rest(self, canvas: Canvas) -> None:
        marked = (self.hovered, *(self.hint or ()), self.touched, self.selected)
        singled_out = dict.fromkeys(filter(None, marked))
        idle_time = max(0, self.kit.clock.drift() - self._rested_at - 1)
        front = idle_time / theme.PULSE_CYCLE % 1 * _PULSE_TRAVEL
        still = []
        for cell, piece in self.board.pieces.items():
            pulse = (front - cell.row - cell.column) / _PULSE_WIDTH
            if cell in singled_out:
                continue
            if 0 < pulse < 1:
                self._draw_pulse(canvas, cell, piece, pulse)
            else:
                still.append((cell, piece))
        self._stamp(canvas, still)
        for cell in singled_out:
            self._draw_singled_out(canvas, cell)

    def _draw_pulse(self, canvas: Canvas, cell: Cell, piece: Piece, t: float) -> None:
        self._draw_pose(canvas, Pose(piece, *cell, 1 + _PULSE_SWELL * arch(t)))
        shine = _SHINE_SPRITES[int(t * len(_SHINE_SPRITES))]
        canvas.stamp(shine, *self.grid.point(*cell), self.grid.size, alpha=0.55)

    def _draw_singled_out(self, canvas: Canvas, cell: Cell) -> None:
        row, column = float(cell.row), float(cell.column)
        scale, outline = 1.0, 0.4 if cell == self.hovered else 0.0
        if cell == self.selected:
            scale, outline = 1.1 + 0.04 * arch(self.kit.clock.drift() % 1), 1.0
        elif self.hint and cell in self.hint:
            beckon = arch(part(self.hint_progress, 0, 0.5) * 2 % 1)
            other = self.hint.target if cell == self.hint.source else self.hint.source
            row, column = (
                lerp(row, other.row, 0.13 * beckon),
                lerp(column, other.column, 0.13 * beckon),
            )
            outline = 0.6 + 0.4 * beckon
        if cell == self.touched:
            scale *= 1 - 0.14 * self.depth.value
        piece, size, centre = self.board.pieces[cell], self.grid.size, self.grid.point(row, column)
        if outline > 0.5:
            canvas.stamp(
                f"glow/{theme.GEM_NAMES[piece.colour or 0]}", *centre, size * 2, alpha=outline
            )
        self._draw_pose(canvas, Pose(piece, row, column, scale))
        if outline:
            canvas.sprite("select", *centre, size * scale, alpha=outline)

    def _stamp(self, canvas: Canvas, gems: Iterable[tuple[Cell, Piece]]) -> None:
        (left, top), size = self.grid.point(0, 0), self.grid.size
        places = [
            (GEM_SPRITES[piece.colour or 0], left + column * size, top + row * size)
            for (row, column), piece in gems
        ]
        canvas.stamp_all(places, size)
        if self.kit.settings.is_on("badges"):
            canvas.stamp_all(((_BADGES[gem], x, y) for gem, x, y in places), size * _BADGE_SHARE)

    def _draw_pose(self, canvas: Canvas, pose: Pose) -> None:
        x, y = self.grid.point(pose.row, pose.column)
        sprite, size = GEM_SPRITES[pose.piece.colour or 0], self.grid.size * pose.scale
        squash = self.kit.motion(pose.squash)
        draw = canvas.stamp if pose.scale == 1 else canvas.sprite
        # A squashed gem stays on its floor.
        draw(sprite, x, y + size * squash * 0.36, size * (1 + squash * 0.6), size * (1 - squash))
        if self.kit.settings.is_on("badges"):
            draw(_BADGES[sprite], x, y + size * squash * 0.36, size * _BADGE_SHARE)
        if pose.flash:
            canvas.sprite("flash", x, y, size, alpha=pose.flash)
