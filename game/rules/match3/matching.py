"""Finds the runs on a board."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.match3.board import Board
from game.rules.match3.masks import DOWN, RIGHT, cells_in, colour_masks
from game.rules.notation import Cell


class Match(NamedTuple):
    """A run of three or more, together with every run that crosses it."""

    colour: int
    cells: tuple[Cell, ...]


def find_matches(board: Board) -> tuple[Match, ...]:
    return tuple(
        Match(colour, tuple(cells_in(shape)))
        for colour, mask in enumerate(colour_masks(board))
        for shape in _shapes(_runs(mask, RIGHT), _runs(mask, DOWN))
    )


def _runs(mask: int, step: int) -> int:
    starts = mask & mask >> step & mask >> 2 * step
    return starts | starts << step | starts << 2 * step


def _shapes(across: int, upright: int) -> Iterator[int]:
    """Group runs that share a cell. Runs that only lie side by side stay apart."""
    left = across | upright
    while left:
        shape, grown = 0, left & -left
        while grown != shape:
            shape = grown
            grown |= _spread(shape, across, RIGHT) | _spread(shape, upright, DOWN)
        yield shape
        left ^= shape


def _spread(shape: int, runs: int, step: int) -> int:
    inside = shape & runs
    return (inside << step | inside >> step) & runs
