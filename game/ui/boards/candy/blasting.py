"""A wave's hits on screen: pieces pop as each strike reaches them, and specials are born."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf, sin

from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Wave
from game.rules.notation import Cell
from game.ui.boards.candy.fusing import DANCES, fused_piece
from game.ui.boards.candy.strikes import draw_shot, has_strikes
from game.ui.boards.candy.wave_timing import Timeline
from game.ui.boards.grid import Grid
from game.ui.boards.match3.phases import Phase, Pose, popped
from game.ui.core.canvas import Canvas
from game.ui.core.easing import arch, ease_in, overshoot, part, wobble
from game.ui.core.geometry import lerp
from game.ui.look import theme

_BORN = theme.GATHER_TIME


class Blasting(Phase):
    def __init__(self, board: Board, wave: Wave, haste: float) -> None:
        self.wave, self.haste = wave, haste
        self.timeline = timeline = Timeline(wave)
        # Which cell each candy of a match that makes a special gathers into.
        self._cradles = {
            cell: cradle
            for match in wave.matches
            for cradle in wave.made
            if cradle in match.cells
            for cell in match.cells
            if cell not in wave.changed
        }
        affected = {**wave.removed, **wave.changed, **wave.made}
        super().__init__(board, affected, timeline.length / haste)
        fused = wave.fusion.swap if wave.fusion else ()
        self._hits = [
            (timeline.pops[cell], cell, board.pieces[cell])
            for cell in affected
            if cell not in fused
        ]
        self._zappers = {
            shot.strike.origin: shot for shot in timeline.shots if shot.strike.kind == "zap"
        }
        # A fish that has swum off leaves nothing behind to pop.
        self._swum = {
            shot.strike.origin: shot for shot in timeline.shots if shot.strike.kind == "dart"
        }

    def standing(self, t: float) -> Sequence[tuple[Cell, Piece]]:
        now, turned = t * self.timeline.length, self.timeline.conversions
        waiting = [
            (cell, self.wave.removed[cell] if turned.get(cell, inf) <= now else piece)
            for hit, cell, piece in self._hits
            if now < hit and not self._is_zapping(cell, now)
        ]
        return self.resting + waiting

    def jelly(self, t: float) -> Mapping[Cell, int]:
        now, hits = t * self.timeline.length - theme.POP_TIME / 2, self.timeline.hits
        gone = [cell for cell in self.wave.peeled if hits[cell] <= now]
        layers = ((cell, count - (cell in gone)) for cell, count in self.board.jelly.items())
        return {cell: count for cell, count in layers if count} if gone else self.board.jelly

    def poses(self, t: float) -> Iterator[Pose]:
        now, wave = t * self.timeline.length, self.wave
        for hit, cell, piece in self._hits:
            age = (now - hit) / theme.POP_TIME
            if age < 0:
                if self._is_zapping(cell, now):
                    yield _crackling(piece, cell, now, 1.3)
            elif cell in wave.changed:
                yield _shaken(piece if age < 0.3 else wave.changed[cell], cell, age)
            elif cell in self._cradles:
                yield from self._gathering(cell, piece, now)
            elif age < 1 and not (cell in self._swum and now >= self._swum[cell].start):
                yield _leaving(wave.removed[cell], cell, age)
        yield from self._fused(now)

    def draw_over(self, canvas: Canvas, grid: Grid, t: float) -> None:
        now = t * self.timeline.length
        for shot in self.timeline.shots if has_strikes(canvas) else ():
            if shot.start <= now < shot.end:
                draw_shot(canvas, grid, shot, now)

    def _is_zapping(self, cell: Cell, now: float) -> bool:
        return cell in self._zappers and self._zappers[cell].start <= now

    def _gathering(self, cell: Cell, piece: Piece, now: float) -> Iterator[Pose]:
        cradle = self._cradles[cell]
        if now < _BORN:
            share = ease_in(now / _BORN)
            row, column = lerp(cell.row, cradle.row, share), lerp(cell.column, cradle.column, share)
            yield Pose(piece, row, column, 1 - 0.2 * share)
        elif cell == cradle:
            quick = part(now, _BORN, _BORN + theme.BIRTH_TIME * 0.6)
            yield Pose(self.wave.made[cell], *cell, lerp(1.55, 1, overshoot(quick)))

    def _fused(self, now: float) -> Iterator[Pose]:
        if fusion := self.wave.fusion:
            cell, swell = fusion.swap.target, DANCES[fusion.name].swell
            piece = fused_piece(self.board, fusion)
            age = (now - self.timeline.hits[cell]) / theme.POP_TIME
            if age < 0:
                yield _crackling(piece, cell, now, swell)
            elif cell in self.wave.changed:
                yield Pose(piece, *cell, lerp(swell, 1, min(1, age)))
            elif age < 1:
                yield Pose(piece, *cell, swell * (1 - ease_in(age)))


def _leaving(piece: Piece, cell: Cell, age: float) -> Pose:
    if piece.kind == "ingredient":
        return Pose(
            piece, cell.row + ease_in(age), cell.column, 1 + 0.3 * arch(age), alpha=1 - age**3
        )
    return Pose(piece, *cell, popped(age)[0])


def _shaken(piece: Piece, cell: Cell, age: float) -> Pose:
    if age >= 1:
        return Pose(piece, *cell)
    return Pose(piece, cell.row, cell.column + 0.08 * wobble(age, 2), 1 + 0.18 * arch(age))


def _crackling(piece: Piece, cell: Cell, now: float, scale: float) -> Pose:
    return Pose(piece, cell.row, cell.column + 0.04 * sin(now * 70), scale)
