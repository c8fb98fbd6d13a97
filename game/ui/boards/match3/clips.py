"""The clips that every match-3 board has: a swap, its refusal, a fall and a shuffle."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache, partial
from math import cos, sin

from game.messages import _
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Shuffled, Swapped, Wave
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell
from game.ui.boards.clip import (
    ACROSS,
    ALPHA,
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
from game.ui.boards.motion import FALL_DELAY, SQUASH_TIME, all_but, fall, fall_time, while_falling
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
    return PlannedClip([*wave.falls, *wave.arrivals], partial(_fall_clip, wave, speed))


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


def _fall_clip(wave: Wave, speed: float) -> Clip[Piece]:
    drops = {cell: cell.row - origin.row for cell, origin in wave.falls.items()}
    motions = {cell: fall(drop) for cell, drop in drops.items()}
    for queue in _queues(wave):
        entry = queue[-1].row
        for place, cell in enumerate(queue, 1):
            drops[cell] = cell.row - entry + place
            motions[cell] = _arrival(drops[cell], place, is_from_top=not entry)
    tracks = [Track(wave.board.pieces[cell], cell, motion) for cell, motion in motions.items()]
    landings = {cell: fall_time(drop) + SQUASH_TIME for cell, drop in drops.items()}
    length, thud = max(landings.values()), Cue(fall_time(min(drops.values())), Sound("land"))
    brisk = speed * clamp(length / _FALL_TIME, 1, _MOST_FALL_SPEED)
    fastest = length / (_SHORTEST_WAVE - FALL_DELAY / speed)
    clip = clip_on(wave.board, drops, length, tracks, [thud], min(brisk, fastest))
    return clip._replace(is_masked=True, landings=landings)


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


def _queues(wave: Wave) -> list[list[Cell]]:
    """The arrivals that come in one behind another, lowest first."""
    queues: list[list[Cell]] = []
    for cell in wave.arrivals:
        last = queues[-1][-1] if queues else None
        between = wave.board.columns[cell.column][cell.row + 1 : last.row if last else 0]
        is_cut_off = any(wave.board.pieces[other].is_barrier for other in between)
        if last is None or last.column != cell.column or is_cut_off:
            queues.append([])
        queues[-1].append(cell)
    return queues


@cache
def _arrival(drop: int, place: int, is_from_top: bool) -> tuple[Keyframe, ...]:
    """One that comes out from under a hole or a block fades in."""
    near, far = (place - 1, place - 1) if is_from_top else (place - 0.8, place - 0.1)
    return *fall(drop), Keyframe(ALPHA, -1), while_falling(ALPHA, 1, near, far)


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
