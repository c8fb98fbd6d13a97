"""A wave's sounds, debris and points, each at the moment that its cause is seen."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.candy.obstacles.cake import Cake
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Wave
from game.rules.notation import Cell
from game.ui.boards.candy.descriptors import DESCRIPTORS, art_of, glow_of
from game.ui.boards.candy.wave_timing import GATHER_TIME, WaveTiming
from game.ui.boards.clip import Cue, Particles, Scored, Shake, Sound, Vibration
from game.ui.boards.grid import Grid
from game.ui.boards.match3.clips import sound_of
from game.ui.boards.motion import BURST_TIME, POP_TIME
from game.ui.look import theme
from game.ui.look.effects import FIRST_PRAISED, Effects

# Shared among the pieces of a wave, so that a large one costs no more to draw.
_SHARDS_PER_WAVE, _GLOWS_PER_WAVE = 26, 12
# Many pieces ask for one sound at once.
_once = partial(Sound, gap=0.09)

_STRIKE_SOUNDS = {
    "row": "beam",
    "column": "beam",
    "blast": "blast",
    "big blast": "blast",
    "sweep": "zap",
    "zap": "zap",
    "dart": "swim",
}
_LANDING_SOUNDS = {"dart": "bite", "smash": "smash"}
_SHAKERS = ("blast", "big blast", "sweep")


class Blast(NamedTuple):
    """The event for a wave's start."""

    # As the wave began.
    board: Board
    wave: Wave
    timing: WaveTiming
    speed: float


def cues_of(blast: Blast) -> Iterator[Cue]:
    wave, hits = blast.wave, blast.timing.hits
    yield from (Cue(0, one) for one in (blast, Scored(wave.points), Vibration(bool(wave.strikes))))
    if wave.matches or wave.strikes:
        yield Cue(0, sound_of(wave))
    yield from _strikes(blast.timing)
    yield from _bursts(blast)
    for cell in wave.peeled[:_GLOWS_PER_WAVE]:
        for event in (_once("jelly"), Particles(partial(_peel, cell))):
            yield Cue(hits[cell] + POP_TIME / 2, event)
    for cell, special in wave.made.items():
        yield Cue(GATHER_TIME, _once(DESCRIPTORS[special.kind].made_sound))
        yield Cue(GATHER_TIME, Particles(partial(_ring, special, cell)))
    yield from _points(blast)


def _strikes(timing: WaveTiming) -> Iterator[Cue]:
    for strike, start, arrivals, _end, is_cake in timing.shots:
        if strike.kind in _STRIKE_SOUNDS and not is_cake:
            yield Cue(start, _once(_STRIKE_SOUNDS[strike.kind]))
        if strike.kind in _LANDING_SOUNDS and arrivals:
            yield Cue(arrivals[0], _once(_LANDING_SOUNDS[strike.kind]))
        if strike.kind in _SHAKERS:
            yield Cue(start, Shake())


def _bursts(blast: Blast) -> Iterator[Cue]:
    struck = [*blast.wave.removed, *blast.wave.changed]
    for place, cell in enumerate(struck):
        # The running total's whole part, so that a fraction of a shard each still adds up.
        each = min(6, _SHARDS_PER_WAVE / len(struck))
        shards = int(each * (place + 1)) - int(each * place)
        piece, time = blast.board.pieces[cell], blast.timing.pops[cell] + BURST_TIME
        # A glow would hide which slice of a cake was taken.
        has_glow = place % (len(struck) // _GLOWS_PER_WAVE + 1) == 0 and type(piece) is not Cake
        yield Cue(time, Particles(partial(_burst, piece, cell, shards, has_glow)))
        if sound := DESCRIPTORS[piece.kind].broken_sound:
            yield Cue(time, _once(sound))


def _points(blast: Blast) -> Iterator[Cue]:
    wave = blast.wave
    # With specials firing everywhere, one total reads better than a label for each match.
    matched = [[cell for cell in cells if cell in wave.removed] for _, cells in wave.matches]
    is_plain = sum(map(len, matched)) == len(wave.removed)
    for cells in filter(None, matched if is_plain else [list(wave.removed)]):
        moment = sum(blast.timing.hits[cell] for cell in cells) / len(cells)
        points = wave.points * len(cells) // len(wave.removed)
        yield Cue(moment, Particles(partial(_float_points, points, cells)))
    if wave.number >= FIRST_PRAISED and wave.removed:
        yield from (Cue(0, Sound("praise")), Cue(0, Particles(partial(_praise, wave))))


def _burst(
    piece: Piece, cell: Cell, shards: int, has_glow: bool, effects: Effects, grid: Grid
) -> None:
    point, size = grid.point(*cell), grid.size
    if crumbs := DESCRIPTORS[piece.kind].crumbs:
        effects.shatter(crumbs, point, size, max(2, shards))
    elif piece.colour is not None:
        effects.shatter(f"{art_of(piece.colour)}/shard", point, size, shards)
    if has_glow:
        effects.twinkle(glow_of(piece.colour), point, size * 1.7)
        effects.twinkle("spark", point, size)


def _peel(cell: Cell, effects: Effects, grid: Grid) -> None:
    effects.shatter("crumb/jelly", grid.point(*cell), grid.size, 2)


def _ring(special: Piece, cell: Cell, effects: Effects, grid: Grid) -> None:
    ring = "candy/blast" if special.colour is None else f"{art_of(special.colour)}/ring"
    effects.swell(ring, grid.point(*cell), grid.size, grid.size * 2.8)
    effects.sparkle(grid.rect_of(cell), count=3, size=grid.size)


def _float_points(points: int, cells: Sequence[Cell], effects: Effects, grid: Grid) -> None:
    effects.float_points(points, grid.middle_of(cells), theme.CANDY.points, grid.rect)


def _praise(wave: Wave, effects: Effects, grid: Grid) -> None:
    effects.praise(wave.number, grid.rect, clear_of=grid.middle_of(wave.removed))
