"""The clips of a merge board: a gem is put down, equal gems gather, and the next one forms."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.messages import _, format_number
from game.rules.merge.board import Board
from game.rules.merge.recording import Merged, Overflowed, Placed, Step
from game.rules.notation import Cell
from game.ui.boards.clip import (
    ACROSS,
    DOWN,
    SCALE,
    Clip,
    Cue,
    Keyframe,
    Particles,
    PlannedClip,
    Scored,
    Sound,
    Status,
    Track,
    Vibration,
)
from game.ui.boards.grid import CellGrid
from game.ui.boards.merge.stones import Stones
from game.ui.boards.motion import SQUASH_TIME, all_but, curve, fall, fall_time
from game.ui.core.easing import arch, ease_in, ease_out
from game.ui.core.geometry import Point
from game.ui.look import theme
from game.ui.look.effects import Effects

_GATHER_TIME, _FORM_TIME, _OVERFLOW_TIME = 0.15, 0.2, 0.6
_HEAVY_TIER = 8


class MergeStyle(NamedTuple):
    """How a mode's gems look, sound and arrive."""

    stones: Stones
    # The clip for the gem that the player put down.
    arrival: Callable[[Placed], PlannedClip[int]]
    # With the tier that was made added to it.
    merge_sound: str
    ending_sound: str
    chain_sound: str = ""


def clips_of(
    recording: Sequence[Step], style: MergeStyle, grid: CellGrid
) -> Iterator[PlannedClip[int]]:
    points = 0
    for number, step in enumerate(recording):
        match step:
            case Placed():
                yield style.arrival(step)
            case Merged():
                points += step.points
                cells = step.cell, *step.removed, *step.falls, *step.falls.values()
                before = recording[number - 1].board
                yield PlannedClip(cells, partial(_gathering, before, step, grid))
                yield PlannedClip(cells, partial(_forming, step, style, points))
            case Overflowed():
                yield PlannedClip((), partial(_overflow, step))


def _gathering(board: Board, step: Merged, grid: CellGrid) -> Clip[int]:
    def pull(channel: int, change: float) -> Keyframe:
        return Keyframe(channel, change, 0, _GATHER_TIME, ease_in)

    tier, end, tracks = step.tier - 1, grid.point(*step.cell), []
    for cell in step.removed:
        x, y = grid.point(*cell)
        way = pull(ACROSS, (end.x - x) / grid.size), pull(DOWN, (end.y - y) / grid.size)
        tracks.append(Track(tier, cell, way))
    tracks.append(Track(tier, step.cell, [pull(SCALE, 0.1)]))
    return Clip(_GATHER_TIME, all_but(board.gems, [step.cell, *step.removed]), tracks)


def _forming(step: Merged, style: MergeStyle, chain_points: int) -> Clip[int]:
    """The new gem springs up, and any above the gap fall."""
    length, gems = max(_FORM_TIME, (fall_time(1) + SQUASH_TIME) * bool(step.falls)), step.board.gems
    tracks = [Track(gems[cell], cell, fall(cell.row - was.row)) for cell, was in step.falls.items()]
    swell = Keyframe(SCALE, 0.32, 0, 0.3 * length, ease_out)
    settle = Keyframe(SCALE, -0.32, 0.3 * length, length, ease_out)
    tracks.append(Track(step.tier, step.cell, (swell, settle)))
    cues = [Cue(0, event) for event in _cues_of(step, style, chain_points)]
    return Clip(length, all_but(gems, [step.cell, *step.falls]), tracks, cues)


def _overflow(step: Overflowed) -> Clip[int]:
    """A gem bounces on a full column."""

    def hop(time: float) -> float:
        t = time / _OVERFLOW_TIME
        return -0.3 * arch(t * 3 % 1) * (1 - t)

    vanish = Keyframe(SCALE, -1, 0.75 * _OVERFLOW_TIME, _OVERFLOW_TIME, ease_in)
    track = Track(step.tier, Cell(-1, step.column), (curve(DOWN, _OVERFLOW_TIME, hop), vanish))
    return Clip(_OVERFLOW_TIME, step.board.gems, [track], [Cue(0, Sound("refuse"))])


def _cues_of(merge: Merged, style: MergeStyle, chain_points: int) -> list[object]:
    gem = style.stones.name(merge.tier)
    # Translators: {length} merges in a row have made {gem}, such as "Ruby".
    chain = _("{length}x chain: {gem}!", length=merge.number, gem=gem)
    return [
        merge,
        Scored(merge.points),
        # Translators: A cheer for the gem just made.
        Status(chain if merge.number > 1 else _("{gem}!", gem=gem)),
        Sound(f"{style.merge_sound}{merge.tier}"),
        *([Sound(style.chain_sound)] if style.chain_sound and merge.number == 2 else []),
        Vibration(merge.tier >= _HEAVY_TIER),
        Particles(partial(_burst, merge, style.stones, chain_points)),
    ]


def _burst(merge: Merged, stones: Stones, points: int, effects: Effects, grid: CellGrid) -> None:
    at, size, is_heavy = grid.point(*merge.cell), grid.size, merge.tier >= _HEAVY_TIER
    made, spent = stones.sprite(merge.tier), stones.sprite(merge.tier - 1)
    effects.twinkle(f"{made}/glow", at, size * 2.2)
    effects.swell(f"{made}/ring", at, size * 0.8, size * (3.6 if is_heavy else 2.4))
    effects.shatter(f"{spent}/shard", at, size * 0.8, count=5)
    effects.shatter(f"{made}/shard", at, size * 0.9, count=3 + merge.tier // 2)
    effects.sparkle(grid.rect_of(merge.cell), count=5 if is_heavy else 2, size=size * 0.7)
    effects.tally(
        f"+{format_number(points)}", Point(at.x, at.y - size * 0.55), theme.POINTS, within=grid.rect
    )
    effects.praise(merge.number, grid.rect, clear_of=at)
