"""Draws a match-3 board: at rest with its selection and hint, or in the middle of a move."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from typing import Protocol

from game.messages import _
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.ui.boards.board import CellWords
from game.ui.boards.clip import Pose
from game.ui.boards.grid import Grid
from game.ui.boards.match3.clips import SHAKE_TIME
from game.ui.boards.match3.gestures import SwapGestures
from game.ui.boards.motion import all_but
from game.ui.boards.snapshot import Snapshot
from game.ui.boards.timeline import Timeline
from game.ui.core.canvas import Canvas
from game.ui.core.clock import Animation
from game.ui.core.easing import arch, overshoot, part, wobble
from game.ui.core.geometry import Rect
from game.ui.core.kit import Kit
from game.ui.core.mirror import Node, States, flag
from game.ui.look import theme

# The pulse is a band, this many diagonals wide, that crosses the board and then rests.
_PULSE_WIDTH, _PULSE_TRAVEL, _PULSE_CYCLE = 4, 34, 4.6
# In seconds, and in cells.
_WIGGLE_TIME, _WIGGLE_REACH = 0.3, 0.16
_SELECTED: States = (flag("selected", True),)
_UNSELECTED: States = (flag("selected", False),)


class Skin(Protocol):
    """How the pieces look. The board knows where they are."""

    # The sprite that frames a selected or hinted piece.
    outline: str
    # How far a shake throws the pieces.
    shake_reach: float

    def refusal(self, piece: Piece) -> str:
        """Why one that cannot move was not swapped. Nothing, for a hole."""

    def words(self, board: Board, cell: Cell) -> str: ...

    def glow(self, piece: Piece) -> str: ...

    def stands_alone(self, piece: Piece) -> bool:
        """False for part of something larger, which is not pressed or wiggled by itself."""

    def draw_standing(
        self,
        canvas: Canvas,
        grid: Grid,
        pieces: Iterable[tuple[Cell, Piece]],
        jelly: Mapping[Cell, int],
    ) -> None: ...

    def draw_poses(self, canvas: Canvas, grid: Grid, poses: Iterable[Pose[Piece]]) -> None: ...

    def draw_fixtures(self, canvas: Canvas, grid: Grid, jelly: Mapping[Cell, int]) -> None:
        """What is fixed to the board in front of the pieces."""

    def draw_pulse(self, canvas: Canvas, grid: Grid, cell: Cell, piece: Piece, t: float) -> None:
        """A piece at rest, as the idle pulse passes over it."""


class MatchBoard(SwapGestures):
    def __init__(
        self,
        kit: Kit,
        board: Board,
        skin: Skin,
        timeline: Timeline[Piece],
        on_swap: Callable[[Swap], None],
    ) -> None:
        super().__init__(kit, board, timeline, on_swap)
        self.skin = skin
        self.hint: Swap | None = None
        # From 0 to 1 through each beckoning of the hinted pair.
        self.hint_progress = 0.0
        self.shaking = Animation(kit.clock, SHAKE_TIME)
        self._rested_at = 0.0
        # By token and jelly, since putting a whole board into words takes longer than drawing it.
        self._words: dict[tuple[str, int | None], str] = {}
        self._wiggling = Animation(kit.clock, _WIGGLE_TIME)
        # The way that each piece first goes, across and down.
        self._wiggles: dict[Cell, tuple[int, int]] = {}

    @property
    def shake(self) -> float:
        """How far the board is thrown sideways."""
        return self.kit.motion(self.skin.shake_reach * wobble(self.shaking.progress, 3))

    @property
    def hint_in_words(self) -> str:
        return _("Hint: swap {source} with {target}", **self.hint._asdict()) if self.hint else ""

    def show(self, board: Board) -> None:
        self.board = board
        self._rested_at = self.kit.clock.now
        self.growth.finish()

    def wiggle(self, cells: Sequence[Cell]) -> None:
        """Two pieces towards each other, or one from side to side."""
        self._wiggles = dict.fromkeys(cells, (1, 0))
        if len(cells) == 2:
            source, target = cells
            across, down = target.column - source.column, target.row - source.row
            self._wiggles = {source: (across, down), target: (-across, -down)}
        for cell in cells:
            if not self.skin.stands_alone(self.board.pieces[cell]):
                del self._wiggles[cell]
        self._wiggling.start()

    def contents(self) -> Hashable:
        board = self.board
        layers = tuple(board.pieces.values()), tuple(board.jelly.items())
        return layers, tuple(board.terrain.marks.items()), self.selected, self.hint

    def cell_contents(self, cell: Cell) -> Hashable:
        board, hint = self.board, self.hint and self.hint.source == cell and self.hint
        terrain = cell in board.terrain.marks and self.skin.words(board, cell)
        return board.pieces[cell].token, board.jelly.get(cell), terrain, cell == self.selected, hint

    def describe(self) -> tuple[Node, ...]:
        """The hint follows the board, so that it can be found without visiting every cell."""
        if self.hint is None:
            return super().describe()
        return *super().describe(), Node(f"{self.id}-hint", "text", "", Rect(), self.hint_in_words)

    def describe_cell(self, cell: Cell) -> CellWords:
        states = _SELECTED if cell == self.selected else _UNSELECTED
        if self.hint and cell == self.hint.source:
            states += (("description", _("Hint: swap with {cell}", cell=self.hint.target)),)
        if cell in self.board.terrain.marks:
            return self.skin.words(self.board, cell), states
        kind = self.board.pieces[cell].token, self.board.jelly.get(cell)
        if kind not in self._words:
            self._words[kind] = self.skin.words(self.board, cell)
        return self._words[kind], states

    def draw(self, canvas: Canvas) -> None:
        if self._wiggles and self._wiggling.progress == 1:
            self._wiggles = {}
        with canvas.group(self.rect.centre, across=self.shake):
            if self.is_busy:
                self._draw_moving(canvas, self.timeline.snapshot())
            elif self.growth.progress < 1:
                self._draw_deal(canvas)
            else:
                self._draw_rest(canvas)
            if self.shows_focus:
                cursor = self.grid.rect_of(self.cursor)
                canvas.stroke(cursor, theme.FOCUS_RING, self.grid.size * 0.26, 2.5)

    def _draw_moving(self, canvas: Canvas, moment: Snapshot[Piece]) -> None:
        standing, marked = moment.standing, (*self._wiggles, self.touched, self.selected)
        singled_out = self._singled_out(marked, standing)
        still = all_but(standing, singled_out) if singled_out else standing
        poses = list(map(self._wiggled, moment.poses)) if self._wiggles else moment.poses
        self._draw_overlays(canvas, moment, are_under=True)
        self.skin.draw_standing(canvas, self.grid, still.items(), moment.floor)
        with canvas.clip(self.rect.inset(-4)) if moment.is_masked else nullcontext():
            self.skin.draw_poses(canvas, self.grid, [pose for pose in poses if not pose.window])
        for pose in poses:
            if pose.window:
                with canvas.clip(self.grid.rect_of(pose.window)):
                    self.skin.draw_poses(canvas, self.grid, [pose])
        for cell, piece in singled_out.items():
            self._draw_singled_out(canvas, cell, piece)
        self.skin.draw_fixtures(canvas, self.grid, moment.floor)
        self._draw_overlays(canvas, moment, are_under=False)

    def _draw_overlays(self, canvas: Canvas, moment: Snapshot[Piece], are_under: bool) -> None:
        for overlay, time in () if self.kit.clock.reduced_motion else moment.overlays:
            if overlay.is_under == are_under:
                overlay.draw(canvas, self.grid, time)

    def _draw_deal(self, canvas: Canvas) -> None:
        in_hand = self._singled_out((self.touched, self.selected), self.board.pieces)
        self.skin.draw_standing(canvas, self.grid, (), self.board.jelly)
        self.skin.draw_poses(canvas, self.grid, self._growing(self.growth.progress, in_hand))
        for cell, piece in in_hand.items():
            self._draw_singled_out(canvas, cell, piece)
        self.skin.draw_fixtures(canvas, self.grid, self.board.jelly)

    def _growing(self, t: float, but_for: Mapping[Cell, Piece]) -> Iterator[Pose[Piece]]:
        diagonals = self.board.width + self.board.height
        for cell, piece in self.board.pieces.items():
            start = 0.6 * (cell.row + cell.column) / diagonals
            if cell not in but_for and (grown := part(t, start, start + 0.4)):
                yield Pose(piece, cell, scale=overshoot(grown))

    def _draw_rest(self, canvas: Canvas) -> None:
        marked = (self.hovered, *(self.hint or ()), *self._wiggles, self.touched, self.selected)
        singled_out = self._singled_out(marked, self.board.pieces)
        idle_time = max(0, self.kit.clock.drift() - self._rested_at - 1)
        front = idle_time / _PULSE_CYCLE % 1 * _PULSE_TRAVEL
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
        for cell, piece in singled_out.items():
            self._draw_singled_out(canvas, cell, piece)
        self.skin.draw_fixtures(canvas, self.grid, self.board.jelly)

    def _singled_out(
        self, marked: Iterable[Cell | None], pieces: Mapping[Cell, Piece]
    ) -> dict[Cell, Piece]:
        present = ((cell, pieces[cell]) for cell in marked if cell and cell in pieces)
        return {cell: piece for cell, piece in present if self.skin.stands_alone(piece)}

    def _draw_singled_out(self, canvas: Canvas, cell: Cell, piece: Piece) -> None:
        across = down = 0.0
        scale, outline = 1.0, 0.4 if cell == self.hovered and piece.is_movable else 0.0
        if cell == self.selected:
            scale, outline = 1.1 + 0.04 * arch(self.kit.clock.drift() % 1), 1.0
        elif self.hint and cell in self.hint:
            beckon = arch(part(self.hint_progress, 0, 0.5) * 2 % 1)
            other = self.hint.target if cell == self.hint.source else self.hint.source
            reach = 0.13 * beckon
            across, down = reach * (other.column - cell.column), reach * (other.row - cell.row)
            outline = 0.6 + 0.4 * beckon
        if cell == self.touched:
            scale *= 1 - 0.14 * self.depth.value
        size, centre = self.grid.size, self.grid.point(cell.row + down, cell.column + across)
        if outline > 0.5:
            canvas.stamp(self.skin.glow(piece), *centre, size * 2, alpha=outline)
        self.skin.draw_poses(
            canvas, self.grid, [self._wiggled(Pose(piece, cell, across, down, scale))]
        )
        if outline:
            canvas.sprite(self.skin.outline, *centre, size * scale, alpha=outline)

    def _wiggled(self, pose: Pose[Piece]) -> Pose[Piece]:
        if pose.cell not in self._wiggles:
            return pose
        across, down = self._wiggles[pose.cell]
        reach = _WIGGLE_REACH * wobble(self._wiggling.progress, 2)
        return pose._replace(across=pose.across + across * reach, down=pose.down + down * reach)
