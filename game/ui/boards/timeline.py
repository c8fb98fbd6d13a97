"""Plays each move's clips against the clock, for every kind of board. It knows no rule.

Several moves can play at once. A move claims the cells that its remaining clips will change, and
a clip waits until no earlier move claims any of its own. So each cell goes through the same
changes, in the same order, as if the moves had been shown one by one.
"""

from bisect import insort
from collections import deque
from collections.abc import Callable, Iterable
from math import inf
from typing import Generic

from game.rules.notation import Cell
from game.ui.boards.clip import Clip, Cue, P, PlannedClip
from game.ui.boards.snapshot import (
    Snapshot,
    remainder_of,
    snapshot_at,
    still_at_end,
    still_at_start,
)
from game.ui.core.clock import FULL_RATE, Action, Clock
from game.ui.core.geometry import clamp

# How much faster the earlier moves go for each later one that needs their cells, and the limit.
_HURRY, _MOST_PACE = 2.0, 4.0
# A guess at the length of a clip that is yet to be made.
_USUAL_CLIP = 0.42


class _Move(Generic[P]):
    """It keeps its own time, so that it can be hurried."""

    def __init__(self, clips: Iterable[PlannedClip[P]], now: float) -> None:
        self.pace = 1.0
        self.has_ended = False
        self._time = self._began = 0.0
        self._seen = now
        self._later = deque(clips)
        self._later_cells: set[Cell] = set().union(*(one.cells for one in self._later))
        self._clip: Clip[P] = Clip(0, {})
        self._cells: Iterable[Cell] = ()
        self._next: Clip[P] | None = None
        # What it shows while it waits for cells, and once it has ended.
        self._still: Snapshot[P] | None = None
        # What outlasts the clip before this one, with the time at which that began.
        self._remainder: tuple[Clip[P], float] | None = None
        # By its own time, the soonest last.
        self._cues: list[Cue] = []

    @property
    def claims(self) -> set[Cell]:
        time, settled = self._clip_time, self._clip.settled
        return self._later_cells.union(c for c in self._cells if time < settled.get(c, inf))

    @property
    def time_left(self) -> float:
        """Roughly, and at its natural pace."""
        of_clip = max(0, self._clip.length - self._clip_time) / self._clip.speed
        return of_clip + _USUAL_CLIP * len(self._later)

    def prepare(self) -> bool:
        """Make the next clip. False if there was none to make."""
        if is_due := bool(self._later and self._next is None):
            self._next = self._later[0].make()
        return is_due

    def advance(self, now: float, taken: set[Cell]) -> bool:
        """Whether a clip began. `taken` is what earlier moves claim."""
        self._time += (now - self._seen) * self.pace
        self._seen, before = now, self._clip
        while not self.has_ended and self._clip_time >= self._clip.length:
            if not self._later:
                self.has_ended, self._cells = True, ()
            elif taken.isdisjoint(self._later[0].cells):
                self._begin_next_clip()
            else:
                self._wait()
                break
        return self._clip is not before

    def take_due_cues(self) -> Iterable[object]:
        while self._cues and (self.has_ended or self._cues[-1].time <= self._time):
            yield self._cues.pop().event

    def snapshot(self) -> Snapshot[P]:
        if self.has_ended:
            self._still = self._still or still_at_end(self._clip)
        return self._still or snapshot_at(self._clip, self._clip_time)

    def snapshot_of_remainder(self) -> Snapshot[P] | None:
        if self._remainder:
            clip, began = self._remainder
            if (time := (self._time - began) * clip.speed) < clip.length:
                return snapshot_at(clip, time)
        return None

    @property
    def _clip_time(self) -> float:
        return (self._time - self._began) * self._clip.speed

    def _upcoming(self) -> Clip[P]:
        self._next = self._next or self._later[0].make()
        return self._next

    def _leave_clip(self) -> None:
        if remainder := remainder_of(self._clip):
            self._remainder = remainder, self._began

    def _wait(self) -> None:
        if self._still is None:
            self._leave_clip()
            self._still, self._cells = still_at_start(self._upcoming()), ()

    def _begin_next_clip(self) -> None:
        if self._still:
            self._began = self._time
        else:
            self._leave_clip()
            # Spare time carries into the next clip, so the frame rate does not set the pace.
            self._began += self._clip.length / self._clip.speed
        self._clip = clip = self._upcoming()
        self._cells, self._next, self._still = self._later.popleft().cells, None, None
        self._later_cells = set().union(*(one.cells for one in self._later))
        cues = [Cue(self._began + time / clip.speed, event) for time, event in clip.cues]
        self._cues = sorted([*self._cues[::-1], *cues], key=lambda cue: cue.time)[::-1]


