"""The striped candy clears its row or its column."""

from collections.abc import Sequence

from game.rules.match3.board import Board
from game.rules.match3.clearing import Clearing
from game.rules.match3.pieces import Candy
from game.rules.notation import Cell


class Striped(Candy):
    kind = "striped"
    is_special = True

    def __init__(self, colour: int, clears_row: bool) -> None:
        super().__init__(colour, "-" if clears_row else "|")
        self.clears_row = clears_row

    def recoloured(self, colour: int) -> Candy:
        return Striped(colour, self.clears_row)

    def take_hit(self, clearing: Clearing, cell: Cell) -> None:
        clearing.clear(cell)
        fire_beam(clearing, cell, self.clears_row, self.colour)


def fire_beam(clearing: Clearing, origin: Cell, along_row: bool, colour: int | None) -> None:
    board = clearing.board
    line = board.rows[origin.row] if along_row else board.columns[origin.column]
    place = origin.column if along_row else origin.row
    cells = [origin, *_reach(board, line[:place][::-1]), *_reach(board, line[place + 1 :])]
    clearing.fire("row" if along_row else "column", origin, cells, colour)


def _reach(board: Board, ray: Sequence[Cell]) -> Sequence[Cell]:
    for length, cell in enumerate(ray, 1):
        if board.pieces[cell].stops_beams:
            return ray[:length]
    return ray
