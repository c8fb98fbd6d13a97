"""Each piece's path through a fall, cell by cell, timed so that no two pieces meet."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from game.rules.match3.board import Board
from game.rules.match3.recording import Leg, Wave
from game.rules.notation import Cell


class Hop(NamedTuple):
    """From one cell to the next: straight down and over any holes, diagonally, or by a portal."""

    # None for a new piece, which comes in at the top of `landing`.
    origin: Cell | None
    landing: Cell
    # In ticks from the start of the fall. A piece moves one row a tick.
    start: int
    end: int


def paths_of(wave: Wave) -> dict[Cell, list[Hop]]:
    """By the cell where each piece ends. Under either gravity."""
    board, paths = wave.board, dict[Cell, list[Hop]]()
    # When the last piece to stand on each cell set off from it.
    vacated: dict[Cell, int] = {}
    for leg in wave.legs or _plain_legs(wave):
        path = paths[leg[1]] = paths.pop(leg[0], []) if leg[0] else []
        for origin, landing in pairwise(_cells_of(board, leg)):
            assert landing is not None
            is_jump = origin is None or (origin, landing) in board.terrain.portals
            rows = 1 if is_jump or origin is None else landing.row - origin.row
            start = max(path[-1].end if path else 0, vacated.get(landing, 0) + 1 - rows)
            path.append(Hop(origin, landing, start, start + rows))
            if origin:
                vacated[origin] = start
    return paths


def _plain_legs(wave: Wave) -> Iterator[Leg]:
    yield from ((origin, landing) for landing, origin in wave.falls.items())
    yield from (
        (None, cell) for cell in sorted(wave.arrivals, key=wave.board.routes.places.__getitem__)
    )


def _cells_of(board: Board, leg: Leg) -> Sequence[Cell | None]:
    """All that a leg passes through, but for holes."""
    origin, landing = leg
    above = takewhile(lambda cell: not board.pieces[cell].is_barrier, board.routes.above(landing))
    passed = [cell for cell in above if not board.pieces[cell].is_hole]
    if origin is not None:
        # A slide passes through none.
        del passed[passed.index(origin) if origin in passed else 0 :]
    return origin, *reversed(passed), landing
