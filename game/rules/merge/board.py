"""An immutable board of gems, and its text form."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain, repeat
from typing import NamedTuple

from game.messages import _
from game.rules.errors import MalformedError, quoted
from game.rules.notation import Cell, join_rows

EMPTY_TOKEN = "_"

# The length of each row.
Shape = tuple[int, ...]
HEXAGON: Shape = (4, 5, 6, 7, 6, 5, 4)


class Board(NamedTuple):
    shape: Shape
    # The tier on each cell that has a gem.
    gems: Mapping[Cell, int]

    def __str__(self) -> str:
        blanks, cells = _text_form(self.shape)
        return blanks % tuple(map(self.gems.get, cells, repeat(EMPTY_TOKEN)))

    @property
    def empty_cells(self) -> list[Cell]:
        return [cell for row in lines_of(self.shape) for cell in row if cell not in self.gems]

    @property
    def top_tier(self) -> int:
        return max(self.gems.values(), default=0)

    def changed(self, put: Mapping[Cell, int], take: Sequence[Cell] = ()) -> "Board":
        kept = {cell: tier for cell, tier in self.gems.items() if cell not in take}
        return Board(self.shape, {**kept, **put})


@cache
def _text_form(shape: Shape) -> tuple[str, tuple[Cell, ...]]:
    """Blanks and the cells that fill them. Each save writes out every position that Undo keeps."""
    return join_rows(["%s"] * length for length in shape), tuple(chain(*lines_of(shape)))


def parse_board(rows: list[list[str]], top_tier: int) -> Board:
    tiers = {str(tier): tier for tier in range(1, top_tier + 1)}
    shape = tuple(map(len, rows))
    gems = {}
    for cell in (cell for line in lines_of(shape) for cell in line):
        token = rows[cell.row][cell.column]
        if token in tiers:
            gems[cell] = tiers[token]
        elif token != EMPTY_TOKEN:
            raise MalformedError(
                _(
                    "{cell} is {token}, which is not {empty} or a tier from 1 to {top_tier}",
                    cell=cell,
                    token=quoted(token),
                    empty=EMPTY_TOKEN,
                    top_tier=str(top_tier),
                )
            )
    return Board(shape, gems)


def checked_tier(tier: int, top_tier: int) -> int:
    if not 1 <= tier <= top_tier:
        raise MalformedError(
            _(
                "the next gem is {tier}, which is not a tier from 1 to {top_tier}",
                tier=str(tier),
                top_tier=str(top_tier),
            )
        )
    return tier


@cache
def lines_of(shape: Shape) -> tuple[tuple[Cell, ...], ...]:
    return tuple(tuple(Cell(row, n) for n in range(width)) for row, width in enumerate(shape))


@cache
def neighbours_in(shape: Shape) -> Mapping[Cell, tuple[Cell, ...]]:
    """Four in a rectangle, and six in the hexagon, whose rows are centred on one another."""
    # In half cells from the middle, so that every offset is whole.
    across = {cell: 2 * cell.column - len(line) for line in lines_of(shape) for cell in line}
    touching = {(0, 2), (1, 1) if shape == HEXAGON else (1, 0)}
    return {
        cell: tuple(
            other
            for other in across
            if (abs(other.row - cell.row), abs(across[other] - across[cell])) in touching
        )
        for cell in across
    }
