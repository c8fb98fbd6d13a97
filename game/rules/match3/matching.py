"""Finds the matches on a board."""

from typing import NamedTuple

from game.rules.match3.board import Board
from game.rules.match3.lanes import RIGHT
from game.rules.notation import Cell


class Match(NamedTuple):
    """A run or a square, together with every one that overlaps it. In reading order."""

    colour: int
    cells: tuple[Cell, ...]


def find_matches(board: Board) -> list[Match]:
    lanes, traits = board.packed()
    colours, down = traits & lanes.all_colours, lanes.down
    across, upright = _runs(colours, RIGHT), _runs(colours, down)
    pairs = colours & colours >> RIGHT
    corners = pairs & pairs >> down if board.has_squares else 0
    matches = []
    left = across | upright | corners
    while left:
        first = left & -left
        shape = _shape_from(first, across, upright, corners, down)
        matches.append(Match((first.bit_length() - 1) % RIGHT, lanes.cells_in(shape)))
        left &= ~shape
    return matches


def _runs(mask: int, step: int) -> int:
    starts = mask & mask >> step & mask >> 2 * step
    return starts and starts | starts << step | starts << 2 * step


def _shape_from(first: int, across: int, upright: int, corners: int, down: int) -> int:
    """Grows through shared cells, so runs that only lie side by side stay apart."""
    shape, grown = 0, first
    while grown != shape:
        shape = grown
        if inside := shape & across:
            grown |= (inside << RIGHT | inside >> RIGHT) & across
        if inside := shape & upright:
            grown |= (inside << down | inside >> down) & upright
        if corners:
            grown |= _squares_touching(shape, corners, down)
    return shape


def _squares_touching(shape: int, corners: int, down: int) -> int:
    """`corners` has the top left cell of every square."""
    reach = shape | shape >> RIGHT
    touched = (reach | reach >> down) & corners
    tops = touched | touched << RIGHT
    return tops | tops << down
