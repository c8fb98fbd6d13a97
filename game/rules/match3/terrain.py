"""What belongs to a board's cells and never changes: its gravity, dispensers, portals and belts."""

from collections.abc import Mapping
from typing import NamedTuple

from game.messages import _
from game.rules.errors import MalformedError, quoted
from game.rules.match3.routes import Routes
from game.rules.notation import Cell

PLAIN_GRAVITY, SLIDING_GRAVITY = "plain", "slide"


class Terrain(NamedTuple):
    slides: bool = False
    # The suffixes that the rest was read from, to write it out again.
    marks: Mapping[Cell, str] = {}
    dispensers: tuple[Cell, ...] = ()
    # Each entrance with its exit, in the order of their numbers.
    portals: tuple[tuple[Cell, Cell], ...] = ()
    # Each in the order of travel. The last cell passes its piece to the first.
    belts: tuple[tuple[Cell, ...], ...] = ()
    # N, E, S or W, for each cell of a belt.
    headings: Mapping[Cell, str] = {}
    # None where pieces only fall down their columns.
    routes: Routes | None = None


FLAT = Terrain()


def is_sliding(gravity: str) -> bool:
    if gravity.lower() not in (PLAIN_GRAVITY, SLIDING_GRAVITY):
        raise MalformedError(_("gravity is plain or slide, not {text}", text=quoted(gravity)))
    return gravity.lower() == SLIDING_GRAVITY
