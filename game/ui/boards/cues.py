"""The events that a clip's cues hold, besides the steps of a recording."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.ui.look.effects import Effects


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


class Refused(NamedTuple):
    """A swap that made no match turns back."""
