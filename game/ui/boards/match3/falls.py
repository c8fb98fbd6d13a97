"""A wave's fall as tracks: straight down, round corners, and through portals."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby
from math import inf
from typing import NamedTuple

from game.rules.match3.paths import Hop, paths_of
from game.rules.match3.pieces import EMPTY, Piece
from game.rules.match3.recording import Wave
from game.rules.notation import Cell
from game.ui.boards.clip import ACROSS, ALPHA, DOWN, SCALE, Keyframe, Track
from game.ui.boards.motion import SQUASH_TIME, fall_time, landing, while_falling

# A fall with a bend in it stops gaining speed after this many cells, or the eye would lose it.
_POUR_RUN_UP = 1.5
# How much smaller a piece is as it slips between two corners.
_SQUEEZE = 0.25


class _Run(NamedTuple):
    """A stretch in one direction, at a row a tick."""

    # Where it ends, which for a piece going into a portal is below the entrance.
    goal: Cell
    # Columns a tick.
    drift: int
    start: int
    end: int
    # The one cell in which it is seen, as it comes through that cell's edge or leaves by it.
    window: Cell | None = None
    fades_in: bool = False


def cells_crossed(wave: Wave) -> set[Cell]:
    """All that its fall changes or passes through, which is quicker to find than its paths."""
    cells = {*wave.falls, *wave.arrivals}
    for origin, end in wave.legs:
        above = wave.board.routes.above(end)
        if origin is None:
            cells.update(above, [end])
        else:
            cells.update(above[: above.index(origin)] if origin in above else (), (origin, end))
    return cells


class Fall:
    def __init__(self, wave: Wave) -> None:
        self.board = board = wave.board
        self._portals = dict(board.terrain.portals)
        is_simple = not self._portals and _only_refills_columns(wave)
        self.paths = _straight_paths(wave) if is_simple else paths_of(wave)
        # Those that may bend, or leave a cell empty.
        self._hops = hops = [] if is_simple else [*chain(*self.paths.values())]
        self.jumps = [hop for hop in hops if self._is_jump(hop)]
        self.slides = [hop for hop in hops if _drift(hop) and not self._is_jump(hop)]
        self._run_up = _POUR_RUN_UP if self.jumps or self.slides else inf

    def time_of(self, tick: float) -> float:
        return fall_time(tick, self._run_up)

    def settled(self) -> dict[Cell, float]:
        """When the last piece has left each cell, or come to rest on it."""
        left: dict[Cell, int] = {}
        for hop in self._hops:
            if hop.origin:
                left[hop.origin] = max(hop.end, left.get(hop.origin, 0))
        ends = {cell: self.time_of(path[-1].end) + SQUASH_TIME for cell, path in self.paths.items()}
        return {cell: self.time_of(tick) for cell, tick in left.items()} | ends

    def tracks(self) -> Iterator[Track[Piece]]:
        for cell, path in self.paths.items():
            piece, runs = self.board.pieces[cell], self._runs(path)
            # A new piece is not seen until it sets off, and any other waits in view.
            since = -inf if path[0].origin else self.time_of(path[0].start)
            for run in runs:
                is_last = run is runs[-1]
                away = run.goal.row - cell.row, run.goal.column - cell.column
                motion = _keyframes(*away, *run[1:4], run.fades_in, is_last, self._run_up)
                until = self.time_of(run.end)
                if run.window and run.window == run.goal:
                    since = self.time_of(run.start)
                if is_last and run.window:
                    # Its landing squashes it wider than the window.
                    yield Track(piece, cell, motion, since, until, run.window)
                    yield Track(piece, cell, motion, until)
                else:
                    yield Track(piece, cell, motion, since, inf if is_last else until, run.window)
                since = until

    def _is_jump(self, hop: Hop) -> bool:
        return hop.origin is not None and self._portals.get(hop.origin) == hop.landing

    def _runs(self, path: Sequence[Hop]) -> list[_Run]:
        runs: list[_Run] = []
        for hop in path:
            origin, goal, start, end = hop
            last = runs[-1] if runs else None
            if origin is None:
                runs.append(self._entry(hop))
            elif self._is_jump(hop):
                below = Cell(origin.row + 1, origin.column)
                runs += _Run(below, 0, start, end, origin), _Run(goal, 0, start, end, goal)
            elif last and (last.drift, last.end, last.window) == (_drift(hop), start, None):
                runs[-1] = _Run(goal, last.drift, last.start, end, None, last.fades_in)
            else:
                runs.append(_Run(goal, _drift(hop), start, end))
        return runs

    def _entry(self, hop: Hop) -> _Run:
        """From behind the frame or a cell's top edge. Plain gravity also refills under a block."""
        terrain, cell = self.board.terrain, hop.landing
        run = _Run(cell, 0, hop.start, hop.end)
        if cell.row == 0 and cell not in terrain.marks:
            return run
        has_edge = terrain.slides or cell in self._portals.values()
        return run._replace(window=cell) if has_edge else run._replace(fades_in=cell.row > 0)


def _only_refills_columns(wave: Wave) -> bool:
    is_straight = all(not origin or origin.column == end.column for origin, end in wave.legs)
    return is_straight and not any(piece is EMPTY for piece in wave.board.pieces.values())


def _straight_paths(wave: Wave) -> dict[Cell, list[Hop]]:
    """Nearly every fall. Not going cell by cell makes a large one's clip in half the time."""
    paths = {end: [Hop(start, end, 0, end.row - start.row)] for end, start in wave.falls.items()}
    for chute in wave.board.routes.chutes:
        cells = [cell for cell in chute if not wave.board.pieces[cell].is_hole]
        for are_new, run in groupby(cells, wave.arrivals.__contains__):
            queue = list(run)
            for tick, cell in enumerate(queue if are_new else (), 1):
                top = queue[-1]
                paths[cell] = [Hop(None, top, tick - 1, tick)]
                if cell != top:
                    paths[cell].append(Hop(top, cell, tick, tick + cell.row - top.row))
    return paths


def _drift(hop: Hop) -> int:
    return hop.landing.column - hop.origin.column if hop.origin else 0


@lru_cache(maxsize=512)
def _keyframes(
    down: int,
    across: int,
    drift: int,
    start: int,
    end: int,
    fades_in: bool,
    lands: bool,
    run_up: float,
) -> tuple[Keyframe, ...]:
    """To a place so far from the piece's own cell. Pieces that move alike share these."""
    rows = end - start
    keyframes = [Keyframe(DOWN, down - rows), *while_falling(DOWN, rows, start, end, run_up)]
    if across or drift:
        keyframes.append(Keyframe(ACROSS, across - drift * rows))
    if drift:
        keyframes += while_falling(ACROSS, drift * rows, start, end, run_up)
        keyframes += while_falling(SCALE, -_SQUEEZE, start, start + 0.4, run_up)
        keyframes += while_falling(SCALE, _SQUEEZE, end - 0.4, end, run_up)
    if fades_in:
        keyframes += Keyframe(ALPHA, -1), *while_falling(ALPHA, 1, start + 0.2, start + 0.9, run_up)
    return *keyframes, *([landing(fall_time(end, run_up))] if lands else [])
