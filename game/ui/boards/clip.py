"""One step of a move, as data: a track for each piece that moves, and cues for all else.

Times are seconds from the clip's start, and distances are in cells.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from math import inf
from typing import Any, Generic, NamedTuple, TypeVar

from game.rules.notation import Cell
from game.ui.core.canvas import Canvas
from game.ui.core.easing import Easing, linear
from game.ui.look.effects import Effects

# Whatever stands on a cell.
P = TypeVar("P")

# What a keyframe can change, in the order of a pose's fields.
ACROSS, DOWN, SCALE, SQUASH, FLASH, ALPHA = range(6)


class Pose(NamedTuple, Generic[P]):
    piece: P
    cell: Cell
    across: float = 0
    down: float = 0
    scale: float = 1
    squash: float = 0
    flash: float = 0
    alpha: float = 1
    window: Cell | None = None


class Keyframe(NamedTuple):
    """Keyframes add up, so they may overlap, and several in a row make a path that bends."""

    channel: int
    change: float
    start: float = -inf
    end: float = -inf
    ease: Easing = linear


class Track(NamedTuple, Generic[P]):
    """A piece, for as long as it is seen. With no keyframes, it stands on its cell."""

    piece: P
    cell: Cell
    keyframes: Sequence[Keyframe] = ()
    start: float = -inf
    end: float = inf
    # The one cell in which it is seen, if it is cut off at that cell's edges.
    window: Cell | None = None


class Overlay(NamedTuple):
    """Something that flies above the pieces. It is given the grid and the time."""

    start: float
    end: float
    draw: Callable[[Canvas, Any, float], None]
    # Or else lies beneath them, and beneath the floor.
    is_under: bool = False


class Cue(NamedTuple):
    time: float
    # One of the events below, or a step of the rules' recording.
    event: object


class Clip(NamedTuple, Generic[P]):
    """A track or overlay whose end is later than `length` plays on beside the next clip."""

    length: float
    # The pieces that stand still throughout.
    resting: Mapping[Cell, P]
    tracks: Sequence[Track[P]] = ()
    cues: Sequence[Cue] = ()
    speed: float = 1
    overlays: Sequence[Overlay] = ()
    # Layers under the pieces, such as jelly.
    floor: Sequence[Track[int]] = ()
    # Whether pieces come in from behind the board's frame.
    is_masked: bool = False
    # The cells that it has done with before its end, and when.
    settled: Mapping[Cell, float] = {}


class PlannedClip(NamedTuple, Generic[P]):
    """Clips are made one at a time, which spreads the work of a long move over its frames."""

    # Those on which it moves or changes anything.
    cells: Collection[Cell]
    make: Callable[[], Clip[P]]


# The events of cues.


class Sound(NamedTuple):
    name: str
    # It is left out if it was last heard less than this long ago.
    gap: float = 0


class Vibration(NamedTuple):
    is_heavy: bool


class Shake(NamedTuple):
    """Of the whole board."""


class Particles(NamedTuple):
    # It is given the board's grid.
    throw: Callable[[Effects, Any], None]


class Scored(NamedTuple):
    points: int


class Status(NamedTuple):
    """Words for the status line, for a moment."""

    text: str
