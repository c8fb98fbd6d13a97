"""The clips that every match-3 board has: a swap, its refusal, a fall and a shuffle."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache, partial
from math import cos, sin

from game.messages import _
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Shuffled, Swapped, Wave
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.ui.boards.clip import (
    ACROSS,
    DOWN,
    SCALE,
    Clip,
    Cue,
    Keyframe,
    PlannedClip,
    Shake,
    Sound,
    Status,
    Track,
)
from game.ui.boards.match3.falls import Fall, cells_crossed
from game.ui.boards.motion import FALL_DELAY, all_but
from game.ui.core.easing import arch, ease_in_out, wobble
from game.ui.core.geometry import clamp, lerp

SHAKE_TIME = 0.36
_SWAP_TIME, _SHUFFLE_TIME = 0.18, 0.75
# A dead board stands a moment first, while the status line says why.
_SHUFFLE_PAUSE = 0.45
# Each wave plays this much faster than the one before, up to a limit.
_SPEED_PER_WAVE, _MOST_SPEED = 0.1, 1.5
# A fall of up to three cells is sped up to take this long. A longer one goes no faster than that.
_FALL_TIME, _MOST_FALL_SPEED = 0.27, 1.53
# But even the largest pour is over in this long.
_LONGEST_FALL = 1.15
# So that a cascade stays under three flashes a second.
_SHORTEST_WAVE = 0.34
_PITCHES = 8


def clip_on(
    board: Board,
    moving: Collection[Cell],
    length: float,
    tracks: Sequence[Track[Piece]] = (),
    cues: Sequence[Cue] = (),
    speed: float = 1,
) -> Clip[Piece]:
    jelly = [Track(layers, cell) for cell, layers in board.jelly.items()]
    return Clip(length, all_but(board.pieces, moving), tracks, cues, speed, floor=jelly)


def plan_swap(board: Board, step: Swapped) -> PlannedClip[Piece]:
    return PlannedClip(step.swap, partial(_swap_clip, board, step))


def plan_refusal(board: Board, swap: Swap) -> list[PlannedClip[Piece]]:
    """There and back."""
    back = PlannedClip(swap, partial(_return_clip, board, swap))
    return [plan_swap(board, Swapped(swap, board)), back]


def plan_fall(wave: Wave, speed: float) -> PlannedClip[Piece]:
    return PlannedClip(cells_crossed(wave), lambda: fall_clip(Fall(wave), speed))


def fall_clip(fall: Fall, speed: float) -> Clip[Piece]:
    settled, first = fall.settled(), min(path[-1].end for path in fall.paths.values())
    length, thud = max(settled.values()), Cue(fall.time_of(first), Sound("land"))
    brisk = max(speed * clamp(length / _FALL_TIME, 1, _MOST_FALL_SPEED), length / _LONGEST_FALL)
    fastest = length / (_SHORTEST_WAVE - FALL_DELAY / speed)
    clip = clip_on(fall.board, settled, length, list(fall.tracks()), [thud], min(brisk, fastest))
    return clip._replace(is_masked=True, settled=settled)


def plan_shuffle(board: Board, step: Shuffled, was_forced: bool = True) -> PlannedClip[Piece]:
    return PlannedClip(board.pieces, partial(_shuffle_clip, board, step, was_forced))


def speed_of(wave: Wave) -> float:
    return min(_MOST_SPEED, 1 + _SPEED_PER_WAVE * (wave.number - 1))


def sound_of(wave: Wave) -> Sound:
    """Its pitch climbs with the cascade."""
    return Sound(f"clear-{min(wave.number, _PITCHES)}")


def _swap_clip(board: Board, step: Swapped) -> Clip[Piece]:
    def keyframes(channel: int, distance: float) -> list[Keyframe]:
        return [Keyframe(channel, distance, 0, _SWAP_TIME, ease_in_out)]

    tracks = [
        Track(piece, cell, [*keyframes(ACROSS, across), *keyframes(DOWN, down), swell])
        for piece, cell, across, down, swell in _sides(board, step.swap, 1, 0, _SWAP_TIME)
    ]
    return clip_on(board, step.swap, _SWAP_TIME, tracks, [Cue(0, Sound("swap")), Cue(0, step)])


def _return_clip(board: Board, swap: Swap) -> Clip[Piece]:
    length = SHAKE_TIME + _SWAP_TIME / 2
    start, back = 0.2 * length, 0.6 * length

    def keyframes(channel: int, distance: float) -> list[Keyframe]:
        return [
            Keyframe(channel, distance),
            Keyframe(channel, -distance, start, back, ease_in_out),
            Keyframe(channel, -0.13 * distance, back, length, partial(wobble, swings=2)),
        ]

    tracks = [
        Track(piece, cell, [*keyframes(ACROSS, across), *keyframes(DOWN, down), swell])
        for piece, cell, across, down, swell in _sides(board, swap, -1, start, back)
    ]
    cues = [Cue(0, event) for event in (Sound("refuse"), Shake())]
    return clip_on(board, swap, length, tracks, cues)


def _shuffle_clip(board: Board, step: Shuffled, was_forced: bool) -> Clip[Piece]:
    start = _SHUFFLE_PAUSE if was_forced else 0
    middle, end = start + _SHUFFLE_TIME / 2, start + _SHUFFLE_TIME
    tracks = []
    for cell, origin in step.origins.items():
        path = [
            Keyframe(channel, 1, start, end, partial(_swirl, board, origin, cell, channel))
            for channel in (ACROSS, DOWN)
        ]
        tracks.append(Track(board.pieces[origin], cell, path, end=middle))
        tracks.append(Track(step.board.pieces[cell], cell, path, start=middle))
    why = [Cue(0, Status(_("No moves — shuffling")))] if was_forced else []
    cues = [*why, Cue(0, step), Cue(start, Sound("shuffle"))]
    return clip_on(board, step.origins, end, tracks, cues)


def _sides(
    board: Board, swap: Swap, lift: float, start: float, end: float
) -> Iterator[tuple[Piece, Cell, int, int, Keyframe]]:
    """Each piece, with the way to the other. The one that the player moved passes in front."""
    for (cell, other), swell in ((swap.reversed, -0.14), (swap, 0.16)):
        way = other.column - cell.column, other.row - cell.row
        yield board.pieces[cell], cell, *way, Keyframe(SCALE, swell * lift, start, end, arch)


def _swirl(board: Board, origin: Cell, cell: Cell, channel: int, t: float) -> float:
    """How far a piece is from its new cell, as the whole board twists round its middle."""
    share, turn_x, turn_y = _twist(t)
    middle_row, middle_column = (board.height - 1) / 2, (board.width - 1) / 2
    y = lerp(origin.row, cell.row, share) - middle_row
    x = lerp(origin.column, cell.column, share) - middle_column
    if channel == ACROSS:
        return middle_column + x * turn_x - y * turn_y - cell.column
    return middle_row + x * turn_y + y * turn_x - cell.row


@lru_cache(maxsize=1)
def _twist(t: float) -> tuple[float, float, float]:
    share = ease_in_out(t)
    return share, cos(arch(share) * 0.9), sin(arch(share) * 0.9)
