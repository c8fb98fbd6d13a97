"""What happened in a move, in order. Views, sound and tests all read these."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.match3.board import Board
from game.rules.match3.matching import Match
from game.rules.match3.pieces import Piece
from game.rules.match3.swaps import Swap
from game.rules.notation import Cell


class Swapped(NamedTuple):
    swap: Swap
    board: Board
    points: int = 0


class Wave(NamedTuple):
    """One round of clearing, falling and refilling. `board` is how it ends."""

    number: int
    matches: tuple[Match, ...]
    removed: tuple[Cell, ...]
    # Where each fallen piece landed -> where it came from.
    falls: Mapping[Cell, Cell]
    # Column by column from the left, lowest first.
    arrivals: Mapping[Cell, Piece]
    board: Board
    points: int


class Shuffled(NamedTuple):
    """A dead board rearranged."""

    # Where each piece went -> where it came from.
    origins: Mapping[Cell, Cell]
    # Pieces that also changed colour, because no arrangement was playable.
    recoloured: Mapping[Cell, Piece]
    board: Board
    points: int = 0


Step = Swapped | Wave | Shuffled
