"""Turns a candy recording into phases."""

from collections.abc import Iterator, Mapping, Sequence

from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Altered, Shuffled, Swapped, Wave
from game.rules.mode import Event
from game.rules.notation import Cell
from game.ui.boards.candy.blasting import Blasting
from game.ui.boards.candy.fusing import Fusing
from game.ui.boards.match3.phases import Falling, Phase, Pose, Shuffling, Swapping, haste_of
from game.ui.core.easing import arch, ease_out, part
from game.ui.core.geometry import lerp
from game.ui.look import theme

# Too short to see, but a phase must take some time.
_INSTANT = 0.001
_RUSH_HASTE = 1.5


class Interlude(Phase):
    """The board stands still, for something that only the mode knows how to show."""

    def __init__(self, board: Board, event: Event, duration: float) -> None:
        super().__init__(board, (), duration)
        self.event = event


class Altering(Phase):
    """Pieces change where they stand: all at once, or one by one in Sugar Rush."""

    def __init__(self, board: Board, step: Altered) -> None:
        self.step = step
        self.pace = theme.CONVERT_TIME if step.cause == "rush" else 0
        self._each = theme.SPREAD_TIME if step.origin else theme.SQUASH_TIME
        super().__init__(board, step.changed, self.pace * len(step.changed) + self._each)

    def standing(self, t: float) -> Sequence[tuple[Cell, Piece]]:
        eaten = [(cell, self.board.pieces[cell]) for cell in self.step.changed]
        return self.resting + eaten if self.step.origin else self.resting

    def poses(self, t: float) -> Iterator[Pose]:
        origin = self.step.origin
        for place, (cell, piece) in enumerate(self.step.changed.items()):
            age = part(t * self.duration - self.pace * place, 0, self._each)
            if origin:
                out = ease_out(age)
                row, column = lerp(origin.row, cell.row, out), lerp(origin.column, cell.column, out)
                yield Pose(piece, row, column, 0.6 + 0.4 * age)
            else:
                yield Pose(piece if age else self.board.pieces[cell], *cell, 1 + 0.25 * arch(age))


def phases_of(
    board: Board, recording: Sequence[Event], interludes: Mapping[type, float]
) -> Iterator[Phase]:
    """`board` is how things stood before. `interludes` has the length of a mode's own events."""
    least_haste = 1.0
    for place, step in enumerate(recording):
        if isinstance(step, Swapped):
            yield Swapping(board, step.swap)
        elif isinstance(step, Wave):
            yield from _wave(board, step, max(least_haste, haste_of(step)))
        elif isinstance(step, Shuffled):
            yield Shuffling(board, step, was_forced=place > 0)
        elif isinstance(step, Altered):
            least_haste = _RUSH_HASTE if step.cause == "rush" else least_haste
            yield Altering(board, step)
        else:
            yield Interlude(board, step, interludes.get(type(step), _INSTANT))
            continue
        board = step.board


def _wave(board: Board, wave: Wave, haste: float) -> Iterator[Phase]:
    if wave.fusion:
        yield Fusing(board, wave.fusion)
    yield Blasting(board, wave, haste)
    if wave.arrivals:
        yield Falling(wave, haste)
