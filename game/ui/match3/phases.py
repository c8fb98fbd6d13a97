"""Turns a recording into phases. A phase says where each moving gem is as `t` goes from 0 to 1."""

from collections.abc import Collection, Iterator, Sequence
from math import cos, sin
from typing import NamedTuple

from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Shuffled, Step, Swapped, Wave
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.ui import theme
from game.ui.boards.falling import fall_time, falling
from game.ui.easing import arch, ease_in, ease_in_out, ease_out, part, wobble
from game.ui.geometry import lerp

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


class Phase:
    def __init__(self, board: Board, moving: Collection[Cell], duration: float) -> None:
        self.board = board
        self.duration = duration
        self.resting = [(cell, piece) for cell, piece in board.pieces.items() if cell not in moving]

    def poses(self, t: float) -> Iterator[Pose]:
        raise NotImplementedError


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
        super().__init__(board, frozenset(wave.removed), theme.POP_TIME / _haste(wave))
        self.wave = wave

    def poses(self, t: float) -> Iterator[Pose]:
        swell, burst = part(t, 0, BURST_AT), part(t, BURST_AT, 1)
        scale = lerp(1, _POP_SWELL, ease_out(swell)) * (1 - ease_in(burst))
        for cell in self.wave.removed:
            yield Pose(self.board.pieces[cell], *cell, scale, flash=0.75 * ease_in(swell))


class Falling(Phase):
    def __init__(self, wave: Wave) -> None:
        self._drops = {cell: cell.row - origin.row for cell, origin in wave.falls.items()}
        for cell in wave.arrivals:
            self._drops[cell] = sum(other.column == cell.column for other in wave.arrivals)
        self._seconds = fall_time(max(self._drops.values())) + theme.SQUASH_TIME
        super().__init__(wave.board, self._drops, self._seconds / _haste(wave))
        self.first_landing = fall_time(min(self._drops.values())) / _haste(wave)

    def poses(self, t: float) -> Iterator[Pose]:
        states = {drop: falling(drop, t * self._seconds) for drop in set(self._drops.values())}
        for cell, drop in self._drops.items():
            height, squash = states[drop]
            yield Pose(self.board.pieces[cell], cell.row - height, cell.column, squash=squash)


class Shuffling(Phase):
    def __init__(self, board: Board, shuffle: Shuffled) -> None:
        super().__init__(board, board.pieces, theme.SHUFFLE_PAUSE + theme.SHUFFLE_TIME)
        self._shuffle = shuffle

    def poses(self, t: float) -> Iterator[Pose]:
        share = ease_in_out(part(t, theme.SHUFFLE_PAUSE / self.duration, 1))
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
                yield Falling(step)
            case Shuffled():
                yield Shuffling(board, step)
        board = step.board


def refusal_of(board: Board, swap: Swap) -> list[Phase]:
    return [Swapping(board, swap), Refused(board, swap)]


def _haste(wave: Wave) -> float:
    return min(_MOST_HASTE, 1 + _HASTE_PER_WAVE * (wave.number - 1))
