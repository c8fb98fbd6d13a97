"""Draws a match-3 board: at rest with its selection and hint, or in the middle of a phase."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import nullcontext

from game.rules.match3.board import Board
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.ui.boards.board import CellWords
from game.ui.boards.match3.gestures import SwapControls
from game.ui.boards.match3.phases import Falling, Phase, Pose
from game.ui.boards.match3.skin import Skin
from game.ui.boards.playback import Playback
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, overshoot, part
from game.ui.core.geometry import Rect, lerp
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, flag
from game.ui.look import theme

# The pulse is a band, this many diagonals wide, that crosses the board and then rests.
_PULSE_WIDTH, _PULSE_TRAVEL = 4, 34


class MatchView(SwapControls):
    def __init__(
        self,
        kit: Kit,
        board: Board,
        skin: Skin,
        playback: Playback[Phase],
        on_swap: Callable[[Swap], None],
    ) -> None:
        super().__init__(kit, board, on_swap)
        self.skin = skin
        self.hint: Swap | None = None
        # From 0 to 1 through each beckoning of the hinted pair.
        self.hint_progress = 0.0
        self._playback = playback
        self._deal = Animation(kit.clock, theme.DEAL_TIME)
        self._rested_at = 0.0

    @property
    def is_busy(self) -> bool:
        return self._playback.phase is not None

    @property
    def hint_in_words(self) -> str:
        return f"Hint: swap {self.hint.source} with {self.hint.target}" if self.hint else ""

    def show(self, board: Board) -> None:
        self.board, self.selected = board, None
        self._rested_at = self.kit.clock.now
        self._deal.finish()

    def deal(self) -> None:
        """Grow the pieces in. It only decorates: the board takes input from the start."""
        if not self.kit.clock.reduced_motion:
            self._deal.start()

    def contents(self) -> Hashable:
        board = self.board
        return tuple(board.pieces.values()), tuple(board.jelly.items()), self.selected, self.hint

    def describe(self) -> tuple[Node, ...]:
        """The hint follows the board, so that it can be found without visiting every cell."""
        if self.hint is None:
            return super().describe()
        return *super().describe(), Node(f"{self.id}-hint", "text", "", Rect(), self.hint_in_words)

    def describe_cell(self, cell: Cell) -> CellWords:
        states = [flag("selected", cell == self.selected)]
        if self.hint and cell == self.hint.source:
            states.append(("description", f"Hint: swap with {self.hint.target}"))
        return self.skin.words(self.board, cell), tuple(states)

    def draw(self, canvas: Canvas) -> None:
        if phase := self._playback.phase:
            self._draw_phase(canvas, phase, self._playback.progress)
        elif self._deal.progress < 1:
            self._draw_deal(canvas)
        else:
            self._draw_rest(canvas)
        if self.shows_focus:
            cursor = self.grid.rect_of(self.cursor)
            canvas.stroke(cursor, theme.FOCUS_RING, self.grid.size * 0.26, 2.5)

    def _draw_phase(self, canvas: Canvas, phase: Phase, t: float) -> None:
        self.skin.draw_standing(canvas, self.grid, phase.standing(t), phase.jelly(t))
        # New pieces come in from behind the top of the frame.
        with canvas.clip(self.rect.inset(-4)) if isinstance(phase, Falling) else nullcontext():
            self.skin.draw_poses(canvas, self.grid, phase.poses(t))
        if not self.kit.clock.reduced_motion:
            phase.draw_over(canvas, self.grid, t)

    def _draw_deal(self, canvas: Canvas) -> None:
        in_hand = dict.fromkeys(filter(None, (self.touched, self.selected)))
        self.skin.draw_standing(canvas, self.grid, (), self.board.jelly)
        self.skin.draw_poses(canvas, self.grid, self._growing(self._deal.progress, in_hand))
        for cell in in_hand:
            self._draw_singled_out(canvas, cell)

    def _growing(self, t: float, but_for: dict[Cell, None]) -> Iterator[Pose]:
        diagonals = self.board.width + self.board.height
        for cell, piece in self.board.pieces.items():
            start = 0.6 * (cell.row + cell.column) / diagonals
            if cell not in but_for and (grown := part(t, start, start + 0.4)):
                yield Pose(piece, *cell, overshoot(grown))

    def _draw_rest(self, canvas: Canvas) -> None:
        marked = (self.hovered, *(self.hint or ()), self.touched, self.selected)
        singled_out = dict.fromkeys(filter(None, marked))
        idle_time = max(0, self.kit.clock.drift() - self._rested_at - 1)
        front = idle_time / theme.PULSE_CYCLE % 1 * _PULSE_TRAVEL
        still, pulsing = [], []
        for cell, piece in self.board.pieces.items():
            pulse = (front - cell.row - cell.column) / _PULSE_WIDTH
            if cell in singled_out:
                continue
            if 0 < pulse < 1 and piece.is_movable:
                pulsing.append((cell, piece, pulse))
            else:
                still.append((cell, piece))
        self.skin.draw_standing(canvas, self.grid, still, self.board.jelly)
        for cell, piece, pulse in pulsing:
            self.skin.draw_pulse(canvas, self.grid, cell, piece, pulse)
        for cell in singled_out:
            self._draw_singled_out(canvas, cell)

    def _draw_singled_out(self, canvas: Canvas, cell: Cell) -> None:
        piece, row, column = self.board.pieces[cell], float(cell.row), float(cell.column)
        scale, outline = 1.0, 0.4 if cell == self.hovered and piece.is_movable else 0.0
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
        size, centre = self.grid.size, self.grid.point(row, column)
        if outline > 0.5:
            canvas.stamp(self.skin.glow(piece), *centre, size * 2, alpha=outline)
        self.skin.draw_poses(canvas, self.grid, [Pose(piece, row, column, scale)])
        if outline:
            canvas.sprite(self.skin.outline, *centre, size * scale, alpha=outline)