class Timeline(Generic[P]):
    def __init__(self, clock: Clock, on_cue: Callable[[object], None], on_rest: Action) -> None:
        self._clock = clock
        self._on_cue = on_cue
        self._on_rest = on_rest
        # One that has ended stays until those before it have, since it has the later position.
        self._moves: list[_Move[P]] = []
        # By the clock's time, the soonest last.
        self._cues: list[Cue] = []

    @property
    def is_playing(self) -> bool:
        return bool(self._moves)

    @property
    def claimed(self) -> set[Cell]:
        """The cells whose pieces were moving in the last frame, or are yet to move or go."""
        return set().union(*(move.claims for move in self._moves))

    def play(self, clips: Iterable[PlannedClip[P]]) -> None:
        """A move's clips, one after another, beside any move that is still playing."""
        move, taken = _Move(clips, self._clock.now), self.claimed
        if taken and not taken.isdisjoint(move.claims):
            self.hurry(_HURRY)
        self._moves.append(move)
        move.advance(self._clock.now, taken)
        self._send_due_cues()

    def cue(self, delay: float, event: object) -> None:
        insort(self._cues, Cue(self._clock.now + delay, event), key=lambda cue: -cue.time)
        self._clock.animate(delay)

    def update(self) -> bool:
        """Whether a clip began, which is work enough for one frame."""
        taken: set[Cell] = set()
        has_begun = False
        for move in self._moves:
            has_begun |= move.advance(self._clock.now, taken)
            if move is not self._moves[-1]:
                taken |= move.claims
        self._send_due_cues()
        return has_begun

    def prepare(self) -> bool:
        """Make one clip ahead of its time. False if there was none to make."""
        return any(move.prepare() for move in self._moves)

    def hurry(self, factor: float) -> None:
        """What is playing goes on from where it is, this many times as fast."""
        for move in self._moves:
            move.pace = min(_MOST_PACE, move.pace * factor)

    def hurry_to_end_in(self, seconds: float) -> None:
        """As nearly as it can be guessed, and within the limit on pace."""
        pace = sum(move.time_left for move in self._moves) / seconds
        for move in self._moves:
            move.pace = clamp(pace, 1, _MOST_PACE)

    def skip(self) -> None:
        """To the end, without the cues that were still to come."""
        self._cues.clear()
        if self._moves:
            self._moves.clear()
            self._on_rest()

    def snapshot(self) -> Snapshot[P]:
        """Only while it is playing. The first move to claim a cell shows it, or else the last."""
        *earlier, last = self._moves
        whole = last.snapshot()
        for move in reversed(earlier):
            whole = whole.showing(move.snapshot(), on=move.claims)
        for move in self._moves:
            if remainder := move.snapshot_of_remainder():
                whole = whole.above(remainder)
        return whole

    def _send_due_cues(self) -> None:
        """And then come to rest, if every move has ended."""
        for move in tuple(self._moves):
            for event in move.take_due_cues():
                self._on_cue(event)
        while self._cues and self._cues[-1].time <= self._clock.now:
            self._on_cue(self._cues.pop().event)
        while self._moves and self._moves[0].has_ended:
            del self._moves[0]
            if not self._moves:
                self._on_rest()
        if self._moves:
            self._clock.animate(FULL_RATE)
