"""What happened in a move of a merge mode, in order."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.rules.errors import MalformedError
from game.rules.fields import Json
from game.rules.merge.board import Board
from game.rules.mode import StepRequest
from game.rules.notation import Cell


class Placed(NamedTuple):
    cell: Cell
    tier: int
    board: Board
    points: int = 0


class Merged(NamedTuple):
    """The gems on `removed` joined the one on `cell`, which became `tier`."""

    number: int
    cell: Cell
    tier: int
    removed: tuple[Cell, ...]
    # Where each fallen gem landed -> where it came from.
    falls: Mapping[Cell, Cell]
    board: Board
    points: int


class Overflowed(NamedTuple):
    """A gem was dropped on a full column."""

    column: int
    tier: int
    board: Board
    points: int = 0


Step = Placed | Merged | Overflowed


def refuse_refill(request: StepRequest) -> None:
    if request.refill:
        raise MalformedError("a merge mode has no refill: give the tier to play as the next gem")


def report_step(board: Board, recording: Sequence[Step], moves: Sequence[object]) -> Json:
    """`board` and `moves` are what is left at the end."""
    waves = [
        {
            "removed": len(step.removed),
            "points": step.points,
            "made": {str(step.cell): str(step.tier)},
            "board": str(step.board),
        }
        for step in recording
        if isinstance(step, Merged)
    ]
    score = sum(step.points for step in recording)
    return {"score": score, "board": str(board), "moves": list(map(str, moves)), "waves": waves}
