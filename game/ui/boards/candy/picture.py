"""A whole board at rest, without its plate, for lessons and the contact sheet."""

from collections.abc import Iterator

from game.rules.candy.obstacles.cake import Cake
from game.rules.match3.board import Board
from game.ui.boards.candy.cake import parts_of
from game.ui.boards.candy.descriptors import sprites_of
from game.ui.boards.candy.placed import Placed
from game.ui.boards.candy.terrain import jelly_sheet, over_pieces, under_pieces


def picture_of(board: Board) -> Iterator[Placed]:
    """From the bottom up."""
    yield from under_pieces(board.terrain)
    yield from jelly_sheet(board.terrain, board.jelly)
    for cell, piece in board.pieces.items():
        if isinstance(piece, Cake):
            yield from parts_of(piece, *cell)
        yield from (Placed(sprite, *cell) for sprite in sprites_of(piece))
    yield from over_pieces(board.terrain, board.jelly)
