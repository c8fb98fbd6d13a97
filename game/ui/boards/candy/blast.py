"""A wave's clip: pieces pop as each strike reaches them, and specials are made."""

from collections.abc import Iterator
from functools import partial
from math import inf, sin

from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Fusion, Wave
from game.rules.notation import Cell
from game.ui.boards.candy.blast_cues import Blast, cues_of
from game.ui.boards.candy.cake import cake_cues, cake_overlays, cake_tracks, cakes_hit
from game.ui.boards.candy.combinations import WIND_UPS, joined_piece
from game.ui.boards.candy.descriptors import DESCRIPTORS
from game.ui.boards.candy.strikes import draw_shot
from game.ui.boards.candy.wave_timing import BIRTH_TIME, GATHER_TIME, WaveTiming
from game.ui.boards.clip import ACROSS, ALPHA, DOWN, SCALE, Clip, Keyframe, Overlay, Track
from game.ui.boards.motion import FALL_DELAY, POP_TIME, all_but, curve, pop
from game.ui.core.easing import arch, ease_in, overshoot, wobble


def blast_clip(board: Board, wave: Wave, speed: float) -> Clip[Piece]:
    timing = WaveTiming(wave)
    affected = {**wave.removed, **wave.changed, **wave.made}
    # Which cell each candy of a match that makes a special gathers into.
    birthplaces = {
        cell: birthplace
        for match in wave.matches
        for birthplace in wave.made
        if birthplace in match.cells
        for cell in match.cells
    }
    tracks: list[Track[Piece]] = []
    cakes = cakes_hit(board, wave)
    of_cakes = [cell for cake in cakes for cell in cake]
    for cell in all_but(affected, (*of_cakes, *(wave.fusion.swap if wave.fusion else ()))):
        piece, hit = board.pieces[cell], timing.pops[cell]
        tracks += _waiting(piece, cell, wave, timing)
        if cell in wave.changed:
            tracks += _shaken(piece, wave.changed[cell], cell, hit)
        elif cell in birthplaces:
            tracks += _gathering(piece, cell, birthplaces[cell], wave, hit)
        else:
            # A fish that has swum off leaves nothing behind to pop.
            end = min(hit + POP_TIME, timing.start_from(cell, "dart"))
            tracks.append(Track(wave.removed[cell], cell, _leaving(piece, hit), hit, end))
    if wave.fusion:
        tracks += _joined(board, wave, wave.fusion, timing)
    overlays = [Overlay(shot.start, shot.end, partial(draw_shot, shot)) for shot in timing.shots]
    cues = list(cues_of(Blast(board, wave, timing, speed)))
    for cake in cakes:
        tracks += cake_tracks(board, wave, timing, cake)
        overlays += cake_overlays(wave, timing, cake)
        cues += cake_cues(wave, timing, cake, speed)
    resting, jelly = (
        all_but(board.pieces, {*affected, *of_cakes}),
        list(_jelly(board, wave, timing)),
    )
    length = _time_to_fall(wave, timing) if wave.arrivals or wave.falls else timing.length
    return Clip(length, resting, tracks, cues, speed, overlays, jelly)


def _time_to_fall(wave: Wave, timing: WaveTiming) -> float:
    """Pops play on beside the fall, but not a piece that may fall or that the frame would cut."""
    leaving = [cell for cell, piece in wave.removed.items() if DESCRIPTORS[piece.kind].drops_out]
    awaited = *wave.changed, *leaving, *([wave.fusion.swap.target] if wave.fusion else ())
    return max(
        timing.length - POP_TIME + FALL_DELAY,
        GATHER_TIME + BIRTH_TIME if wave.made else 0,
        *(timing.hits[cell] + POP_TIME for cell in awaited),
    )


def _jelly(board: Board, wave: Wave, timing: WaveTiming) -> Iterator[Track[int]]:
    for cell, layers in board.jelly.items():
        peeled = timing.hits[cell] + POP_TIME / 2 if cell in wave.peeled else inf
        yield Track(layers, cell, end=peeled)
        if layers > 1:
            yield Track(layers - 1, cell, start=peeled)


def _waiting(piece: Piece, cell: Cell, wave: Wave, timing: WaveTiming) -> Iterator[Track[Piece]]:
    """Until it is hit, it may be turned striped, or crackle with its own lightning."""
    hit, turned = timing.pops[cell], timing.conversions.get(cell, inf)
    stirs = min(hit, timing.start_from(cell, "zap"))
    yield Track(piece, cell, end=min(stirs, turned))
    if turned < stirs:
        yield Track(wave.removed[cell], cell, (), turned, stirs)
    if stirs < hit:
        yield Track(piece, cell, _crackle(1.3, hit), stirs, hit)


def _crackle(scale: float, end: float) -> tuple[Keyframe, ...]:
    return Keyframe(SCALE, scale - 1), curve(ACROSS, end, lambda time: 0.04 * sin(time * 70))


def _shaken(piece: Piece, changed: Piece, cell: Cell, hit: float) -> tuple[Track[Piece], ...]:
    shake = (
        Keyframe(ACROSS, 0.08, hit, hit + POP_TIME, partial(wobble, swings=2)),
        Keyframe(SCALE, 0.18, hit, hit + POP_TIME, arch),
    )
    turn = hit + 0.3 * POP_TIME
    return Track(piece, cell, shake, hit, turn), Track(changed, cell, shake, turn)


def _gathering(
    piece: Piece, cell: Cell, birthplace: Cell, wave: Wave, hit: float
) -> Iterator[Track[Piece]]:
    across, down = birthplace.column - cell.column, birthplace.row - cell.row
    changes = (ACROSS, across), (DOWN, down), (SCALE, -0.2)
    pull = [Keyframe(channel, change, 0, GATHER_TIME, ease_in) for channel, change in changes]
    yield Track(piece, cell, pull, hit, GATHER_TIME)
    if cell == birthplace:
        shrink = Keyframe(SCALE, -0.55, GATHER_TIME, GATHER_TIME + BIRTH_TIME, overshoot)
        yield Track(wave.made[cell], cell, (shrink, Keyframe(SCALE, 0.55)), max(hit, GATHER_TIME))


def _leaving(piece: Piece, hit: float) -> tuple[Keyframe, ...]:
    if not DESCRIPTORS[piece.kind].drops_out:
        return pop(hit)
    changes = (DOWN, 1, ease_in), (SCALE, 0.3, arch), (ALPHA, -1, lambda t: t**3)
    return tuple(Keyframe(one, change, hit, hit + POP_TIME, ease) for one, change, ease in changes)


def _joined(board: Board, wave: Wave, fusion: Fusion, timing: WaveTiming) -> list[Track[Piece]]:
    cell, swell, piece = (
        fusion.swap.target,
        WIND_UPS[fusion.name].swell,
        joined_piece(board, fusion),
    )
    hit, large = timing.hits[cell], Keyframe(SCALE, swell - 1)
    end = hit + POP_TIME
    if cell in wave.changed:
        after = Track(piece, cell, (large, Keyframe(SCALE, 1 - swell, hit, end)), hit)
    else:
        after = Track(piece, cell, (large, Keyframe(SCALE, -swell, hit, end, ease_in)), hit, end)
    return [Track(piece, cell, _crackle(swell, hit), end=hit), after]
