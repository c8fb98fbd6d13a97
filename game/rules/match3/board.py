"""An immutable board of pieces, and its text form."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.rules.match3.lanes import Lanes, lanes_for
from game.rules.match3.pieces import Piece, parse_plain
from game.rules.match3.routes import Routes, columns_only
from game.rules.match3.terrain import FLAT, Terrain
from game.rules.notation import Cell, join_rows, rows_of, split_rectangle

JELLY_SUFFIXES = ("", "+J", "+JJ")


class Board(NamedTuple):
    width: int
    height: int
    # Every cell of the rectangle, in reading order, so that no result depends on hashes.
    pieces: Mapping[Cell, Piece]
    # Its layers, on each cell that has any.
    jelly: Mapping[Cell, int] = {}
    # Whether a 2x2 square is a match.
    has_squares: bool = False
    terrain: Terrain = FLAT

    def __str__(self) -> str:
        return join_rows(map(self.token_at, row) for row in self.rows)

    def token_at(self, cell: Cell) -> str:
        jelly = JELLY_SUFFIXES[self.jelly.get(cell, 0)]
        return self.pieces[cell].token + jelly + self.terrain.marks.get(cell, "")

    @property
    def rows(self) -> tuple[tuple[Cell, ...], ...]:
        return rows_of(self.width, self.height)

    @property
    def columns(self) -> tuple[tuple[Cell, ...], ...]:
        return _columns_of(self.width, self.height)

    @property
    def neighbours(self) -> Mapping[Cell, tuple[Cell, ...]]:
        return _neighbours_of(self.width, self.height)

    @property
    def open_cells(self) -> list[Cell]:
        """All but the holes, in reading order."""
        return [cell for cell, piece in self.pieces.items() if not piece.is_hole]

    @property
    def routes(self) -> Routes:
        return self.terrain.routes or columns_only(self.width, self.height)

    def packed(self) -> tuple[Lanes, int]:
        lanes = lanes_for(self.width, self.height)
        return lanes, lanes.pack(bytes([piece.traits for piece in self.pieces.values()]))

    def cells_of(self, kind: type[Piece], *more: type[Piece]) -> list[Cell]:
        """Most boards have none, which is found out without a loop in Python."""
        kinds = {kind, *more}
        if kinds.isdisjoint(map(type, self.pieces.values())):
            return []
        return [cell for cell, piece in self.pieces.items() if type(piece) in kinds]

    def with_pieces(self, changes: Mapping[Cell, Piece]) -> "Board":
        pieces = {**self.pieces, **changes}
        return Board(self.width, self.height, pieces, self.jelly, self.has_squares, self.terrain)


def parse_board(text: str) -> Board:
    """One of plain pieces only."""
    rows = split_rectangle(text)
    width, height = len(rows[0]), len(rows)
    pieces = {
        cell: parse_plain(rows[cell.row][cell.column], str(cell))
        for row in rows_of(width, height)
        for cell in row
    }
    return Board(width, height, pieces)


@cache
def _columns_of(width: int, height: int) -> tuple[tuple[Cell, ...], ...]:
    return tuple(zip(*rows_of(width, height), strict=True))


@cache
def _neighbours_of(width: int, height: int) -> dict[Cell, tuple[Cell, ...]]:
    rows = rows_of(width, height)
    return {
        cell: tuple(
            rows[cell.row + down][cell.column + across]
            for down, across in ((-1, 0), (0, -1), (0, 1), (1, 0))
            if 0 <= cell.row + down < height and 0 <= cell.column + across < width
        )
        for row in rows
        for cell in row
    }
