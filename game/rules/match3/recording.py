"""What happened in a move, in order. Views, sound, goals and tests all read these."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from game.rules.match3.board import Board
from game.rules.match3.matching import Match
from game.rules.match3.pieces import Piece
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell

StrikeKind = Literal["row", "column", "blast", "big blast", "zap", "sweep", "dart", "smash"]
# One straight fall or one slide: from where, or None for a new piece, and to where.
Leg = tuple[Cell | None, Cell]


class Strike(NamedTuple):
    """Something fired from a cell. It comes after whichever strike set it off."""

    kind: StrikeKind
    origin: Cell
    # All that it reached, including cells that something else had hit first.
    cells: Sequence[Cell]
    colour: int | None


class Fusion(NamedTuple):
    """Two pieces spent by being swapped together."""

    name: str
    swap: Swap
    # Pieces that turned into others before anything fired.
    converted: Mapping[Cell, Piece] = {}


class Swapped(NamedTuple):
    swap: Swap
    board: Board
    points: int = 0


class Wave(NamedTuple):
    """One round of hitting, falling and refilling. `board` is how it ends."""

    # 0 if pieces only fell, as they may on a board given as text or after a belt has moved.
    number: int
    matches: Sequence[Match]
    fusion: Fusion | None
    strikes: Sequence[Strike]
    # These four are by where things stood before anything fell, and the first three never overlap.
    removed: Mapping[Cell, Piece]
    made: Mapping[Cell, Piece]
    # What was left standing in place of a piece that was hit.
    changed: Mapping[Cell, Piece]
    # Cells that lost a layer of jelly.
    peeled: Sequence[Cell]
    # Where each fallen piece landed -> where it came from.
    falls: Mapping[Cell, Cell]
    # Column by column from the left, lowest first.
    arrivals: Mapping[Cell, Piece]
    board: Board
    points: int
    # Under sliding gravity, every movement in the order it was made. See `paths_of`.
    legs: Sequence[Leg] = ()


class Shuffled(NamedTuple):
    """A board rearranged."""

    # Where each piece went -> where it came from.
    origins: Mapping[Cell, Cell]
    # Pieces that also changed colour, because no arrangement was playable.
    recoloured: Mapping[Cell, Piece]
    board: Board
    points: int = 0
    # The work that it took, in pieces moved, over every arrangement that it tried.
    effort: int = 0


class Altered(NamedTuple):
    """Pieces that changed where they stood, between waves."""

    cause: Literal["spread", "burn", "rearm", "rush"]
    changed: Mapping[Cell, Piece]
    board: Board
    # The cell that it came from, if it came from one.
    origin: Cell | None = None
    points: int = 0


class Conveyed(NamedTuple):
    """Every belt has moved one cell on."""

    # Where each piece went -> where it came from.
    origins: Mapping[Cell, Cell]
    board: Board
    points: int = 0


Step = Swapped | Wave | Shuffled | Altered | Conveyed
