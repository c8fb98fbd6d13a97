"""Plays each move's clips against the clock, for every kind of board. It knows no rule."""

from bisect import insort
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, NamedTuple

from game.rules.notation import Cell
from game.ui.boards.clip import Clip, Cue, Overlay, P, Pose
from game.ui.core.clock import Action, Clock
from game.ui.core.easing import part


class Snapshot(NamedTuple, Generic[P]):
    """What a board draws at one moment."""

    standing: dict[Cell, P]
    floor: dict[Cell, int]
    poses: list[Pose[P]]
    # Each with its own clip's time.
    overlays: list[tuple[Overlay, float]]
    is_masked: bool


class _Move(Generic[P]):
    def __init__(self, clips: Iterable[Clip[P]], began: float) -> None:
        # Each is made when it is due, which spreads the work of a long move over its frames.
        self.later: Iterator[Clip[P]] = iter(clips)
        self.clip: Clip[P] = Clip(0, {})
        self.began = began
        self.pace = 1.0

    @property
    def speed(self) -> float:
        return self.clip.speed * self.pace


class Timeline(Generic[P]):
    def __init__(self, clock: Clock, on_cue: Callable[[object], None], on_rest: Action) -> None:
        self._clock = clock
        self._on_cue = on_cue
        self._on_rest = on_rest
        self._moves: list[_Move[P]] = []
        # By the clock's time, the soonest last.
        self._cues: list[Cue] = []

    @property
    def is_playing(self) -> bool:
        return bool(self._moves)

    def play(self, clips: Iterable[Clip[P]]) -> None:
        """A move's clips, one after another, beside any move that is still playing."""
        self._moves.append(move := _Move(clips, self._clock.now))
        self._begin_next_clip(move)

    def cue(self, delay: float, event: object) -> None:
        insort(self._cues, Cue(self._clock.now + delay, event), key=lambda cue: -cue.time)
        self._clock.animate(delay)

    def update(self) -> None:
        for move in tuple(self._moves):
            while move in self._moves and self._time_in(move) >= move.clip.length:
                # Spare time carries into the next clip, so the frame rate does not set the pace.
                move.began += move.clip.length / move.speed
                self._begin_next_clip(move)
        self._send_due_cues()

    def hurry(self, factor: float) -> None:
        """What is playing goes on from where it is, this many times as fast."""
        now = self._clock.now
        for move in self._moves:
            move.began, move.pace = now - (now - move.began) / factor, move.pace * factor
        self._cues = [Cue(now + (time - now) / factor, event) for time, event in self._cues]

    def skip(self) -> None:
        """To the end, without the cues that were still to come."""
        self._cues.clear()
        if self._moves:
            self._moves.clear()
            self._on_rest()

    def snapshot(self) -> Snapshot[P]:
        """Only while it is playing. A piece stands still only if it does so in every move."""
        whole, *others = (_snapshot(move.clip, self._time_in(move)) for move in self._moves)
        for other in others:
            whole = Snapshot(
                {cell: one for cell, one in whole.standing.items() if cell in other.standing},
                other.floor,
                whole.poses + other.poses,
                whole.overlays + other.overlays,
                whole.is_masked or other.is_masked,
            )
        return whole

    def _time_in(self, move: _Move[P]) -> float:
        return (self._clock.now - move.began) * move.speed

    def _begin_next_clip(self, move: _Move[P]) -> None:
        if clip := next(move.later, None):
            move.clip = clip
            self._clock.animate(clip.length / move.speed)
            for time, event in clip.cues:
                self.cue(time / move.speed, event)
            self._send_due_cues()
        else:
            self._moves.remove(move)
            if not self._moves:
                self._on_rest()

    def _send_due_cues(self) -> None:
        while self._cues and self._cues[-1].time <= self._clock.now:
            self._on_cue(self._cues.pop().event)


def _snapshot(clip: Clip[P], time: float) -> Snapshot[P]:
    standing, poses = dict(clip.resting), []
    # Pieces that move alike share their keyframes, which are then worked out once.
    worked_out: dict[int, list[float]] = {}
    for piece, cell, keyframes, start, end in clip.tracks:
        if not start <= time < end:
            continue
        if not keyframes:
            standing[cell] = piece
            continue
        if (values := worked_out.get(id(keyframes))) is None:
            values = worked_out[id(keyframes)] = [0, 0, 1, 0, 0, 1]
            for channel, change, first, last, ease in keyframes:
                values[channel] += change * ease(part(time, first, last))
        if values[-1]:
            poses.append(Pose(piece, cell, *values))
    floor = {one.cell: one.piece for one in clip.floor if one.start <= time < one.end}
    overlays = [(one, time) for one in clip.overlays if one.start <= time < one.end]
    return Snapshot(standing, floor, poses, overlays, clip.is_masked)
