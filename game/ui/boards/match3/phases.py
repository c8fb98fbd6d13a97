"""Turns a recording into phases. A phase says where each moving gem is as `t` goes from 0 to 1."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from math import cos, sin
from typing import NamedTuple

from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Shuffled, Step, Swapped, Wave
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.ui.boards.falling import fall_time, falling
from game.ui.boards.grid import Grid
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, ease_in_out, ease_out, part, wobble
from game.ui.core.geometry import lerp
from game.ui.look import theme

# The share of a pop spent swelling, before the gem bursts.
BURST_AT = 0.42
_POP_SWELL = 1.25
# Each wave plays this much faster than the first, up to a pace that stays under 3 flashes a second.
_HASTE_PER_WAVE, _MOST_HASTE = 0.1, 1.5


class Pose(NamedTuple):
    piece: Piece
    row: float
    column: float
    scale: float = 1
    squash: float = 0
    flash: float = 0
    alpha: float = 1


class Phase:
    def __init__(self, board: Board, moving: Collection[Cell], duration: float) -> None:
        self.board = board
        self.duration = duration
        self.resting = [(cell, piece) for cell, piece in board.pieces.items() if cell not in moving]

    def poses(self, t: float) -> Iterator[Pose]:
        return iter(())

    def standing(self, t: float) -> Sequence[tuple[Cell, Piece]]:
        """The pieces that are not in a pose."""
        return self.resting

    def jelly(self, t: float) -> Mapping[Cell, int]:
        return self.board.jelly

    def draw_over(self, canvas: Canvas, grid: Grid, t: float) -> None:
        """Whatever flies above the pieces. Reduced motion leaves it out."""


class Swapping(Phase):
    def __init__(self, board: Board, swap: Swap, duration: float = theme.SWAP_TIME) -> None:
        super().__init__(board, swap, duration)
        self._swap = swap

    def poses(self, t: float) -> Iterator[Pose]:
        return self._exchanged(ease_in_out(t), lift=arch(t))

    def _exchanged(self, share: float, lift: float) -> Iterator[Pose]:
        """The gem that the player moved passes in front."""
        source, target = self._swap
        for start, end, swell in ((target, source, -0.14), (source, target, 0.16)):
            row, column = lerp(start.row, end.row, share), lerp(start.column, end.column, share)
            yield Pose(self.board.pieces[start], row, column, 1 + swell * lift)


class Refused(Swapping):
    """The way back from a swap that made no match."""

    def __init__(self, board: Board, swap: Swap) -> None:
        super().__init__(board, swap, theme.SHAKE_TIME + theme.SWAP_TIME / 2)

    def poses(self, t: float) -> Iterator[Pose]:
        back = part(t, 0.2, 0.6)
        wiggle = 0.13 * wobble(part(t, 0.6, 1), 2)
        return self._exchanged(1 - ease_in_out(back) - wiggle, lift=-arch(back))


class Popping(Phase):
    def __init__(self, board: Board, wave: Wave) -> None:
        super().__init__(board, wave.removed, theme.POP_TIME / haste_of(wave))
        self.wave = wave

    def poses(self, t: float) -> Iterator[Pose]:
        scale, flash = popped(t)
        for cell, piece in self.wave.removed.items():
            yield Pose(piece, *cell, scale, flash=flash)


class Falling(Phase):
    def __init__(self, wave: Wave, haste: float) -> None:
        self._drops = {cell: cell.row - origin.row for cell, origin in wave.falls.items()}
        # For each piece that comes out from under a hole or a block, the row where it appears.
        self._mouths: dict[Cell, int] = {}
        for queue in _queues(wave):
            mouth = queue[-1].row
            for place, cell in enumerate(queue, 1):
                self._drops[cell] = cell.row - mouth + place
                if mouth:
                    self._mouths[cell] = mouth
        self._seconds = fall_time(max(self._drops.values())) + theme.SQUASH_TIME
        super().__init__(wave.board, self._drops, self._seconds / haste)
        self.first_landing = fall_time(min(self._drops.values())) / haste

    def poses(self, t: float) -> Iterator[Pose]:
        states = {drop: falling(drop, t * self._seconds) for drop in set(self._drops.values())}
        pieces, mouths = self.board.pieces, self._mouths
        for cell, drop in self._drops.items():
            height, squash = states[drop]
            row = cell.row - height
            alpha = part(row - mouths[cell], -0.8, -0.1) if cell in mouths else 1
            if alpha and row > -1:
                yield Pose(pieces[cell], row, cell.column, 1, squash, 0, alpha)


def _queues(wave: Wave) -> list[list[Cell]]:
    """The arrivals that come in one behind another, lowest first."""
    queues: list[list[Cell]] = []
    for cell in wave.arrivals:
        last = queues[-1][-1] if queues else None
        between = wave.board.columns[cell.column][cell.row + 1 : last.row if last else 0]
        is_cut_off = any(wave.board.pieces[other].is_barrier for other in between)
        if last is None or last.column != cell.column or is_cut_off:
            queues.append([])
        queues[-1].append(cell)
    return queues


class Shuffling(Phase):
    def __init__(self, board: Board, shuffle: Shuffled, was_forced: bool = True) -> None:
        # A dead board stands a moment first, while the status line says why.
        self.pause = theme.SHUFFLE_PAUSE if was_forced else 0.0
        super().__init__(board, shuffle.origins, self.pause + theme.SHUFFLE_TIME)
        self.was_forced = was_forced
        self._shuffle = shuffle

    def poses(self, t: float) -> Iterator[Pose]:
        share = ease_in_out(part(t, self.pause / self.duration, 1))
        swirl = arch(share)
        turn_x, turn_y = cos(swirl * 0.9), sin(swirl * 0.9)
        middle_row, middle_column = (self.board.height - 1) / 2, (self.board.width - 1) / 2
        for cell, origin in self._shuffle.origins.items():
            piece = self.board.pieces[origin] if share < 0.5 else self._shuffle.board.pieces[cell]
            y = lerp(origin.row, cell.row, share) - middle_row
            x = lerp(origin.column, cell.column, share) - middle_column
            row, column = x * turn_y + y * turn_x, x * turn_x - y * turn_y
            yield Pose(piece, middle_row + row, middle_column + column)


def phases_of(board: Board, recording: Sequence[Step]) -> Iterator[Phase]:
    """`board` is how things stood before the move."""
    for step in recording:
        match step:
            case Swapped():
                yield Swapping(board, step.swap)
            case Wave():
                yield Popping(board, step)
                yield Falling(step, haste_of(step))
            case Shuffled():
                yield Shuffling(board, step)
        board = step.board


def refusal_of(board: Board, swap: Swap) -> list[Phase]:
    return [Swapping(board, swap), Refused(board, swap)]


def popped(t: float) -> tuple[float, float]:
    """A popping piece's scale, and how white it flashes."""
    swell, burst = part(t, 0, BURST_AT), part(t, BURST_AT, 1)
    return lerp(1, _POP_SWELL, ease_out(swell)) * (1 - ease_in(burst)), 0.75 * ease_in(swell)


def haste_of(wave: Wave) -> float:
    return min(_MOST_HASTE, 1 + _HASTE_PER_WAVE * (wave.number - 1))
