"""Turns a Cascade recording into clips, in which all the gems of a wave pop together."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.messages import _, format_number
from game.rules.match3.board import Board
from game.rules.match3.pieces import Piece
from game.rules.match3.recording import Shuffled, Step, Swapped, Wave
from game.ui.boards.clip import (
    Clip,
    Cue,
    Particles,
    PlannedClip,
    Scored,
    Sound,
    Status,
    Track,
    Vibration,
)
from game.ui.boards.grid import Grid
from game.ui.boards.match3 import clips
from game.ui.boards.motion import BURST_TIME, FALL_DELAY, POP_TIME, pop
from game.ui.look import theme
from game.ui.look.effects import FIRST_PRAISED, Effects

_BIG_CLEAR = 5
# Shared among the gems of a wave, so that a large one costs no more to draw.
_SHARDS_PER_WAVE = 24
_POP = pop(0)


def clips_of(board: Board, recording: Sequence[Step]) -> Iterator[PlannedClip[Piece]]:
    for step in recording:
        match step:
            case Swapped():
                yield clips.plan_swap(board, step)
            case Wave():
                yield PlannedClip(step.removed, partial(_pop_clip, board, step))
                yield clips.plan_fall(step, clips.speed_of(step))
            case Shuffled():
                yield clips.plan_shuffle(board, step)
        board = step.board


def _pop_clip(board: Board, wave: Wave) -> Clip[Piece]:
    is_big = len(wave.removed) >= _BIG_CLEAR
    # Translators: A cascade is {length} matches in a row from one move.
    words = _("{length}x CASCADE!", length=wave.number) if wave.number > 1 else _("Match cleared")
    events: list[object] = [Scored(wave.points), Status(words), Particles(partial(_burst, wave))]
    events += [clips.sound_of(wave), *[Sound("big-clear")] * is_big]
    events.append(Vibration(is_big or wave.number >= FIRST_PRAISED))
    tracks = [Track(piece, cell, _POP, end=POP_TIME) for cell, piece in wave.removed.items()]
    cues = [Cue(0, event) for event in events]
    return clips.clip_on(board, wave.removed, FALL_DELAY, tracks, cues, clips.speed_of(wave))


def _burst(wave: Wave, effects: Effects, grid: Grid) -> None:
    size, delay = grid.size, BURST_TIME / clips.speed_of(wave)
    shards = max(2, min(6, _SHARDS_PER_WAVE // len(wave.removed)))
    for match in wave.matches:
        colour, centre = theme.GEM_NAMES[match.colour], grid.middle_of(match.cells)
        for point in (grid.point(*cell) for cell in match.cells):
            effects.twinkle(f"glow/{colour}", point, size * 2, delay / 2)
            effects.shatter(f"shard/{colour}", point, size, shards, delay)
            effects.twinkle("spark", point, size, delay)
        effects.swell(f"ring/{colour}", centre, size, size * 2.8, delay)
        share = wave.points * len(match.cells) // len(wave.removed)
        effects.float_words(f"+{format_number(share)}", centre, theme.POINTS, within=grid.rect)
    effects.praise(wave.number, grid.rect, clear_of=grid.middle_of(wave.removed))
