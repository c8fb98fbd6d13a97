"""An immutable board of pieces, and its text form."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.rules.match3.pieces import Piece, parse_piece
from game.rules.notation import Cell, join_rows, rows_of, split_rectangle


class Board(NamedTuple):
    width: int
    height: int
    # Always in reading order, so that no result depends on hashes.
    pieces: Mapping[Cell, Piece]

    def __str__(self) -> str:
        return join_rows((str(self.pieces[cell]) for cell in row) for row in self.rows)

    @property
    def rows(self) -> tuple[tuple[Cell, ...], ...]:
        return rows_of(self.width, self.height)

    @property
    def columns(self) -> tuple[tuple[Cell, ...], ...]:
        return _columns_of(self.width, self.height)

    def with_pieces(self, changes: Mapping[Cell, Piece]) -> "Board":
        return Board(self.width, self.height, {**self.pieces, **changes})


def parse_board(text: str) -> Board:
    rows = split_rectangle(text)
    width, height = len(rows[0]), len(rows)
    pieces = {
        cell: parse_piece(rows[cell.row][cell.column], str(cell))
        for row in rows_of(width, height)
        for cell in row
    }
    return Board(width, height, pieces)


@cache
def _columns_of(width: int, height: int) -> tuple[tuple[Cell, ...], ...]:
    return tuple(zip(*rows_of(width, height), strict=True))
