"""Turns a candy recording into clips."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.rules.candy.obstacles.countdown import bombs_on
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Altered, Conveyed, Shuffled, Swapped, Wave
from game.rules.mode import Event
from game.rules.notation import Cell
from game.ui.boards.candy.blast import blast_clip
from game.ui.boards.candy.cake import cakes_hit
from game.ui.boards.candy.combinations import combination_clip
from game.ui.boards.candy.skin import SHORT_FUSE
from game.ui.boards.candy.terrain_clips import belt_clip, candy_fall_clip
from game.ui.boards.clip import (
    ACROSS,
    DOWN,
    SCALE,
    Clip,
    Cue,
    Keyframe,
    Particles,
    PlannedClip,
    Shake,
    Sound,
    Track,
    Vibration,
)
from game.ui.boards.grid import Grid
from game.ui.boards.match3.clips import clip_on, plan_shuffle, plan_swap, speed_of
from game.ui.boards.match3.falls import cells_crossed
from game.ui.boards.motion import SQUASH_TIME
from game.ui.core.easing import arch, ease_out
from game.ui.look.effects import Effects

# In Sugar Rush, from one candy turning striped to the next.
CONVERT_TIME = 0.09
_SPREAD_TIME = 0.38
# Too short to see, but a clip must take some time.
_INSTANT = 0.001
_RUSH_SPEED = 1.5


class Pause(NamedTuple):
    """How long the board stands still for one of a mode's own events."""

    length: float
    # Whether it waits for every earlier move to be shown.
    takes_board: bool = False


def clips_of(
    board: Board, recording: Sequence[Event], pauses: Mapping[type, Pause] = {}
) -> Iterator[PlannedClip[Piece]]:
    """`board` is how things stood before. It stands still for a mode's own events, by `pauses`."""
    least_speed = 1.0
    for place, step in enumerate(recording):
        if isinstance(step, Swapped):
            yield plan_swap(board, step)
        elif isinstance(step, Wave):
            yield from _plan_wave(board, step, max(least_speed, speed_of(step)))
        elif isinstance(step, Shuffled):
            yield plan_shuffle(board, step, was_forced=place > 0)
        elif isinstance(step, Conveyed):
            yield PlannedClip(step.origins, partial(belt_clip, board, step))
        elif isinstance(step, Altered):
            least_speed = _RUSH_SPEED if step.cause == "rush" else least_speed
            yield _plan_alteration(board, step)
        else:
            yield _plan_pause(board, step, pauses.get(type(step), Pause(_INSTANT)))
            continue
        board = step.board


def explosion(board: Board) -> list[object]:
    """The events for the countdown bombs that have run out."""

    def throw(effects: Effects, grid: Grid) -> None:
        for at in (grid.point(*cell) for cell, bomb in bombs_on(board).items() if not bomb.fuse):
            effects.swell("candy/blast", at, grid.size, grid.size * 7)
            effects.shatter("crumb/lock", at, grid.size * 1.6, 12)

    return [Sound("explode"), Vibration(is_heavy=True), Shake(), Particles(throw)]


def _plan_wave(board: Board, wave: Wave, speed: float) -> Iterator[PlannedClip[Piece]]:
    cells = [*wave.removed, *wave.made, *wave.changed, *wave.peeled]
    cells += (cell for cake in cakes_hit(board, wave) for cell in cake)
    if wave.fusion:
        # It takes the blast's cells too, so that nothing holds up the blast once it is wound up.
        yield PlannedClip(cells, partial(combination_clip, board, wave.fusion))
    if wave.number:
        yield PlannedClip(cells, partial(blast_clip, board, wave, speed))
    if wave.arrivals or wave.falls:
        yield PlannedClip(cells_crossed(wave), partial(candy_fall_clip, wave, speed))


def _plan_alteration(board: Board, step: Altered) -> PlannedClip[Piece]:
    if step.origin:
        return PlannedClip([*step.changed, step.origin], partial(_spread, board, step, step.origin))
    # A bomb whose fuse is about to burn is still at rest, and can be swapped.
    return PlannedClip(() if step.cause == "burn" else step.changed, partial(_change, board, step))


def _plan_pause(board: Board, event: Event, pause: Pause) -> PlannedClip[Piece]:
    make = partial(clip_on, board, (), pause.length, cues=[Cue(0, event)])
    return PlannedClip(board.pieces if pause.takes_board else (), make)


def _spread(board: Board, step: Altered, origin: Cell) -> Clip[Piece]:
    """Chocolate grows out of its neighbour, over the candy that it eats."""
    tracks: list[Track[Piece]] = []
    for cell, piece in step.changed.items():
        keyframes = [Keyframe(SCALE, -0.4), Keyframe(SCALE, 0.4, 0, _SPREAD_TIME)]
        for channel, way in ((ACROSS, cell.column - origin.column), (DOWN, cell.row - origin.row)):
            keyframes += Keyframe(channel, -way), Keyframe(channel, way, 0, _SPREAD_TIME, ease_out)
        tracks += Track(board.pieces[cell], cell), Track(piece, cell, keyframes)
    return clip_on(board, step.changed, _SPREAD_TIME, tracks, [Cue(0, Sound("spread"))])


def _change(board: Board, step: Altered) -> Clip[Piece]:
    """Pieces change where they stand: all at once, or one by one in Sugar Rush."""
    pace = CONVERT_TIME if step.cause == "rush" else 0
    tracks: list[Track[Piece]] = []
    cues = [Cue(0, step)]
    for place, (cell, piece) in enumerate(step.changed.items()):
        start = pace * place
        swell = [Keyframe(SCALE, 0.25, start, start + SQUASH_TIME, arch)]
        tracks += (
            Track(board.pieces[cell], cell, swell, end=start),
            Track(piece, cell, swell, start),
        )
        if pace:
            cues += Cue(start, Sound("convert")), Cue(start, Particles(partial(_spark, cell)))
    if not pace and any(0 < bomb.fuse <= SHORT_FUSE for bomb in bombs_on(step.board).values()):
        cues.append(Cue(0, Sound("fuse")))
    return clip_on(board, step.changed, pace * len(step.changed) + SQUASH_TIME, tracks, cues)


def _spark(cell: Cell, effects: Effects, grid: Grid) -> None:
    effects.twinkle("spark", grid.point(*cell), grid.size * 1.7)
